#include "detect/python/python.h"

#include "detect/python/places.h"
#include "detect/python/reader.h"
#include "detect/sys/error.h"
#include "detect/sys/tool.h"
#include "detect/sys/version.h"

#include <string.h>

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

/* All that hang do so side by side, within one deadline. */
enum { ASKED_AT_ONCE = 64 };

static const char QUESTION[] =
    "import sys, os; sys.stdout.write('\\nversion=%d.%d.%d' % sys.version_info[:3] + "
    "'\\nstdlib=%s\\nprogram=%s\\n' % (os.path.dirname(os.__file__), sys.executable))";

/* A Python whose files leave doubt, and what it said. */
typedef struct {
    Python *python;
    Process *answer;
} Doubt;

typedef struct {
    Reader *reader;
    Task *task;
    GPtrArray *pythons;
    GHashTable *by_identity;
    GHashTable *by_path;
    GPtrArray *doubts;
} Census;

bool python_same(const Python *a, const Python *b)
{
    return text_equal(a->identity, b->identity);
}

bool python_is_venv(const Python *python)
{
    return text_equal(python->kind, "venv");
}

static void ask(void *item, void *data)
{
    Doubt *doubt = item;
    const Census *census = data;
    doubt->answer =
        tool_ask(census->reader->host, ARGV(doubt->python->path, "-E", "-S", "-B", "-c", QUESTION),
                 census->task);
}

/* The record as the answer corrects it, which for a wrapper is that of the Python behind it. */
static Python *believe(Reader *reader, const Python *asked, const Process *answer)
{
    g_autofree char *version = text_capture(answer->out, "^version=([\\d.]+)$");
    g_autofree char *stdlib = text_capture(answer->out, "^stdlib=(/.+)$");
    g_autofree char *program = text_capture(answer->out, "^program=(/.+)$");
    bool unsure;
    Python *python = answer->ok && version && path_is_program(program)
                         ? python_read(reader, program, stdlib, &unsure)
                         : record_copy(asked);
    if (!answer->ok)
        python->broken = tool_failure(answer);
    else if (version)
        text_set(&python->version, version);
    else if (!python->version)
        python->broken = g_strdup(NOT_AN_ANSWER);
    return python;
}

static void take_traits(Python *python, const PythonPath *place)
{
    python->is_default |= place->is_default;
    python->is_active |= place->is_active;
    python->is_project |= place->is_project;
}

/* Takes `python`. Returns it, or else the twin that was there before. */
static Python *enrol(Census *census, Python *python)
{
    Python *twin = g_hash_table_lookup(census->by_identity, python->identity);
    if (twin) {
        record_free(python);
        return twin;
    }
    g_hash_table_insert(census->by_identity, g_strdup(python->identity), python);
    g_ptr_array_add(census->pythons, python);
    python->not_run = g_strdup(host_distrust(census->reader->host, python->path));
    return python;
}

static void visit(Census *census, const PythonPath *place)
{
    Python *python = g_hash_table_lookup(census->by_path, place->path);
    if (!python) {
        bool unsure;
        guint before = census->pythons->len;
        python = enrol(census, python_read(census->reader, place->path, NULL, &unsure));
        g_hash_table_insert(census->by_path, place->path, python);
        if (census->pythons->len > before && unsure && !python->not_run && !python->broken)
            g_ptr_array_add(census->doubts, g_memdup2(&(Doubt){python, NULL}, sizeof(Doubt)));
    }
    take_traits(python, place);
}

static void settle_doubts(Census *census)
{
    parallel_for(census->doubts, ASKED_AT_ONCE, ask, census);
    FOR_EACH (Doubt, doubt, census->doubts) {
        g_autoptr(Process) answer = doubt->answer;
        guint index = 0;
        g_ptr_array_find(census->pythons, doubt->python, &index);
        g_autoptr(Python) asked = g_ptr_array_steal_index(census->pythons, index);
        g_hash_table_remove(census->by_identity, asked->identity);
        guint before = census->pythons->len;
        Python *python = enrol(census, believe(census->reader, asked, answer));
        if (census->pythons->len > before)
            g_ptr_array_insert(census->pythons, (int)index,
                               g_ptr_array_steal_index(census->pythons, before));
        take_traits(python,
                    &(PythonPath){NULL, asked->is_default, asked->is_active, asked->is_project});
    }
}

/* The interpreter on a script's first line; pip names one with a long path on the second. */
static char *script_interpreter(const Host *host, const char *script)
{
    g_autofree char *text = tool_script(script);
    g_autofree char *name = text_capture(text, "\\A#! *\\S*/env +(python[\\d.]*)");
    if (name)
        return python_which(host, name);
    return text_capture(text, "\\A#! *(?:/bin/sh\\n'''exec' [\"']?)?(/[^\\n\"']*python[\\d.]*)\\b");
}

static void find_foreign_pip(const Census *census, Python *python)
{
    const Host *host = census->reader->host;
    g_autofree char *pip = python_which(host, "pip") ?: python_which(host, "pip3");
    g_autofree char *interpreter = pip ? script_interpreter(host, pip) : NULL;
    if (!path_is_program(interpreter))
        return;
    bool unsure;
    g_autoptr(Python) owner = python_read(census->reader, interpreter, NULL, &unsure);
    const Python *known = g_hash_table_lookup(census->by_identity, owner->identity);
    if (known == python || (unsure && !known))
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
static void find_stranded_pycuda(const Census *census, Python *python)
{
    g_autofree char *user = path_join(census->reader->host->home, ".local");
    g_autofree char *local = path_join(python->prefix, "local");
    const char *const prefixes[] = {python->prefix, local, user};
    gsize count = text_equal(python->kind, "system") ? G_N_ELEMENTS(prefixes) : 1;
    for (gsize i = 0; i < count; i++) {
        g_autoptr(Texts) packages = dir_glob(prefixes[i], "lib*/python3.*/*-packages/pycuda");
        FOR_EACH (const char, package, packages)
            if (!is_importable(package, census->pythons))
                text_set(&python->stranded_pycuda, package);
    }
}

static void read_contents(Python *python, Reader *reader, const PycudaSource *checkout)
{
    python_read_packages(python, reader);
    record_free(python->checkout);
    python->checkout = record_copy(checkout);
}

GPtrArray *pythons_find(const Host *host, Task *task)
{
    g_autoptr(Reader) reader = reader_new(host);
    g_autoptr(GHashTable) by_identity =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) by_path = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) doubts = g_ptr_array_new_with_free_func(g_free);
    Census census = {reader, task, records_new(), by_identity, by_path, doubts};

    g_autoptr(GPtrArray) places = python_places(host);
    FOR_EACH (const PythonPath, place, places)
        visit(&census, place);
    settle_doubts(&census);

    g_autoptr(PycudaSource) checkout = pycuda_source_read(host->cwd);
    FOR_EACH (Python, python, census.pythons) {
        read_contents(python, reader, checkout);
        if (python->is_default && !python->broken)
            find_foreign_pip(&census, python);
        if (python->is_default && !python->broken && !python->pycuda)
            find_stranded_pycuda(&census, python);
    }
    return census.pythons;
}

/* The interpreter that the user means by a folder, a shim or a path. */
static char *interpreter_meant(const Host *host, const char *typed)
{
    g_autofree char *path = host_expand(host, typed);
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

Python *python_inspect(const Host *host, const char *path, Task *task, GError **error)
{
    g_autofree char *interpreter = interpreter_meant(host, path);
    if (!interpreter) {
        g_autofree char *whole = host_expand(host, path);
        return refuse(path,
                      path_is_dir(whole)   ? "this folder has no bin/python"
                      : path_exists(whole) ? "it cannot be run"
                                           : "there is no such file",
                      error);
    }
    g_autoptr(Reader) reader = reader_new(host);
    bool unsure;
    g_autoptr(Python) python = python_read(reader, interpreter, NULL, &unsure);
    /* Only its name says that a program among a Python's files is the interpreter. */
    bool is_named = g_str_has_prefix(strrchr(interpreter, '/'), "/python");
    if (!is_named)
        g_clear_pointer(&python->version, g_free);
    if ((unsure || !is_named) && !python->broken) {
        g_autoptr(Python) asked = g_steal_pointer(&python);
        Doubt doubt = {asked, NULL};
        ask(&doubt, &(Census){.reader = reader, .task = task});
        g_autoptr(Process) answer = doubt.answer;
        python = believe(reader, asked, answer);
    }
    if (python->broken && !python->version)
        return refuse(path, is_named ? python->broken : NOT_AN_ANSWER, error);

    g_autoptr(PycudaSource) checkout = pycuda_source_read(host->cwd);
    read_contents(python, reader, checkout);
    return g_steal_pointer(&python);
}
