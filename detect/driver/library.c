#include "detect/driver/library.h"

#define ELF_32_BIT "\177ELF\1"

static const char *const kind_names[] = {NULL, "stub", "compat", "conda", "wsl"};

RECORD_DEFINE(LibraryCopy, library_copy, FIELD(LibraryCopy, path), FIELD(LibraryCopy, version),
              FIELD_ENUM(LibraryCopy, kind, kind_names), FIELD(LibraryCopy, source));

typedef struct {
    const Host *host;
    const char *soname;
    GPtrArray *copies;
} Search;

static const LibraryCopy *copy_of(const GPtrArray *copies, const char *path)
{
    FOR_EACH (LibraryCopy, copy, copies) {
        if (path_same_file(copy->path, path))
            return copy;
    }
    return NULL;
}

static LibraryKind kind_of(const Host *host, const char *path, const char *file)
{
    g_autofree char *dir = g_path_get_dirname(file);
    g_autofree char *wsl = host_path(host, "/usr/lib/wsl");
    if (g_str_has_suffix(dir, "/stubs"))
        return LIBRARY_STUB;
    if (text_matches(dir, "/(cuda-)?compat(/lib[^/]*)?$"))
        return LIBRARY_COMPAT;
    if (path_is_within(path, wsl))
        return LIBRARY_WSL;
    return dir_has(dir, "../conda-meta/") ? LIBRARY_CONDA : LIBRARY_ORDINARY;
}

LibraryCopy *library_describe(const Host *host, const char *path, const GPtrArray *copies)
{
    const LibraryCopy *known = copy_of(copies, path);
    if (known)
        return record_copy(known);
    LibraryCopy *copy = record_new(&library_copy_type);
    g_autofree char *resolved = path_resolve(path);
    const char *file = resolved ?: path;
    copy->path = g_strdup(path);
    copy->version = text_capture(file, "\\.so\\.(\\d{3,}\\.[\\d.]+)$");
    copy->kind = kind_of(host, path, file);
    return copy;
}

/* The loader skips 32-bit copies, which are installed for games. */
static void add_file(Search *search, const char *path, const char *source)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || copy_of(search->copies, path) ||
        file_starts_with(path, ELF_32_BIT))
        return;
    LibraryCopy *copy = library_describe(search->host, path, search->copies);
    copy->source = g_strdup(source);
    g_ptr_array_add(search->copies, copy);
}

/* Takes `dirs`. */
static void add_dirs(Search *search, Texts *dirs, const char *source)
{
    FOR_EACH (char, dir, dirs) {
        g_autofree char *path = path_join(dir, search->soname);
        if (g_path_is_absolute(dir))
            add_file(search, path, source);
    }
    g_ptr_array_unref(dirs);
}

static void add_configured(Search *search)
{
    g_autoptr(Texts) files = host_glob(search->host, "/etc/ld.so.conf.d/*.conf", "/etc/ld.so.conf");
    FOR_EACH (char, file, files) {
        g_autofree char *text = file_read(file);
        g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
        for (int i = 0; lines[i]; i++) {
            char *dir = g_strstrip(g_strdelimit(lines[i], "#", '\0'));
            if (!g_path_is_absolute(dir))
                continue;
            /* Debian lists its ordinary folders in files named after the architecture. */
            g_autofree char *source = strstr(file, "-linux-gnu.conf")
                                          ? g_strdup("system")
                                          : g_strdup_printf("%s:%d", file, i + 1);
            add_dirs(search, host_glob(search->host, dir), source);
        }
    }
}

GPtrArray *library_copies(const Host *host, const char *soname)
{
    static const char *const system_dirs[] = {"/usr/lib64", "/usr/lib/x86_64-linux-gnu",
                                              "/usr/lib/aarch64-linux-gnu", "/usr/lib", NULL};
    static const char *const driver_dirs[] = {
        "/usr/lib/wsl/lib",       "/usr/local/nvidia/lib64",
        "/run/opengl-driver/lib", "/usr/lib/x86_64-linux-gnu/nvidia/current",
        "/.singularity.d/libs",   "/usr/lib/aarch64-linux-gnu/tegra",
        "/usr/lib64/nvidia",      "/usr/lib/aarch64-linux-gnu/nvidia",
        "/usr/lib64-nvidia",      NULL,
    };
    Search search = {host, soname, records_new()};

    g_autofree char *stem = g_strndup(soname, strlen(soname) - strlen(".1"));
    g_autoptr(Texts) preloaded = texts_split(host_env(host, "LD_PRELOAD"), ": ");
    FOR_EACH (char, file, preloaded) {
        if (g_path_is_absolute(file) && strstr(strrchr(file, '/'), stem))
            add_file(&search, file, "LD_PRELOAD");
    }
    add_dirs(&search, texts_split(host_env(host, "LD_LIBRARY_PATH"), ":;"), "LD_LIBRARY_PATH");
    add_configured(&search);
    add_dirs(&search, dir_glob_each(host->root, system_dirs), "system");
    add_dirs(&search, dir_glob_each(host->root, driver_dirs), NULL);
    return search.copies;
}
