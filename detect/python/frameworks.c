/* Reads from package metadata which CUDA release PyTorch, CuPy, JAX and Numba were built for. */
#include "detect/python/reader.h"
#include "detect/sys/version.h"

static const Package *package_like(const GPtrArray *packages, const char *pattern)
{
    FOR_EACH (const Package, package, packages)
        if (g_pattern_match_simple(pattern, package->name))
            return package;
    return NULL;
}

/* Takes `cuda`. */
static Framework *add(Python *python, const char *name, const Package *package, char *cuda)
{
    Framework *framework = record_new(&framework_type);
    framework->name = g_strdup(name);
    framework->package = g_strdup(package->name);
    framework->version = g_strdup(package->version);
    framework->cuda = cuda;
    g_ptr_array_add(python->frameworks, framework);
    return framework;
}

/* The release in "cuda12x", "cuda12", "cu121" or "cuda102". */
static char *release_in_tag(const char *text)
{
    g_autofree char *digits = text_capture(text, "cu(?:da)?(\\d{2,3})");
    if (!digits || (digits[0] == '1' && !digits[2]))
        return g_steal_pointer(&digits);
    int last = (int)strlen(digits) - 1;
    return g_strdup_printf("%.*s.%c", last, digits, digits[last]);
}

/* Compares versions, because since CUDA 13 the names of NVIDIA's wheels have no suffix like -cu12.
 */
static bool has_wheel(const GPtrArray *packages, const char *name, const char *cuda)
{
    FOR_EACH (const Package, package, packages)
        if (g_str_has_prefix(package->name, name) &&
            version_part(package->version, 0) == version_part(cuda, 0))
            return true;
    return false;
}

static void add_torch(Python *python, const GPtrArray *packages)
{
    const Package *torch = packages_get(packages, "torch");
    if (!torch)
        return;
    g_autofree char *path = python_site_file(python, "torch/version.py");
    g_autofree char *text = file_read(path);
    char *cuda = text ? text_capture(text, "^cuda\\b[^=\\n]*=\\s*['\"](\\d+\\.\\d+)")
                      : release_in_tag(torch->version);
    add(python, "PyTorch", torch, cuda)->bundled = true;
}

/* Environments can hold several CuPy packages, which overwrite each other's files. */
static void add_cupy(Python *python, const GPtrArray *packages)
{
    g_autoptr(Texts) seen = texts_new();
    FOR_EACH (const Package, cupy, packages) {
        if (!(text_equal(cupy->name, "cupy") || g_str_has_prefix(cupy->name, "cupy-cuda")) ||
            texts_contain(seen, cupy->name))
            continue;
        texts_add(seen, cupy->name);
        Framework *framework = add(python, "CuPy", cupy, release_in_tag(cupy->name));
        framework->bundled = has_wheel(packages, "nvidia-cuda-nvrtc", framework->cuda);
    }
}

static void add_jax(Python *python, const GPtrArray *packages)
{
    const Package *plugin = package_like(packages, "jax-cuda*-plugin");
    const Package *jax = plugin ?: packages_get(packages, "jaxlib");
    if (!jax)
        return;
    Framework *framework =
        add(python, "JAX", jax, release_in_tag(plugin ? jax->name : jax->version));
    framework->bundled = has_wheel(packages, "nvidia-cuda-runtime", framework->cuda);
}

/* Numba works with any release. It compiles with the NVVM of NVIDIA's wheels, or of a toolkit. */
static void add_numba(Python *python, const GPtrArray *packages)
{
    const Package *plugin = packages_get(packages, "numba-cuda");
    const Package *numba = plugin ?: packages_get(packages, "numba");
    const Package *nvrtc = plugin ? package_like(packages, "nvidia-cuda-nvrtc*") : NULL;
    if (numba)
        add(python, "Numba", numba, nvrtc ? version_shorten(nvrtc->version, 2) : NULL)->bundled =
            nvrtc;
}

void python_add_frameworks(Python *python, const GPtrArray *packages)
{
    add_torch(python, packages);
    add_cupy(python, packages);
    add_jax(python, packages);
    add_numba(python, packages);
}
