/* Describes an interpreter from its files. They are found in the same way as Python finds them. */
#include "detect/python/places.h"
#include "detect/python/reader.h"
#include "detect/sys/conda.h"
#include "detect/sys/version.h"

#include <unistd.h>

/* How many folders above the interpreter its prefix may be. macOS frameworks need the most. */
enum { MAX_PREFIX_DEPTH = 4 };

/* A Python that is not a venv. Many venvs may share it. */
typedef struct {
    Python *python;
    char *stdlib; /* NULL if it was not found */
} Installation;

static RECORD_DEFINE(Installation, installation, FIELD_RECORD(Installation, python, python),
                     FIELD(Installation, stdlib));

Reader *reader_new(const Host *host)
{
    Reader *reader = g_new(Reader, 1);
    *reader = (Reader){
        host,
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, record_free),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, record_free),
    };
    return reader;
}

void reader_free(Reader *reader)
{
    g_hash_table_unref(reader->installations);
    g_hash_table_unref(reader->site_dirs);
    g_hash_table_unref(reader->libraries);
    g_free(reader);
}

/* "3.13" for a path that ends in python3.13t; NULL if its name has no release. */
static char *release_in_name(const char *path)
{
    const char *name = strrchr(path, '/') + 1;
    const char *numbers = name + strcspn(name, "0123456789");
    return *numbers && strchr(numbers, '.') ? version_shorten(numbers, 2) : NULL;
}

/* Several releases can share a prefix. If the program's name has no release, there must be only
 * one. */
static char *find_stdlib(const char *program)
{
    g_autofree char *release = release_in_name(program);
    g_autofree char *name =
        g_strconcat("python", release ?: "[23].*", g_str_has_suffix(program, "t") ? "t" : "", NULL);
    g_autofree char *prefix = g_canonicalize_filename("../..", program);
    for (int depth = 0; depth < MAX_PREFIX_DEPTH; depth++) {
        for (const char *const *lib = STRINGS("lib", "lib64"); *lib; lib++) {
            g_autofree char *pattern = path_join(*lib, name, "os.py");
            g_autoptr(Texts) os_modules = dir_glob(prefix, pattern);
            if (os_modules->len == 1)
                return g_path_get_dirname(os_modules->pdata[0]);
        }
        if (!release || !strstr(program, ".app/"))
            break;
        g_autofree char *below = prefix;
        prefix = g_path_get_dirname(below);
    }
    return NULL;
}

static void read_headers(Python *python, const char *name)
{
    /* Before Python 3.8, the folder's name ends in m. */
    for (const char *const *suffix = STRINGS("", "m"); *suffix; suffix++) {
        g_autofree char *dir = g_strconcat(python->prefix, "/include/", name, *suffix, NULL);
        g_autofree char *text = dir_read(dir, "patchlevel.h");
        const char *line = text ? strstr(text, "#define PY_VERSION ") : NULL;
        const char *quote = line ? strchr(line, '"') : NULL;
        if (quote && g_ascii_isdigit(quote[1]))
            python->version = version_shorten(quote + 1, 3);
        if (dir_has(dir, "Python.h") && dir_has(dir, "pyconfig.h"))
            python->include_dir = g_steal_pointer(&dir);
        if (text)
            return;
    }
}

static const char *kind_of(const Host *host, const char *prefix)
{
    g_autofree char *usr = host_path(host, "/usr");
    if (conda_is_prefix(prefix))
        return "conda";
    if (text_equal(prefix, "/usr") || path_same_file(prefix, usr))
        return "system";
    g_autofree char *parent = g_path_get_dirname(prefix);
    return manager_of_versions(host, parent) ?: strstr(prefix, "/Cellar/") ? "homebrew" : "other";
}

static bool is_mach_o(const char *path)
{
    return file_starts_with(path, "\xce\xfa\xed\xfe") ||
           file_starts_with(path, "\xcf\xfa\xed\xfe") || file_starts_with(path, "\xca\xfe\xba\xbe");
}

/* False for a script, a damaged file, and a program whose libpython is missing. */
static bool looks_runnable(Reader *reader, const char *path, const Elf *program)
{
    if (!program)
        return is_mach_o(path);
    FOR_EACH (const char, soname, program->needed) {
        if (!g_str_has_prefix(soname, "libpython"))
            continue;
        g_autofree char *library = loader_find(reader, NULL, program, soname);
        if (!library)
            return false;
    }
    return true;
}

static void read_stdlib(Python *python, const Host *host, const char *stdlib)
{
    g_autofree char *name = g_path_get_basename(stdlib);
    read_headers(python, name);
    sites_read(python, host, stdlib, name);
    python_read_config(python, host, stdlib);
    const char *home = host_env(host, "PYTHONHOME");
    if (home && *home) {
        g_autofree char *prefix = g_strndup(home, strcspn(home, ":"));
        g_autofree char *pattern = path_join("lib*", name, "os.py");
        g_autofree char *os_module = dir_first(prefix, pattern);
        python->wrong_home = os_module ? NULL : g_strdup(home);
    }
    python->externally_managed = dir_has(stdlib, "EXTERNALLY-MANAGED");
    python->can_make_venv =
        dir_has(stdlib, "venv/__init__.py") && dir_has(stdlib, "ensurepip/__init__.py");
}

static Installation *installation_read(Reader *reader, const char *program, const char *stdlib)
{
    Installation *installation = record_new(&installation_type);
    Python *python = installation->python;
    installation->stdlib = path_resolve(stdlib) ?: find_stdlib(program);
    python->identity = g_strdup(installation->stdlib ?: program);
    python->prefix = g_canonicalize_filename("../..", python->identity);
    python->kind = g_strdup(kind_of(reader->host, python->prefix));
    if (text_equal(python->kind, "conda"))
        python->conda_prefix = g_strdup(python->prefix);
    if (installation->stdlib)
        read_stdlib(python, reader->host, installation->stdlib);

    g_autoptr(Elf) elf = elf_open(program);
    python->libstdcxx_path = loader_find(reader, elf, NULL, "libstdc++.so.6");
    python->libstdcxx = libstdcxx_release_of(python->libstdcxx_path);
    python->unsure = !installation->stdlib ||
                     !dir_has(installation->stdlib, "encodings/__init__.py") ||
                     !looks_runnable(reader, program, elf);
    /* A wrapper script may start any Python, so the files next to it do not identify it. */
    if (python->unsure)
        text_set(&python->identity, program);
    return installation;
}

/* `program` has no links. */
static const Installation *installation_of(Reader *reader, const char *program, const char *stdlib)
{
    Installation *installation = g_hash_table_lookup(reader->installations, program);
    if (!installation || (stdlib && !installation->stdlib)) {
        installation = installation_read(reader, program, stdlib);
        g_hash_table_insert(reader->installations, g_strdup(program), installation);
    }
    return installation;
}

static char *venv_setting(const Texts *lines, const char *key)
{
    FOR_EACH (const char, line, lines) {
        const char *rest = g_str_has_prefix(line, key) ? line + strlen(key) : "";
        rest += strspn(rest, " \t");
        if (*rest == '=')
            return g_strstrip(g_strdup(rest + 1));
    }
    return NULL;
}

/* The venv's lib/python3.N folder. An upgraded venv has several. */
static char *venv_lib(const char *prefix, const char *version)
{
    g_autoptr(Texts) sites = dir_glob(prefix, "lib/*/site-packages");
    g_autofree char *wanted = version_shorten(version, 2);
    char *best = NULL;
    FOR_EACH (const char, site, sites) {
        g_autofree char *dir = g_path_get_dirname(site);
        g_autofree char *release = release_in_name(dir);
        if (!best || text_equal(release, wanted))
            text_set(&best, dir);
    }
    return best;
}

/* The interpreter that a venv's own interpreter is a link to, or a copy of. */
static char *venv_base(const char *program, const char *real_prefix, const Texts *settings,
                       const char *name)
{
    if (!path_is_within(program, real_prefix))
        return g_strdup(program);
    g_autofree char *home = venv_setting(settings, "home");
    g_autofree char *named = home && g_path_is_absolute(home) ? path_join(home, name) : NULL;
    g_autofree char *executable = venv_setting(settings, "executable");
    return path_resolve(named) ?: path_resolve(executable);
}

static char *why_broken(const Installation *base, const char *made_with)
{
    g_autofree char *then = version_shorten(made_with, 2);
    g_autofree char *now = base->stdlib ? release_in_name(base->stdlib) : NULL;
    if (then && now && !text_equal(then, now))
        return g_strdup_printf("it was made with Python %s, which has been replaced by %s", then,
                               now);
    return NULL;
}

static Python *read_venv(Reader *reader, const char *path, const char *prefix)
{
    g_autofree char *text = dir_read(prefix, "pyvenv.cfg");
    g_autoptr(Texts) settings = texts_split(text, "\r\n");
    g_autofree char *stated =
        venv_setting(settings, "version") ?: venv_setting(settings, "version_info");
    g_autofree char *lib = venv_lib(prefix, stated);
    g_autofree char *made_with = version_shorten(stated, 3) ?: lib ? release_in_name(lib) : NULL;
    g_autofree char *release = version_shorten(made_with, 2);
    g_autofree char *name = lib ? g_path_get_basename(lib) : g_strconcat("python", release, NULL);

    char *identity = path_resolve(prefix);
    g_autofree char *program = path_resolve(path);
    g_autofree char *base_path = venv_base(program, identity, settings, name);
    const Installation *base = base_path ? installation_of(reader, base_path, NULL) : NULL;
    char *why = program && base ? why_broken(base, made_with)
                                : g_strdup("the Python that it was made from is gone");
    bool dead = !base || why;

    Python *python = dead ? record_new(&python_type) : record_copy(base->python);
    python->broken = why;
    g_free(python->identity);
    python->identity = identity;
    python->base = g_strdup(base_path) ?: venv_setting(settings, "executable");
    python->externally_managed = false;
    python->version = python->version ?: g_steal_pointer(&made_with);
    text_set(&python->kind, "venv");
    text_set(&python->prefix, prefix);
    g_free(python->site_packages);
    python->site_packages = path_join(prefix, "lib", name, "site-packages");

    g_ptr_array_set_size(python->site_dirs, 0);
    if (!dead)
        sites_add_search_path(python, reader->host);
    sites_add_prefix(python, prefix, name);
    g_autofree char *shares = venv_setting(settings, "include-system-site-packages");
    if (!dead && shares && g_ascii_strcasecmp(shares, "true") == 0)
        FOR_EACH (const char, dir, base->python->site_dirs)
            sites_add(python, dir);

    bool is_copy = path_is_within(program, identity);
    g_autoptr(Elf) copy = is_copy ? elf_open(program) : NULL;
    python->unsure =
        !dead && (base->python->unsure || (is_copy && !looks_runnable(reader, program, copy)));
    return python;
}

static Python *read_plain(Reader *reader, const char *path, const char *stdlib)
{
    g_autofree char *program = path_resolve(path);
    if (!program) {
        Python *python = record_new(&python_type);
        python->identity = g_strdup(path);
        python->prefix = g_canonicalize_filename("../..", path);
        python->kind = g_strdup(kind_of(reader->host, python->prefix));
        python->broken = g_strdup("it is a link that leads nowhere");
        return python;
    }
    const Installation *installation = installation_of(reader, program, stdlib);
    Python *python = record_copy(installation->python);
    python->unsure = installation->python->unsure || !python->version;
    if (!python->version && installation->stdlib)
        python->version = release_in_name(installation->stdlib);
    return python;
}

/* pip creates the folder if it is missing. */
static bool can_write_below(const char *dir)
{
    g_autofree char *parent = g_path_get_dirname(dir);
    return path_exists(dir) || text_equal(dir, parent) ? access(dir, W_OK) == 0
                                                       : can_write_below(parent);
}

Python *python_read(Reader *reader, const char *path, const char *stdlib)
{
    g_autofree char *prefix = g_canonicalize_filename("../..", path);
    Python *python = dir_has(prefix, "pyvenv.cfg") ? read_venv(reader, path, prefix)
                                                   : read_plain(reader, path, stdlib);
    python->path = g_strdup(path);
    python->writable = python->site_packages && can_write_below(python->site_packages);
    if (!python->broken && !path_is_program(path))
        python->broken = g_strdup("you have no permission to run it");
    return python;
}
