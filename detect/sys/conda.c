#include "detect/sys/conda.h"

#include "detect/sys/yaml.h"

typedef struct {
    Texts *prefixes;
    GHashTable *seen; /* the resolved path of every folder that was tried */
} Search;

bool conda_is_prefix(const char *dir)
{
    g_autofree char *meta = path_join(dir, "conda-meta");
    return path_is_dir(meta);
}

/* Takes `dirs`. Each is an environment, or an installation with environments in envs/, or both. */
static void add_places(Search *search, Texts *dirs)
{
    FOR_EACH (const char, dir, dirs) {
        char *real = g_path_is_absolute(dir) ? path_resolve(dir) : NULL;
        if (!real || !g_hash_table_add(search->seen, real))
            continue;
        if (conda_is_prefix(dir))
            g_ptr_array_add(search->prefixes, g_canonicalize_filename(dir, NULL));
        add_places(search, dir_glob(dir, "envs/*"));
    }
    g_ptr_array_unref(dirs);
}

/* Adds the folder above `path` that `up` leads to, such as "..". */
static void add_ancestor(Search *search, const char *path, const char *up)
{
    if (!path || !g_path_is_absolute(path))
        return;
    g_autofree char *dir = g_canonicalize_filename(up, path);
    if (conda_is_prefix(dir))
        add_places(search, texts_of(dir, NULL));
}

static void add_from_variables(Search *search, const Host *host)
{
    static const char *const places[] = {"CONDA_PREFIX", "CONDA_PREFIX_1", "CONDA_ROOT",
                                         "MAMBA_ROOT_PREFIX", "PIXI_HOME"};
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++)
        add_places(search, texts_of(host_env(host, places[i]), NULL));
    add_ancestor(search, host_env(host, "CONDA_PREFIX"), "../..");
    add_ancestor(search, host_env(host, "CONDA_EXE"), "../..");
    add_ancestor(search, host_env(host, "MAMBA_EXE"), "../..");

    static const char *const lists[] = {"CONDA_ENVS_PATH", "CONDA_ENVS_DIRS"};
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_autoptr(Texts) dirs = texts_split(host_env(host, lists[i]), ":");
        FOR_EACH (char, dir, dirs)
            add_places(search, dir_glob(dir, "*"));
    }
    g_autoptr(Texts) path = host_path_dirs(host);
    FOR_EACH (char, dir, path)
        add_ancestor(search, dir, "..");
}

/* conda's own list of every environment that it made, and the folders named in its settings. */
static void add_from_files(Search *search, const Host *host)
{
    g_autofree char *list = dir_read(host->home, ".conda/environments.txt");
    add_places(search, texts_split(list, "\r\n"));

    g_autoptr(Texts) settings =
        dir_glob(host->home, ".condarc", ".mambarc", ".conda/.condarc", ".config/conda/.condarc");
    FOR_EACH (const char, path, settings) {
        g_autofree char *text = file_read(path);
        g_autoptr(YamlNode) yaml = text ? yaml_parse(path, text, strlen(text), NULL) : NULL;
        g_autoptr(Texts) dirs = yaml_texts(yaml_get(yaml, "envs_dirs"));
        FOR_EACH (char, typed, dirs) {
            g_autofree char *dir = host_expand(host, typed);
            add_places(search, dir_glob(dir, "*"));
        }
    }
}

/* The default folders of the installers and of their environments. */
static void add_well_known(Search *search, const Host *host)
{
    g_autofree char *data = host_xdg_dir(host, "XDG_DATA_HOME", ".local/share");
    g_autofree char *opt = host_path(host, "/opt");
    g_autofree char *local = host_path(host, "/usr/local");
    g_autofree char *pyenv = host_xdg_dir(host, "PYENV_ROOT", ".pyenv");
    const char *const parents[] = {host->home, data, opt, local};
    for (gsize i = 0; i < G_N_ELEMENTS(parents); i++)
        add_places(search, dir_glob(parents[i], "*conda*", "*mamba*", "*forge*"));
    add_places(search, dir_glob(data, "cudawiz/envs/*"));
    add_places(search, dir_glob(host->home, ".conda/envs/*", ".micromamba", ".mamba/envs/*",
                                ".pixi/envs/*"));
    add_places(search, dir_glob(host->cwd, ".pixi/envs/*", ".conda"));
    add_places(search, dir_glob(pyenv, "versions/*conda*", "versions/*mamba*", "versions/*forge*"));
}

Texts *conda_prefixes(const Host *host)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Search search = {texts_new(), seen};
    add_from_variables(&search, host);
    add_from_files(&search, host);
    add_well_known(&search, host);
    return search.prefixes;
}
