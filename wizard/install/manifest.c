#include "wizard/install/manifest.h"

#include "detect/python/metadata.h"
#include "wizard/install/unfinished.h"
#include "wizard/model/packages.h"

#include <fts.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>

#define MANIFEST ".cudawiz-files"
/* Written by Python when it imports, or by a set-up. */
#define NEVER_THE_USERS \
    "^\\" MANIFEST "$|(^|/)__pycache__/[^/]*\\.pyc$|^etc/conda/(de)?activate\\.d/cudawiz[^/]*$"
#define SETUP_BLOCK "(?s)# >>> (cudawiz\\S*) >>>.*?# <<< \\1 <<<"

/* What the first release installed. */
#define RELEASED_CONDA_NAME "/(cuda|gcc)-\\d[^/]*$"
#define RELEASED_CONDA_COMMAND                                                                \
    "(?m)^# cmd: .* create .* --override-channels --channel \\S+( (gxx_impl_linux-\\w+=\\d+|" \
    "cuda-version=[\\d.]+|cuda-(nvcc-impl|driver-dev|profiler-api|gdb|sanitizer-api)|"        \
    "libcu(rand|blas)-dev))+ *$"
#define RELEASED_VENV_NAME "/(cuda-\\d[^/]*-wheels|([^/]*-)?python-3\\.|[^/]*-py3\\.)[^/]*$"
#define RELEASED_PACKAGES "^(pip|setuptools|pycuda|numpy|cuda-toolkit)$"
#define RELEASED_UNLISTED                                                                     \
    "^(pyvenv\\.cfg|\\.gitignore|\\.lock|CACHEDIR\\.TAG|conda-meta/(history|[^/]*\\.json))$|" \
    "^bin/((de|)activate|Activate|pydoc)[^/]*$|/_virtualenv\\.(py|pth)$|/stubs/libcuda\\.(c|so)$"

struct ManifestUpdate {
    char *prefix;
    GHashTable *users_lines; /* as the user's files were before the action */
};

static GHashTable *set_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* Changes when the file does. A set-up's block in an activate script is not such a change. */
static char *stamp_of(const FTSENT *entry, const char *name)
{
    if (!g_str_has_prefix(name, "bin/activate"))
        return g_strdup_printf("%jd:%jd", (intmax_t)entry->fts_statp->st_size,
                               (intmax_t)entry->fts_statp->st_mtime);
    g_autofree char *text = file_read(entry->fts_path);
    g_autoptr(GRegex) ignored = g_regex_new(SETUP_BLOCK "|\\s", G_REGEX_RAW, 0, NULL);
    g_autofree char *rest = g_regex_replace_literal(ignored, text ?: "", -1, 0, "", 0, NULL);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, rest, -1);
}

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

/* A line "STAMP NAME" for each file. A folder that cannot be read counts as a file. */
static Texts *lines_now(const char *prefix)
{
    g_autoptr(GRegex) ignored = g_regex_new(NEVER_THE_USERS, G_REGEX_RAW, 0, NULL);
    Texts *lines = texts_new();
    FTS *walk = fts_open((char *[]){(char *)prefix, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, by_name);
    for (const FTSENT *entry; walk && (entry = fts_read(walk));) {
        if (entry->fts_level == 0 || (entry->fts_info != FTS_F && entry->fts_info != FTS_DNR))
            continue;
        const char *name = entry->fts_path + strlen(prefix) + 1;
        if (g_regex_match(ignored, name, 0, NULL))
            continue;
        g_autofree char *stamp = stamp_of(entry, name);
        g_autofree char *escaped = g_strescape(name, NULL);
        texts_addf(lines, "%s %s", stamp, escaped);
    }
    if (walk)
        fts_close(walk);
    return lines;
}

static char *name_in(const char *line)
{
    return g_strcompress(strchr(line, ' ') + 1);
}

/* conda's history must have one command, which names only cudawiz's packages. conda writes its
 * history last, so a file that is newer than that was edited. */
static void add_conda_files(const char *prefix, GHashTable *paths)
{
    g_autofree char *history_path = path_join(prefix, "conda-meta/history");
    g_autofree char *history = file_read(history_path);
    struct stat made, status;
    if (!history || !text_matches(history, RELEASED_CONDA_COMMAND) ||
        text_matches(history, "(?s)# cmd:.*# cmd:") || stat(history_path, &made) != 0)
        return;
    g_autoptr(Texts) records = dir_glob(prefix, "conda-meta/*.json");
    FOR_EACH (const char, record, records) {
        g_autoptr(json_t) package = json_load_file(record, 0, NULL);
        const json_t *files = json_object_get(package, "files");
        for (size_t i = 0; i < json_array_size(files); i++) {
            g_autofree char *path = path_join(prefix, json_string_value(json_array_get(files, i)));
            if (lstat(path, &status) == 0 && status.st_mtime <= made.st_mtime)
                g_hash_table_add(paths, g_steal_pointer(&path));
        }
    }
}

static void add_package_files(const GPtrArray *installed, const Package *package, GHashTable *paths)
{
    if (!g_hash_table_add(paths, g_strdup(package->metadata)))
        return;
    /* Debian patches pip's files without updating their checksums. */
    g_autoptr(Texts) edited =
        text_matches(package->name, "^(pip|setuptools)$") ? NULL : texts_new();
    g_autoptr(Texts) files = package->editable ? NULL : package_files(package, edited);
    for (guint i = 0; files && i < files->len; i++)
        g_hash_table_add(paths, g_strdup(files->pdata[i]));
    g_autoptr(Texts) needs = package_needs(package, true);
    FOR_EACH (const Package, other, installed)
        FOR_EACH (const char, need, needs)
            if (package_is_named(need, other->name))
                add_package_files(installed, other, paths);
}

static void add_venv_files(const char *prefix, GHashTable *paths)
{
    g_autoptr(Texts) sites = dir_glob(prefix, "lib/python*/site-packages");
    FOR_EACH (const char, site, sites) {
        g_autoptr(GPtrArray) installed = packages_in(site);
        bool is_toolkit = packages_get(installed, "cuda-toolkit");
        FOR_EACH (const Package, package, installed) {
            if (text_matches(package->name, RELEASED_PACKAGES) ||
                (is_toolkit && g_str_has_prefix(package->name, "nvidia-")))
                add_package_files(installed, package, paths);
        }
    }
}

static void remove_released_lines(const char *prefix, Texts *lines)
{
    g_autoptr(GHashTable) paths = set_new();
    if (text_matches(prefix, RELEASED_VENV_NAME))
        add_venv_files(prefix, paths);
    else if (text_matches(prefix, RELEASED_CONDA_NAME))
        add_conda_files(prefix, paths);
    else
        return;
    for (guint i = lines->len; i-- > 0;) {
        g_autofree char *name = name_in(lines->pdata[i]);
        g_autofree char *path = path_join(prefix, name);
        if (g_hash_table_contains(paths, path) || text_matches(name, RELEASED_UNLISTED))
            g_ptr_array_remove_index(lines, i);
    }
}

static GHashTable *set_of(const Texts *lines)
{
    GHashTable *set = set_new();
    FOR_EACH (const char, line, lines)
        g_hash_table_add(set, g_strdup(line));
    return set;
}

static void remove_lines(Texts *lines, GHashTable *unwanted)
{
    for (guint i = lines->len; i-- > 0;)
        if (g_hash_table_contains(unwanted, lines->pdata[i]))
            g_ptr_array_remove_index(lines, i);
}

bool manifest_exists(const char *prefix)
{
    return dir_has(prefix, MANIFEST);
}

static Texts *users_lines(const Places *places, const char *prefix)
{
    Texts *lines = lines_now(prefix);
    g_autofree char *path = path_join(prefix, MANIFEST);
    g_autofree char *text = NULL;
    if (g_file_get_contents(path, &text, NULL, NULL)) {
        g_autoptr(Texts) listed = texts_split(text, "\n");
        g_autoptr(GHashTable) installed = set_of(listed);
        remove_lines(lines, installed);
    } else if (!places->self_contained) {
        remove_released_lines(prefix, lines);
    }
    return lines;
}

Texts *manifest_users_files(const Places *places, const char *prefix)
{
    g_autoptr(Texts) lines = users_lines(places, prefix);
    Texts *names = texts_new();
    FOR_EACH (const char, line, lines)
        g_ptr_array_add(names, name_in(line));
    return names;
}

ManifestUpdate *manifest_update_begin(const Places *places, const Action *action)
{
    g_autofree char *envs = path_join(places->data, "envs");
    /* The action "venv" makes a broken venv again. Its packages are the user's own choice. */
    if (!path_is_within(action->prefix, envs) || text_equal(action->what, "venv"))
        return NULL;
    g_autoptr(Texts) lines =
        path_is_unfinished(action->prefix) ? texts_new() : users_lines(places, action->prefix);
    ManifestUpdate *update = g_new(ManifestUpdate, 1);
    *update = (ManifestUpdate){g_strdup(action->prefix), set_of(lines)};
    return update;
}

/* If the manifest cannot be written, the new files count as the user's, and are kept. */
void manifest_update_end(ManifestUpdate *update)
{
    if (path_is_dir(update->prefix) && !path_is_unfinished(update->prefix)) {
        g_autoptr(Texts) lines = lines_now(update->prefix);
        remove_lines(lines, update->users_lines);
        g_autofree char *text = texts_join(lines, "\n");
        g_autofree char *path = path_join(update->prefix, MANIFEST);
        g_file_set_contents(path, text, -1, NULL);
    }
    g_free(update->prefix);
    g_hash_table_unref(update->users_lines);
    g_free(update);
}
