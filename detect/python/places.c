#include "detect/python/places.h"

#include "detect/sys/conda.h"

RECORD_DEFINE(PythonPlaces, python_places, FIELD(PythonPlaces, paths),
              FIELD(PythonPlaces, shell_default), FIELD(PythonPlaces, active),
              FIELD(PythonPlaces, project));

typedef struct {
    const Host *host;
    PythonPlaces *places;
    GHashTable *seen; /* every path that was added, and every resolved folder that was listed */
} Search;

/* Takes `path`, which may be NULL. Returns it as it is listed, borrowed. */
static const char *add(Search *search, char *path)
{
    if (!path)
        return NULL;
    char *listed = g_canonicalize_filename(path, NULL);
    g_free(path);
    if (g_hash_table_add(search->seen, listed))
        texts_add(search->places->paths, listed);
    return listed;
}

static bool is_program_or_link(const char *path)
{
    return path_is_program(path) ||
           (g_file_test(path, G_FILE_TEST_IS_SYMLINK) && !path_is_dir(path));
}

char *python_in_prefix(const char *prefix)
{
    if (!prefix || !g_path_is_absolute(prefix))
        return NULL;
    g_autofree char *plain = path_join(prefix, "bin/python");
    if (is_program_or_link(plain))
        return g_steal_pointer(&plain);
    g_autofree char *numbered = path_join(prefix, "bin/python3");
    if (is_program_or_link(numbered))
        return g_steal_pointer(&numbered);
    return dir_has(prefix, "pyvenv.cfg") ? g_steal_pointer(&plain) : NULL;
}

/* Takes `prefixes`. */
static void add_prefixes(Search *search, Texts *prefixes)
{
    FOR_EACH (const char, prefix, prefixes)
        add(search, python_in_prefix(prefix));
    g_ptr_array_unref(prefixes);
}

/* python, python3, python3.12 and python3.13t, but not python3-config. */
static bool is_interpreter_name(const char *path)
{
    const char *suffix = strrchr(path, '/') + strlen("/python");
    const char *rest = suffix + strspn(suffix, "0123456789.");
    return !*rest || (rest > suffix && text_equal(rest, "t"));
}

static bool is_new(Search *search, const char *dir)
{
    char *real = path_resolve(dir);
    return real && g_hash_table_add(search->seen, real);
}

static void add_versions(Search *search, const char *dir)
{
    /* Full version numbers come first, because the shorter names are links to them. */
    if (is_new(search, dir))
        add_prefixes(search, dir_glob(dir, "*.*.*", "*"));
}

static void add_bin(Search *search, const char *dir)
{
    g_autofree char *behind_shims = shims_versions_dir(search->host, dir);
    if (behind_shims)
        add_versions(search, behind_shims);
    if (behind_shims || !is_new(search, dir))
        return;
    g_autoptr(Texts) programs = dir_glob(dir, "python*");
    FOR_EACH (const char, program, programs)
        if (is_interpreter_name(program) && is_program_or_link(program))
            add(search, g_strdup(program));
}

static void add_from_shell(Search *search)
{
    const Host *host = search->host;
    /* A venv can be activated on top of a conda environment. */
    char *active = python_in_prefix(host_env(host, "VIRTUAL_ENV"))
                       ?: python_in_prefix(host_env(host, "CONDA_PREFIX"));
    char *shell_default = python_which(host, "python3") ?: python_which(host, "python");
    search->places->active = g_strdup(add(search, active));
    search->places->shell_default = g_strdup(add(search, shell_default));

    g_autoptr(Texts) projects =
        dir_glob(host->cwd, ".venv", "venv", "env", ".env", ".pixi/envs/default");
    FOR_EACH (const char, prefix, projects) {
        const char *path = add(search, python_in_prefix(prefix));
        if (!search->places->project)
            search->places->project = g_strdup(path);
    }

    /* Listing Windows' folders is slow, and they hold no Python for Linux. */
    bool is_wsl = host_env(host, "WSL_DISTRO_NAME");
    g_autoptr(Texts) dirs = host_path_dirs(host);
    FOR_EACH (const char, dir, dirs)
        if (!is_wsl || !g_pattern_match_simple("/mnt/?/*", dir))
            add_bin(search, dir);
}

static void add_system_wide(Search *search)
{
    static const char *const bins[] = {
        "/usr/bin",
        "/usr/local/bin",
        "/opt/*/bin",
        "/opt/python/*/bin",
        "/opt/rh/*python*/root/usr/bin",
        "/opt/homebrew/opt/python@*/bin",
        "/usr/local/opt/python@*/bin",
        "/home/linuxbrew/.linuxbrew/opt/python@*/bin",
        "/Library/Frameworks/Python.framework/Versions/*/bin",
        NULL,
    };
    g_autofree char *brew = host_xdg_dir(search->host, "HOMEBREW_PREFIX", ".linuxbrew");
    g_autoptr(Texts) dirs = dir_glob_each(search->host->root, bins);
    g_ptr_array_extend_and_steal(dirs, dir_glob(brew, "opt/python@*/bin"));
    g_ptr_array_add(dirs, path_join(search->host->home, ".local/bin"));
    FOR_EACH (const char, dir, dirs)
        add_bin(search, dir);
}

static void add_managed(Search *search)
{
    g_autoptr(Texts) dirs = managers_version_dirs(search->host);
    FOR_EACH (const char, dir, dirs)
        add_versions(search, dir);
    add_prefixes(search, conda_prefixes(search->host));
}

static void add_venv_homes(Search *search)
{
    const Host *host = search->host;
    g_autofree char *data = host_xdg_dir(host, "XDG_DATA_HOME", ".local/share");
    g_autofree char *cache = host_xdg_dir(host, "XDG_CACHE_HOME", ".cache");
    g_autofree char *workon = host_xdg_dir(host, "WORKON_HOME", ".virtualenvs");
    g_autofree char *rye = host_xdg_dir(host, "RYE_HOME", ".rye");
    add_prefixes(search, dir_glob(data, "cudawiz/envs/*"));
    add_prefixes(search, dir_glob(workon, "*"));
    add_prefixes(search, dir_glob(data, "virtualenvs/*", "pdm/venvs/*", "hatch/env/virtual/*/*/*"));
    add_prefixes(search, dir_glob(cache, "pypoetry/virtualenvs/*"));
    add_prefixes(search, dir_glob(rye, "py/*"));
    add_prefixes(search, dir_glob(host->home, "*env*", ".*env", "*envs/*", ".*envs/*"));
}

PythonPlaces *python_places(const Host *host)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Search search = {host, record_new(&python_places_type), seen};
    add_from_shell(&search);
    add_managed(&search);
    add_venv_homes(&search);
    add_system_wide(&search);
    return search.places;
}
