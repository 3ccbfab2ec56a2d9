#include "detect/sys/conda.h"

#include "detect/sys/yaml.h"

#include <string.h>

typedef struct {
    Texts *prefixes;
    GHashTable *seen; /* the resolved path of every folder that was tried */
} Search;

/* The installers' default folders, under the home folder and under /opt or /usr/local. */
static const char *const INSTALL_NAMES[] = {"*conda*", "*mamba*", "*forge*"};

static void add_children(Search *search, const char *dir, const char *pattern);

bool conda_is_prefix(const char *dir)
{
    g_autofree char *meta = path_join(dir, "conda-meta");
    return path_is_dir(meta);
}

/* An environment, or an installation with environments in its envs/, or both. */
static void add_place(Search *search, const char *dir)
{
    char *real = dir && g_path_is_absolute(dir) ? path_resolve(dir) : NULL;
    if (!real || !g_hash_table_add(search->seen, real))
        return;
    if (conda_is_prefix(dir))
        g_ptr_array_add(search->prefixes, g_canonicalize_filename(dir, NULL));
    add_children(search, dir, "envs/*");
}

static void add_each(Search *search, const Texts *dirs)
{
    FOR_EACH (char, dir, dirs)
        add_place(search, dir);
}

static void add_children(Search *search, const char *dir, const char *pattern)
{
    g_autoptr(Texts) children = dir_glob(dir, pattern);
    add_each(search, children);
}

/* Adds the folder that is `depth` levels above `path`. */
static void add_ancestor(Search *search, const char *path, int depth)
{
    if (!path || !g_path_is_absolute(path))
        return;
    g_autofree char *dir = g_canonicalize_filename(depth == 1 ? ".." : "../..", path);
    if (conda_is_prefix(dir))
        add_place(search, dir);
}

static void add_from_variables(Search *search, const Host *host)
{
    static const char *const places[] = {"CONDA_PREFIX", "CONDA_PREFIX_1", "CONDA_ROOT",
                                         "MAMBA_ROOT_PREFIX", "PIXI_HOME"};
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++)
        add_place(search, host_env(host, places[i]));
    add_ancestor(search, host_env(host, "CONDA_PREFIX"), 2);
    add_ancestor(search, host_env(host, "CONDA_EXE"), 2);
    add_ancestor(search, host_env(host, "MAMBA_EXE"), 2);

    static const char *const lists[] = {"CONDA_ENVS_PATH", "CONDA_ENVS_DIRS"};
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_autoptr(Texts) dirs = texts_split(host_env(host, lists[i]), ":");
        FOR_EACH (char, dir, dirs)
            add_children(search, dir, "*");
    }
    g_autoptr(Texts) path = host_path_dirs(host);
    FOR_EACH (char, dir, path)
        add_ancestor(search, dir, 1);
}

/* conda's own list of every environment that it made, and the folders named in its settings. */
static void add_from_files(Search *search, const Host *host)
{
    g_autofree char *list_path = path_join(host->home, ".conda/environments.txt");
    g_autofree char *list = file_read(list_path);
    g_autoptr(Texts) listed = texts_split(list, "\r\n");
    add_each(search, listed);

    static const char *const settings[] = {".condarc", ".mambarc", ".conda/.condarc",
                                           ".config/conda/.condarc"};
    for (gsize i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_autofree char *path = path_join(host->home, settings[i]);
        g_autofree char *text = file_read(path);
        g_autoptr(YamlNode) yaml = text ? yaml_parse(path, text, strlen(text), NULL) : NULL;
        g_autoptr(Texts) dirs = yaml_texts(yaml_get(yaml, "envs_dirs"));
        FOR_EACH (char, typed, dirs) {
            g_autofree char *dir = host_expand(host, typed);
            add_children(search, dir, "*");
        }
    }
}

static void add_well_known(Search *search, const Host *host)
{
    g_autofree char *data = host_xdg_dir(host, "XDG_DATA_HOME", ".local/share");
    g_autofree char *opt = host_path(host, "/opt");
    g_autofree char *local = host_path(host, "/usr/local");
    const char *const parents[] = {host->home, data, opt, local};
    for (gsize i = 0; i < G_N_ELEMENTS(parents); i++)
        for (gsize j = 0; j < G_N_ELEMENTS(INSTALL_NAMES); j++)
            add_children(search, parents[i], INSTALL_NAMES[j]);
    add_children(search, data, "cudawiz/envs/*");
    add_children(search, host->home, ".conda/envs/*");
    add_children(search, host->home, ".micromamba");
    add_children(search, host->home, ".mamba/envs/*");
    add_children(search, host->home, ".pixi/envs/*");
    add_children(search, host->cwd, ".pixi/envs/*");
    add_children(search, host->cwd, ".conda");

    const char *pyenv_root = host_env(host, "PYENV_ROOT");
    g_autofree char *pyenv = pyenv_root ? g_strdup(pyenv_root) : path_join(host->home, ".pyenv");
    for (gsize i = 0; i < G_N_ELEMENTS(INSTALL_NAMES); i++) {
        g_autofree char *pattern = path_join("versions", INSTALL_NAMES[i]);
        add_children(search, pyenv, pattern);
    }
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
