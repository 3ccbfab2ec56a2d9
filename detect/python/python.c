#include "detect/python/python.h"

#include "detect/python/places.h"
#include "detect/python/reader.h"
#include "detect/sys/error.h"
#include "detect/sys/tool.h"

#define NOT_AN_ANSWER "it does not answer like a Python"

RECORD_DEFINE(Package, package, FIELD(Package, name), FIELD(Package, version),
              FIELD(Package, source), FIELD(Package, editable), FIELD(Package, metadata));

RECORD_DEFINE(Framework, framework, FIELD(Framework, name), FIELD(Framework, package),
              FIELD(Framework, version), FIELD(Framework, cuda), FIELD(Framework, bundled));

RECORD_DEFINE(PycudaBuild, pycuda_build, FIELD(PycudaBuild, module), FIELD(PycudaBuild, python),
              FIELD(PycudaBuild, numpy_1_only), FIELD(PycudaBuild, old_libstdcxx),
              FIELD(PycudaBuild, libstdcxx), FIELD(PycudaBuild, libcuda),
              FIELD(PycudaBuild, stub_dir), FIELD(PycudaBuild, missing_libraries),
              FIELD(PycudaBuild, missing_symbols));

RECORD_DEFINE(PycudaSource, pycuda_source, FIELD(PycudaSource, dir), FIELD(PycudaSource, version),
              FIELD(PycudaSource, lacks_submodules));

RECORD_DEFINE(Python, python, FIELD(Python, path), FIELD(Python, version), FIELD(Python, kind),
              FIELD(Python, identity), FIELD(Python, prefix), FIELD(Python, base),
              FIELD(Python, conda_prefix), FIELD(Python, site_packages), FIELD(Python, site_dirs),
              FIELD(Python, include_dir), FIELD(Python, pip), FIELD(Python, numpy),
              FIELD(Python, pycuda), FIELD(Python, can_make_venv),
              FIELD(Python, externally_managed), FIELD(Python, writable), FIELD(Python, is_default),
              FIELD(Python, is_active), FIELD(Python, is_project), FIELD(Python, broken),
              FIELD(Python, not_run), FIELD(Python, boost_dirs), FIELD(Python, link_flags),
              FIELD(Python, compat_ld), FIELD(Python, compat_ld_version),
              FIELD(Python, libstdcxx_path), FIELD(Python, libstdcxx), FIELD(Python, mac_archs),
              FIELD(Python, mac_target), FIELD_RECORD(Python, checkout, pycuda_source),
              FIELD_RECORD(Python, pycuda_build, pycuda_build), FIELD(Python, stranded_pycuda),
              FIELD(Python, hidden_package), FIELD(Python, hidden_by), FIELD(Python, wrong_home),
              FIELD_RECORDS(Python, frameworks, framework), FIELD(Python, foreign_pip),
              FIELD(Python, foreign_pip_python));

static const char QUESTION[] =
    "import sys, os; sys.stdout.write('\\nversion=%d.%d.%d' % sys.version_info[:3] + "
    "'\\nstdlib=%s\\nprogram=%s\\n' % (os.path.dirname(os.__file__), sys.executable))";

/* A Python that must be run because its files are not enough, and its output. */
typedef struct {
    const Host *host;
    Task *task;
    Python **python;
    Process *answer;
} Query;

bool python_same(const Python *a, const Python *b)
{
    return text_equal(a->identity, b->identity);
}

bool python_is_venv(const Python *python)
{
    return text_equal(python->kind, "venv");
}

void python_take_roles(Python *python, const Python *twin)
{
    python->is_default |= twin->is_default;
    python->is_active |= twin->is_active;
    python->is_project |= twin->is_project;
}

static void ask(void *item, void *data G_GNUC_UNUSED)
{
    Query *query = item;
    const char *path = (*query->python)->path;
    query->answer =
        tool_ask(query->host, ARGV(path, "-E", "-S", "-B", "-c", QUESTION), query->task);
}

/* Corrects the record. The record of a wrapper script is replaced by the Python that it starts. */
static void apply_answer(Reader *reader, Query *query)
{
    g_autoptr(Process) answer = g_steal_pointer(&query->answer);
    g_autofree char *version = text_capture(answer->out, "^version=([\\d.]+)$");
    g_autofree char *stdlib = text_capture(answer->out, "^stdlib=(/.+)$");
    g_autofree char *program = text_capture(answer->out, "^program=(/.+)$");
    if (answer->ok && version && path_is_program(program)) {
        Python *started = python_read(reader, program, stdlib);
        python_take_roles(started, *query->python);
        record_replace(query->python, started);
    }
    Python *python = *query->python;
    if (!answer->ok)
        python->broken = tool_failure(answer);
    else if (version)
        text_set(&python->version, version);
    else if (!python->version)
        python->broken = g_strdup(NOT_AN_ANSWER);
}

/* Another record of the same Python, or NULL. */
static const Python *twin_of(const Python *python, const GPtrArray *pythons)
{
    FOR_EACH (const Python, other, pythons)
        if (other != python && python_same(other, python))
            return other;
    return NULL;
}

/* The current folder may be a download, so its programs are not run unasked. But a venv whose
 * activate script names the folder that it is in was made here, by the user. */
static const char *distrust(const Host *host, const Python *python)
{
    const char *why = host_distrust(host, python->path);
    if (!why || !python->is_project || !python_is_venv(python))
        return why;
    g_autofree char *activate = dir_read(python->prefix, "bin/activate");
    g_autofree char *made_in = text_capture(activate, "VIRTUAL_ENV=[\"']?(/[^\"'\\n]*)");
    g_autofree char *interpreter = path_resolve(python->path);
    Host elsewhere = *host;
    elsewhere.cwd = "/";
    bool was_made_here =
        text_equal(made_in, python->prefix) && interpreter && !host_distrust(host, interpreter);
    return was_made_here ? host_distrust(&elsewhere, python->path) : why;
}

/* Runs the Pythons that are `unsure`, if that is safe. */
static void ask_unsure(Reader *reader, GPtrArray *pythons, Task *task)
{
    g_autoptr(GPtrArray) queries = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < pythons->len; i++) {
        Query query = {reader->host, task, (Python **)&pythons->pdata[i], NULL};
        Python *python = *query.python;
        python->not_run = g_strdup(distrust(reader->host, python));
        if (python->unsure && !python->not_run && !python->broken)
            g_ptr_array_add(queries, g_memdup2(&query, sizeof query));
    }
    parallel_for(queries, TOOL_THREADS, ask, NULL);
    FOR_EACH (Query, query, queries) {
        apply_answer(reader, query);
        Python *python = *query->python;
        const Python *twin = twin_of(python, pythons);
        if (twin) /* keep the path that the scan found, which the user knows better */
            text_set(&python->path, twin->path);
        text_set(&python->not_run, distrust(reader->host, python));
    }
}

/* Keeps the first record of each Python. */
static void merge_twins(GPtrArray *pythons)
{
    g_autoptr(GHashTable) by_identity = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < pythons->len;) {
        Python *python = pythons->pdata[i];
        Python *first = g_hash_table_lookup(by_identity, python->identity);
        if (first) {
            python_take_roles(first, python);
            g_ptr_array_remove_index(pythons, i);
        } else {
            g_hash_table_insert(by_identity, python->identity, python);
            i++;
        }
    }
}

/* The interpreter on a script's first line. If its path is long, pip puts it on the second line. */
static char *script_interpreter(const Host *host, const char *script)
{
    g_autofree char *text = tool_script(script);
    g_autofree char *name = text_capture(text, "\\A#! *\\S*/env +(python[\\d.]*)");
    if (name)
        return python_which(host, name);
    return text_capture(text, "\\A#! *(?:/bin/sh\\n'''exec' [\"']?)?(/[^\\n\"']*python[\\d.]*)\\b");
}

static void find_foreign_pip(Python *python, Reader *reader, const GPtrArray *pythons)
{
    const Host *host = reader->host;
    g_autofree char *pip = python_which(host, "pip") ?: python_which(host, "pip3");
    g_autofree char *interpreter = pip ? script_interpreter(host, pip) : NULL;
    if (!path_is_program(interpreter))
        return;
    g_autoptr(Python) owner = python_read(reader, interpreter, NULL);
    const Python *known = twin_of(owner, pythons);
    if (known == python || (owner->unsure && !known))
        return;
    python->foreign_pip = g_steal_pointer(&pip);
    python->foreign_pip_python = g_strdup(known ? known->path : interpreter);
}

static bool is_importable(const char *package, const GPtrArray *pythons)
{
    g_autofree char *site = g_path_get_dirname(package);
    FOR_EACH (const Python, python, pythons)
        FOR_EACH (const char, dir, python->site_dirs)
            if (path_same_file(dir, site))
                return true;
    return false;
}

/* An upgrade from Python 3.N to the next leaves the packages in lib/python3.N behind. */
static void find_stranded_pycuda(Python *python, const Host *host, const GPtrArray *pythons)
{
    g_autofree char *user = path_join(host->home, ".local");
    g_autofree char *local = path_join(python->prefix, "local");
    const char *const prefixes[] = {python->prefix, local, user};
    gsize count = text_equal(python->kind, "system") ? G_N_ELEMENTS(prefixes) : 1;
    for (gsize i = 0; i < count; i++) {
        g_autoptr(Texts) packages = dir_glob(prefixes[i], "lib*/python3.*/*-packages/pycuda");
        FOR_EACH (const char, package, packages)
            if (!is_importable(package, pythons))
                text_set(&python->stranded_pycuda, package);
    }
}

GPtrArray *pythons_find(const Host *host, Task *task)
{
    g_autoptr(Reader) reader = reader_new(host);
    g_autoptr(PythonPlaces) places = python_places(host);
    GPtrArray *pythons = records_new();
    FOR_EACH (const char, path, places->paths) {
        Python *python = python_read(reader, path, NULL);
        python->is_default = text_equal(path, places->shell_default);
        python->is_active = text_equal(path, places->active);
        python->is_project = text_equal(path, places->project);
        g_ptr_array_add(pythons, python);
    }
    merge_twins(pythons);
    ask_unsure(reader, pythons, task);
    merge_twins(pythons); /* a wrapper script may start a Python that is already listed */

    g_autoptr(PycudaSource) checkout = pycuda_source_read(host->cwd);
    FOR_EACH (Python, python, pythons) {
        python_read_packages(python, reader);
        record_replace(&python->checkout, record_copy(checkout));
        if (python->is_default && !python->broken)
            find_foreign_pip(python, reader, pythons);
        if (python->is_default && !python->broken && !python->pycuda)
            find_stranded_pycuda(python, host, pythons);
    }
    return pythons;
}

/* The interpreter that the user means by a folder, a shim or a program. */
static char *interpreter_meant(const Host *host, const char *path)
{
    g_autofree char *dir = g_path_get_dirname(path);
    if (path_is_dir(path))
        return python_in_prefix(g_str_has_suffix(path, "/bin") ? dir : path);
    bool is_dead_link = !path_exists(path) && g_file_test(path, G_FILE_TEST_IS_SYMLINK);
    return path_is_program(path) || is_dead_link ? python_behind_shim(host, path) : NULL;
}

static Python *refuse(const char *path, const char *why, GError **error)
{
    fail(error, ERROR_INPUT,
         "%s is not a Python: %s. Give an interpreter, such as /usr/bin/python3, or the folder of "
         "a venv or conda environment.",
         path, why);
    return NULL;
}

Python *python_inspect(const Host *host, const char *typed, Task *task, GError **error)
{
    g_autofree char *path = host_expand(host, typed);
    g_autofree char *interpreter = interpreter_meant(host, path);
    if (!interpreter && path_is_dir(path))
        return refuse(typed, "this folder has no bin/python", error);
    if (!interpreter)
        return refuse(typed, path_exists(path) ? "it cannot be run" : "there is no such file",
                      error);

    g_autoptr(Reader) reader = reader_new(host);
    g_autoptr(Python) python = python_read(reader, interpreter, NULL);
    /* The folder of a Python has other programs too. Only the name shows which is the interpreter.
     */
    bool is_named = g_str_has_prefix(strrchr(interpreter, '/'), "/python");
    if (!is_named)
        g_clear_pointer(&python->version, g_free);
    if ((python->unsure || !is_named) && !python->broken) {
        Query query = {host, task, &python, NULL};
        ask(&query, NULL);
        apply_answer(reader, &query);
    }
    if (python->broken && !python->version)
        return refuse(typed, is_named ? python->broken : NOT_AN_ANSWER, error);

    python_read_packages(python, reader);
    record_replace(&python->checkout, pycuda_source_read(host->cwd));
    return g_steal_pointer(&python);
}
