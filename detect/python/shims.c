/* Finds the Python that a shim of pyenv, asdf or mise would start. Running a shim takes 0.1 s. */
#include "detect/python/places.h"
#include "detect/sys/version.h"

static const char *const python_managers[] = {"pyenv", "asdf", "mise", "uv", NULL};

static char *manager_root(const Host *host, const char *manager)
{
    if (text_equal(manager, "pyenv"))
        return host_xdg_dir(host, "PYENV_ROOT", ".pyenv");
    if (text_equal(manager, "asdf"))
        return host_xdg_dir(host, "ASDF_DATA_DIR", ".asdf");
    g_autofree char *data = host_xdg_dir(host, "XDG_DATA_HOME", ".local/share");
    bool is_mise = text_equal(manager, "mise");
    g_autofree char *usual = path_join(data, is_mise ? "mise" : "uv/python");
    return host_xdg_dir(host, is_mise ? "MISE_DATA_DIR" : "UV_PYTHON_INSTALL_DIR", usual);
}

static const char *versions_folder(const char *manager)
{
    if (text_equal(manager, "uv"))
        return "";
    return text_equal(manager, "pyenv") ? "versions" : "installs/python";
}

Texts *managers_version_dirs(const Host *host)
{
    Texts *dirs = texts_new();
    for (const char *const *manager = python_managers; *manager; manager++) {
        g_autofree char *root = manager_root(host, *manager);
        g_ptr_array_add(dirs, path_join(root, versions_folder(*manager)));
    }
    return dirs;
}

/* Whether `dir` is that `folder` of the manager. A shared one, such as /opt/pyenv, is recognised by
 * its name. */
static bool is_managers(const Host *host, const char *manager, const char *dir, const char *folder)
{
    g_autofree char *root = manager_root(host, manager);
    g_autofree char *usual = path_join(root, folder);
    g_autofree char *ending = path_join(manager, folder);
    return (*folder && g_str_has_suffix(dir, ending)) || path_same_file(dir, usual);
}

const char *manager_of_versions(const Host *host, const char *dir)
{
    for (const char *const *manager = python_managers; *manager; manager++)
        if (is_managers(host, *manager, dir, versions_folder(*manager)))
            return *manager;
    return NULL;
}

static const char *manager_of_shims(const Host *host, const char *dir)
{
    for (const char *const *manager = python_managers; *manager && strstr(dir, "/shims"); manager++)
        if (is_managers(host, *manager, dir, "shims"))
            return *manager;
    return NULL;
}

char *shims_versions_dir(const Host *host, const char *dir)
{
    const char *manager = manager_of_shims(host, dir);
    g_autofree char *root = manager ? g_canonicalize_filename("..", dir) : NULL;
    return root ? path_join(root, versions_folder(manager)) : NULL;
}

/* The versions that a settings file names, separated by spaces or quotes; NULL if it has none. */
static char *versions_in(const char *dir, const char *name)
{
    g_autofree char *text = dir_read(dir, name);
    if (g_str_has_suffix(name, ".toml"))
        return text_capture(text, "^\\s*python\\s*=\\s*(?:\\{.*version\\s*=\\s*)?([^#}\\n]+)");
    if (text_equal(name, ".tool-versions"))
        return text_capture(text, "^python\\s+([^#\\n]+)");
    return text_capture(text, "^(?:\\xEF\\xBB\\xBF)?[ \\t]*(\\w[\\s\\S]*)");
}

static char *nearest_versions(const char *dir, const char *const *names)
{
    for (const char *const *name = names; *name; name++) {
        char *versions = versions_in(dir, *name);
        if (versions)
            return versions;
    }
    g_autofree char *parent = g_path_get_dirname(dir);
    return text_equal(parent, dir) ? NULL : nearest_versions(parent, names);
}

static char *local_versions(const Host *host, const char *variable, const char *const *files)
{
    const char *value = host_env(host, variable);
    return value && *value ? g_strdup(value) : nearest_versions(host->cwd, files);
}

/* A variable comes first, then the project's settings, and then the user's. */
static char *selected_versions(const Host *host, const char *manager, const char *shims)
{
    g_autofree char *config = host_xdg_dir(host, "XDG_CONFIG_HOME", ".config");
    if (text_equal(manager, "pyenv"))
        return local_versions(host, "PYENV_VERSION", STRINGS(".python-version"))
                   ?: versions_in(shims, "../version");
    if (text_equal(manager, "asdf"))
        return local_versions(host, "ASDF_PYTHON_VERSION", STRINGS(".tool-versions"))
                   ?: versions_in(host->home, ".tool-versions");
    return local_versions(host, "MISE_PYTHON_VERSION",
                          STRINGS("mise.toml", ".mise.toml", ".tool-versions"))
               ?: versions_in(config, "mise/config.toml");
}

/* "3.12" means the newest 3.12.x. */
static char *installed_version(const char *versions_dir, const char *wanted)
{
    g_autofree char *exact = path_join(versions_dir, wanted);
    if (path_is_dir(exact))
        return g_steal_pointer(&exact);
    g_autoptr(Texts) newer = dir_glob(versions_dir, "[0-9]*");
    const char *best = NULL;
    FOR_EACH (const char, dir, newer)
        if (g_str_has_prefix(dir, exact) && dir[strlen(exact)] == '.' &&
            (!best || version_compare(strrchr(dir, '/') + 1, strrchr(best, '/') + 1) > 0))
            best = dir;
    return g_strdup(best);
}

static char *shim_target(const Host *host, const char *manager, const char *shims, const char *name)
{
    g_autofree char *versions_dir = shims_versions_dir(host, shims);
    g_autofree char *selected = selected_versions(host, manager, shims);
    g_autoptr(Texts) versions = texts_split(selected, " \t\r\n:,[]\"'");
    FOR_EACH (const char, version, versions) {
        if (text_equal(version, "system"))
            break;
        /* A project's file must not lead out of the manager's folder. */
        g_autofree char *dir =
            strstr(version, "..") ? NULL : installed_version(versions_dir, version);
        g_autofree char *program = dir ? path_join(dir, "bin", name) : NULL;
        if (path_is_program(program))
            return g_steal_pointer(&program);
    }
    return NULL;
}

char *python_which(const Host *host, const char *name)
{
    g_autoptr(Texts) dirs = host_path_dirs(host);
    FOR_EACH (const char, dir, dirs) {
        g_autofree char *path = path_join(dir, name);
        if (!path_is_program(path))
            continue;
        const char *manager = manager_of_shims(host, dir);
        char *program = manager ? shim_target(host, manager, dir, name) : g_steal_pointer(&path);
        if (program)
            return program;
    }
    return NULL;
}

char *python_behind_shim(const Host *host, const char *path)
{
    g_autofree char *dir = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    const char *manager = path_exists(path) ? manager_of_shims(host, dir) : NULL;
    if (!manager)
        return g_strdup(path);
    return shim_target(host, manager, dir, name) ?: python_which(host, name);
}
