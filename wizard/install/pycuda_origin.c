#include "wizard/install/pycuda_origin.h"

#include "detect/sys/error.h"
#include "detect/sys/version.h"

RECORD_DEFINE(PycudaOrigin, pycuda_origin, FIELD(PycudaOrigin, tree), FIELD(PycudaOrigin, archive),
              FIELD(PycudaOrigin, wheelhouse), FIELD(PycudaOrigin, version),
              FIELD(PycudaOrigin, lacks_submodules));

static char *version_in_name(const char *path)
{
    return text_capture(path, "(?i)/pycuda-v?(\\d+(?:\\.\\d+)+)[^/]*$");
}

static bool read_wheelhouse(PycudaOrigin *origin, const char *dir)
{
    g_autoptr(Texts) sdists = dir_glob(dir, "pycuda-[0-9]*.tar.gz");
    g_autoptr(Texts) wheels = dir_glob(dir, "pycuda-[0-9]*.whl");
    FOR_EACH (const char, sdist, sdists) {
        g_autofree char *version = version_in_name(sdist);
        if (version_compare(version, origin->version) > 0) {
            text_set(&origin->version, version);
            text_set(&origin->archive, sdist);
        }
    }
    origin->wheelhouse = g_strdup(dir);
    return origin->archive || wheels->len > 0;
}

/* Returns why it cannot be accepted, or NULL. */
static const char *read_origin(PycudaOrigin *origin, const char *path)
{
    if (!path_exists(path))
        return "there is no such file or folder";
    if (!path_is_dir(path)) {
        origin->archive = g_strdup(path);
        origin->version = version_in_name(path);
        bool named = text_matches(path, "(?i)/pycuda[^/]*\\.(tar\\.gz|tgz|zip)$");
        return named ? NULL : "it is not named like an archive of PyCUDA";
    }
    g_autoptr(PycudaSource) source = pycuda_source_read(path);
    if (!source->dir)
        return read_wheelhouse(origin, path) ? NULL : "there is no PyCUDA in it";
    origin->tree = g_strdup(path);
    origin->version = g_strdup(source->version);
    origin->lacks_submodules = source->lacks_submodules;
    return NULL;
}

PycudaOrigin *pycuda_origin_read(const char *path, GError **error)
{
    g_autoptr(PycudaOrigin) origin = record_new(&pycuda_origin_type);
    const char *problem = read_origin(origin, path);
    if (!problem)
        return g_steal_pointer(&origin);
    fail(error, ERROR_INPUT,
         "PyCUDA cannot be installed from %s: %s. Give its source folder, an archive such as "
         "pycuda-2026.1.tar.gz, or a folder with such an archive and the wheels that it needs.",
         path, problem);
    return NULL;
}

PycudaOrigin *pycuda_origin_of(const char *source)
{
    g_autoptr(PycudaOrigin) origin = record_new(&pycuda_origin_type);
    if (source && g_path_is_absolute(source))
        return read_origin(origin, source) || origin->wheelhouse ? NULL : g_steal_pointer(&origin);
    origin->archive = g_strdup(source);
    return source && g_str_has_suffix(source, ".whl") ? NULL : g_steal_pointer(&origin);
}
