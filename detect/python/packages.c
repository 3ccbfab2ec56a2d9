/* Reads what is installed from the names and files of its metadata folders. */
#include "detect/python/metadata.h"
#include "detect/python/reader.h"
#include "detect/sys/version.h"

/* A scan keeps only packages whose names start like these. */
static const char *const OF_INTEREST[] = {"pip",  "numpy", "pycuda", "torch",
                                          "cupy", "jax",   "numba",  "nvidia_cuda_"};

static bool is_of_interest(const char *entry)
{
    for (gsize i = 0; i < G_N_ELEMENTS(OF_INTEREST); i++)
        if (g_ascii_strncasecmp(entry, OF_INTEREST[i], strlen(OF_INTEREST[i])) == 0)
            return true;
    return false;
}

const Package *packages_get(const GPtrArray *packages, const char *name)
{
    FOR_EACH (const Package, package, packages)
        if (text_equal(package->name, name))
            return package;
    return NULL;
}

const char *packages_version(const GPtrArray *packages, const char *name)
{
    const Package *package = packages_get(packages, name);
    return package ? package->version : NULL;
}

/* Installers write direct_url.json for each package that did not come from an index. */
static void read_origin(Package *package, const char *metadata)
{
    g_autofree char *text = dir_read(metadata, "direct_url.json");
    g_autoptr(json_t) origin = text ? json_loads(text, 0, NULL) : NULL;
    g_autofree char *address = direct_url_address(origin);
    if (address)
        package->source = g_filename_from_uri(address, NULL, NULL) ?: g_strdup(address);
    package->editable =
        json_is_true(json_object_get(json_object_get(origin, "dir_info"), "editable"));
}

/* An egg-info is either a folder with a PKG-INFO file, or that file itself. */
static char *version_in_egg_info(const char *metadata)
{
    g_autofree char *text = dir_read(metadata, "PKG-INFO") ?: file_read(metadata);
    return text_capture(text, "^Version: *(\\S+)");
}

static void read_egg_link(Package *package, const char *link, const char *name)
{
    package->source = file_read_line(link);
    package->editable = true;
    g_autofree char *metadata = g_strconcat(package->source ?: "", "/", name, ".egg-info", NULL);
    package->version = version_in_egg_info(metadata);
}

/* From an entry such as numpy-2.1.0.dist-info or pycuda-2022.1-py3.8.egg; NULL for any other. */
static Package *read_package(const char *dir, const char *entry, bool with_origin)
{
    const char *suffix = strrchr(entry, '.');
    bool is_wheel = text_equal(suffix, ".dist-info");
    if (!suffix || !(is_wheel || g_str_has_prefix(suffix, ".egg")) || !g_ascii_isalnum(*entry))
        return NULL;
    const char *dash = strchr(entry, '-');
    while (dash && dash < suffix && !g_ascii_isdigit(dash[1]))
        dash = strchr(dash + 1, '-');
    const char *name_end = dash && dash < suffix ? dash : suffix;
    g_autofree char *name = g_strndup(entry, name_end - entry);
    g_autofree char *metadata = path_join(dir, entry);

    Package *package = record_new(&package_type);
    package->name = g_strdelimit(g_ascii_strdown(name, -1), "_.", '-');
    if (name_end < suffix)
        package->version =
            g_strndup(dash + 1, MIN(strcspn(dash + 1, "-"), (gsize)(suffix - dash - 1)));
    else if (text_equal(suffix, ".egg-link"))
        read_egg_link(package, metadata, name);
    else
        package->version = version_in_egg_info(metadata);
    if (is_wheel && (with_origin || text_equal(package->name, "pycuda")))
        read_origin(package, metadata);
    package->metadata = g_steal_pointer(&metadata);
    return package;
}

/* Sorts by name. If an upgrade left old metadata behind, the newest version comes first. */
static int compare_packages(const void *a, const void *b)
{
    const Package *first = *(const Package *const *)a;
    const Package *second = *(const Package *const *)b;
    return strcmp(first->name, second->name) ?: version_compare(second->version, first->version);
}

static GPtrArray *read_site(const char *dir, bool everything)
{
    GPtrArray *packages = records_new();
    g_autoptr(GDir) listing = g_dir_open(dir, 0, NULL);
    for (const char *entry; listing && (entry = g_dir_read_name(listing));) {
        Package *package =
            everything || is_of_interest(entry) ? read_package(dir, entry, everything) : NULL;
        if (package)
            g_ptr_array_add(packages, package);
    }
    g_ptr_array_sort(packages, compare_packages);
    return packages;
}

GPtrArray *packages_in(const char *dir)
{
    return read_site(dir, true);
}

GPtrArray *python_packages(const Python *python)
{
    GPtrArray *packages = records_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH (const char, dir, python->site_dirs) {
        if (python_is_venv(python) && !path_is_within(dir, python->prefix))
            continue;
        g_autoptr(GPtrArray) found = packages_in(dir);
        FOR_EACH (const Package, package, found) {
            if (g_hash_table_contains(seen, package->name))
                continue;
            Package *kept = record_copy(package);
            g_hash_table_add(seen, kept->name);
            g_ptr_array_add(packages, kept);
        }
    }
    g_ptr_array_sort(packages, compare_packages);
    return packages;
}

char *python_site_file(const Python *python, const char *name)
{
    FOR_EACH (const char, dir, python->site_dirs)
        if (dir_has(dir, name))
            return path_join(dir, name);
    return NULL;
}

static char *pycuda_dir(const Python *python, const Package *pycuda)
{
    if (pycuda->editable && pycuda->source)
        return path_join(pycuda->source, "pycuda");
    char *dir = python_site_file(python, "pycuda");
    FOR_EACH (const char, site, python->site_dirs)
        if (!dir)
            dir = dir_first(site, "pycuda-*.egg/pycuda");
    return dir;
}

/* The user's site folder and PYTHONPATH are searched before the environment, so a package there
 * hides the environment's copy. For NumPy, that only matters if the major versions differ. */
static void find_hidden_package(Python *python, const Reader *reader, const char *name)
{
    const Package *first = NULL;
    const char *first_dir = NULL;
    FOR_EACH (const char, dir, python->site_dirs) {
        const Package *copy = packages_get(g_hash_table_lookup(reader->site_dirs, dir), name);
        if (copy && !first) {
            if (path_is_within(dir, python->prefix))
                return;
            first = copy;
            first_dir = dir;
        } else if (copy && path_is_within(dir, python->prefix) &&
                   (text_equal(name, "pycuda") ||
                    version_part(copy->version, 0) != version_part(first->version, 0))) {
            text_set(&python->hidden_package, name);
            text_set(&python->hidden_by, first_dir);
        }
    }
}

void python_read_packages(Python *python, Reader *reader)
{
    g_autoptr(GPtrArray) packages = g_ptr_array_new();
    FOR_EACH (const char, dir, python->site_dirs) {
        GPtrArray *found = g_hash_table_lookup(reader->site_dirs, dir);
        if (!found)
            g_hash_table_insert(reader->site_dirs, g_strdup(dir), found = read_site(dir, false));
        g_ptr_array_extend(packages, found, NULL, NULL);
    }
    python->pip = g_strdup(packages_version(packages, "pip"));
    python->numpy = g_strdup(packages_version(packages, "numpy"));
    python->pycuda = g_strdup(packages_version(packages, "pycuda"));
    if (python->broken)
        return;
    if (python->pycuda && (python_is_venv(python) || python->conda_prefix)) {
        find_hidden_package(python, reader, "numpy");
        find_hidden_package(python, reader, "pycuda");
    }
    python_add_frameworks(python, packages);
    g_autofree char *dir =
        python->pycuda ? pycuda_dir(python, packages_get(packages, "pycuda")) : NULL;
    if (dir)
        python_read_pycuda(python, reader, dir);
}
