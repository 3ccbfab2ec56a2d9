#include "detect/python/places.h"

#include "detect/sys/conda.h"

#include <string.h>

typedef struct {
    const Host *host;
    GPtrArray *places;
    GHashTable *listed; /* the resolved path of every folder that was listed */
} Search;

static void place_free(void *data)
{
    PythonPath *place = data;
    g_free(place->path);
    g_free(place);
}

/* Takes `path`, which may be NULL. */
static void add(Search *search, char *path, PythonPath traits)
{
    if (!path)
        return;
    traits.path = g_canonicalize_filename(path, NULL);
    g_ptr_array_add(search->places, g_memdup2(&traits, sizeof traits));
    g_free(path);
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
    g_autofree char *venv = path_join(prefix, "pyvenv.cfg");
    return path_exists(venv) ? g_steal_pointer(&plain) : NULL;
}

static void add_prefixes(Search *search, const char *dir, const char *pattern, PythonPath traits)
{
    g_autoptr(Texts) prefixes = dir_glob(dir, pattern);
    FOR_EACH (const char, prefix, prefixes)
        add(search, python_in_prefix(prefix), traits);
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
    return real && g_hash_table_add(search->listed, real);
}

static void add_versions(Search *search, const char *dir)
{
    if (!is_new(search, dir))
        return;
    /* Whole version numbers first: the shorter names are links to those. */
    add_prefixes(search, dir, "*.*.*", (PythonPath){0});
    add_prefixes(search, dir, "*", (PythonPath){0});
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
            add(search, g_strdup(program), (PythonPath){0});
}

static void add_from_shell(Search *search)
{
    const Host *host = search->host;
    /* A venv can be activated on top of a conda environment. */
    char *active = python_in_prefix(host_env(host, "VIRTUAL_ENV"))
                       ?: python_in_prefix(host_env(host, "CONDA_PREFIX"));
    add(search, active, (PythonPath){.is_active = true});
    add(search, python_which(host, "python3") ?: python_which(host, "python"),
        (PythonPath){.is_default = true});

    static const char *const project_names[] = {".venv", "venv", "env", ".env",
                                                ".pixi/envs/default"};
    guint before = search->places->len;
    for (gsize i = 0; i < G_N_ELEMENTS(project_names); i++)
        add_prefixes(search, host->cwd, project_names[i],
                     (PythonPath){.is_project = search->places->len == before});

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
    };
    for (gsize i = 0; i < G_N_ELEMENTS(bins); i++) {
        g_autoptr(Texts) dirs = host_glob(search->host, bins[i]);
        FOR_EACH (const char, dir, dirs)
            add_bin(search, dir);
    }
    g_autofree char *brew = host_xdg_dir(search->host, "HOMEBREW_PREFIX", ".linuxbrew");
    g_autoptr(Texts) dirs = dir_glob(brew, "opt/python@*/bin");
    g_ptr_array_add(dirs, path_join(search->host->home, ".local/bin"));
    FOR_EACH (const char, dir, dirs)
        add_bin(search, dir);
}

static void add_managed(Search *search)
{
    for (const char *const *manager = python_managers; *manager; manager++) {
        g_autofree char *dir = manager_versions_dir(search->host, *manager);
        add_versions(search, dir);
    }
    g_autoptr(Texts) prefixes = conda_prefixes(search->host);
    FOR_EACH (const char, prefix, prefixes)
        add(search, python_in_prefix(prefix), (PythonPath){0});
}

static void add_venv_homes(Search *search)
{
    static const struct {
        const char *variable;
        const char *folder; /* below the home folder, if the variable is not set */
        const char *pattern;
    } homes[] = {
        {"XDG_DATA_HOME", ".local/share", "cudawiz/envs/*"},
        {"WORKON_HOME", ".virtualenvs", "*"},
        {"XDG_DATA_HOME", ".local/share", "virtualenvs/*"},
        {"XDG_DATA_HOME", ".local/share", "pdm/venvs/*"},
        {"XDG_DATA_HOME", ".local/share", "hatch/env/virtual/*/*/*"},
        {"XDG_CACHE_HOME", ".cache", "pypoetry/virtualenvs/*"},
        {"RYE_HOME", ".rye", "py/*"},
        {"HOME", ".", "*env*"},
        {"HOME", ".", ".*env"},
        {"HOME", ".", "*envs/*"},
        {"HOME", ".", ".*envs/*"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(homes); i++) {
        g_autofree char *dir = host_xdg_dir(search->host, homes[i].variable, homes[i].folder);
        add_prefixes(search, dir, homes[i].pattern, (PythonPath){0});
    }
}

GPtrArray *python_places(const Host *host)
{
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Search search = {host, g_ptr_array_new_with_free_func(place_free), listed};
    add_from_shell(&search);
    add_managed(&search);
    add_venv_homes(&search);
    add_system_wide(&search);
    return search.places;
}
