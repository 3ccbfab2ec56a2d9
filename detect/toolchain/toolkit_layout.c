#include "detect/toolchain/toolkit_layout.h"

#include "detect/sys/tool.h"
#include "detect/sys/version.h"

#include <string.h>
#include <sys/utsname.h>

#define DEBIAN_HOME "/lib/nvidia-cuda-toolkit"

static bool holds(const char *dir, const char *pattern)
{
    g_autoptr(Texts) found = dir_glob(dir, pattern);
    FOR_EACH (const char, path, found)
        if (path_exists(path))
            return true;
    return false;
}

/* The first of the `places` under `root` that holds a file like `pattern`. In a place, % means
 * this machine's processor. */
static char *find_dir(const char *root, const char *const *places, const char *pattern)
{
    struct utsname system;
    uname(&system);
    for (; *places; places++) {
        g_autoptr(GString) place = g_string_new(*places);
        g_string_replace(place, "%", system.machine, 1);
        g_autofree char *dir = path_join(root, place->str);
        if (holds(dir, pattern))
            return g_canonicalize_filename(dir, "/");
    }
    return NULL;
}

char *toolkit_root_of(const char *nvcc)
{
    g_autofree char *above = tool_sibling(nvcc, "..");
    char *root = path_resolve(above) ?: g_canonicalize_filename(above, "/");
    if (g_str_has_suffix(root, DEBIAN_HOME))
        root[strlen(root) - strlen(DEBIAN_HOME)] = '\0';
    return root;
}

char *toolkit_nvcc_in(const char *root)
{
    /* Debian's /usr/lib/cuda has only empty folders, but people often name it as the root. */
    g_autofree char *debian = path_join(root, g_str_has_suffix(root, "/lib/cuda") ? "../.." : "",
                                        DEBIAN_HOME, "bin/nvcc");
    return path_exists(debian) ? g_canonicalize_filename(debian, "/") : path_join(root, "bin/nvcc");
}

/* A conda prefix shares include/ and lib/ with everything else in it, so its targets come first. */
static char *find_part(const char *root, const char *const *plain, const char *const *targets,
                       const char *pattern)
{
    bool conda = holds(root, "conda-meta");
    return find_dir(root, conda ? targets : plain, pattern)
               ?: find_dir(root, conda ? plain : targets, pattern);
}

static char *find_header(const char *root, const char *name)
{
    return find_part(root, ARGV("include"),
                     ARGV("targets/%-linux/include", "targets/sbsa-linux/include"), name);
}

static char *find_library(const char *root, const char *pattern)
{
    return find_part(root, ARGV("lib/%-linux-gnu", "lib64", "lib"),
                     ARGV("targets/%-linux/lib", "targets/sbsa-linux/lib"), pattern);
}

char *toolkit_headers_in(const char *root)
{
    return find_header(root, "cuda_runtime.h") ?: find_header(root, "cuda.h");
}

bool toolkit_has_any_part(const char *root)
{
    g_autofree char *dir = toolkit_headers_in(root) ?: find_library(root, "libcudart[._]*");
    return dir || holds(root, "bin/ptxas");
}

static char *read_header(const char *include_dir, const char *name)
{
    g_autofree char *path = include_dir ? path_join(include_dir, name) : NULL;
    return file_read(path);
}

char *toolkit_header_version(const char *include_dir)
{
    g_autofree char *header = read_header(include_dir, "cuda.h");
    g_autofree char *digits = text_capture(header, "define\\s+CUDA_VERSION\\s+(\\d{4,5})\\b");
    int number = version_part(digits, 0);
    return digits ? g_strdup_printf("%d.%d", number / 1000, number % 1000 / 10) : NULL;
}

static const char *layout_of(const Toolkit *toolkit)
{
    if (toolkit->nvcc && g_str_has_suffix(toolkit->nvcc, DEBIAN_HOME "/bin/nvcc"))
        return "debian";
    if (strstr(toolkit->root, "-packages/nvidia/"))
        return "wheel";
    if (holds(toolkit->root, "conda-meta"))
        return "conda";
    if (holds(toolkit->root, "../../compilers/bin") || holds(toolkit->root, "../../math_libs"))
        return "hpc-sdk";
    if (holds(toolkit->root, "lib/libcudart*.dylib"))
        return "macos";
    return g_str_has_suffix(toolkit->root, "/opt/cuda") ? "arch" : "nvidia";
}

static void find_curand(Toolkit *toolkit, const char *library)
{
    /* The HPC SDK keeps the math libraries of cuda/12.4 in math_libs/12.4. */
    g_autofree char *release = g_path_get_basename(toolkit->root);
    g_autofree char *math_libs = path_join(toolkit->root, "../../math_libs", release);
    const char *root = path_is_dir(math_libs) ? math_libs : toolkit->root;
    g_autofree char *include_dir = find_header(root, "curand.h");
    g_autofree char *lib_dir = find_library(root, library);
    /* Wheels cannot hold links, so they have the library only under its versioned name. */
    const char *versioned = lib_dir ? NULL : "libcurand.so.10";
    if (versioned)
        lib_dir = find_library(root, versioned);
    if (!include_dir || !lib_dir) {
        texts_add(toolkit->missing, include_dir ? library : "curand.h");
        return;
    }
    toolkit->curand_library = g_strconcat(versioned ? ":" : "curand", versioned, NULL);
    toolkit->curand_include_dir = g_steal_pointer(&include_dir);
    toolkit->curand_lib_dir = g_steal_pointer(&lib_dir);
}

/* If there is no stub, programs can link against the driver's own library. */
static char *find_stub(const Host *host, const Toolkit *toolkit, const char *library)
{
    g_autofree char *top = host_path(host, "/");
    return find_dir(toolkit->lib_dir ?: toolkit->root, ARGV("stubs"), library)
               ?: find_dir(toolkit->root, ARGV("lib64/stubs", "lib/stubs"), library)
               ?: find_dir(toolkit->root, ARGV("lib"), "libcuda.dylib")
               ?: find_dir(top,
                           ARGV("usr/lib/wsl/lib", "usr/lib/%-linux-gnu", "usr/lib64",
                                "usr/lib/%-linux-gnu/nvidia", "usr/lib/%-linux-gnu/tegra"),
                           library)
               ?: find_dir(top, ARGV("usr/local/cuda/lib"), "libcuda.dylib");
}

static void require(Toolkit *toolkit, bool present, const char *name)
{
    if (!present)
        texts_add(toolkit->missing, name);
}

/* A script in nvcc's place may keep its parts anywhere, and old releases had others. */
static bool has_usual_parts(const Toolkit *toolkit)
{
    g_autofree char *script = tool_script(toolkit->nvcc);
    return (!script || holds(toolkit->root, "bin/nvcc.profile")) &&
           (!toolkit->version || version_at_least(toolkit->version, "7"));
}

static void require_nvcc_parts(Toolkit *toolkit)
{
    const char *const *places =
        ARGV("bin", "nvvm/bin", "nvvm/libdevice", "nvvm", "bin/crt", DEBIAN_HOME "/bin",
             DEBIAN_HOME "/bin/crt", DEBIAN_HOME "/libdevice");
    const char *const *names =
        ARGV("cicc", "cudafe++", "ptxas", "fatbinary", "nvlink", "link.stub", "libdevice*.bc");
    for (const char *const *name = names; *name; name++) {
        g_autofree char *dir = find_dir(toolkit->root, places, *name);
        /* An archive that was unpacked on another system may have lost the programs' modes. */
        g_autofree char *program = dir && !strchr(*name, '.') ? path_join(dir, *name) : NULL;
        bool runs = !program || g_file_test(program, G_FILE_TEST_IS_EXECUTABLE);
        require(toolkit, dir && runs, strchr(*name, '*') ? "libdevice" : *name);
    }
    g_autofree char *profile = tool_sibling(toolkit->nvcc, "nvcc.profile");
    require(toolkit, path_exists(profile), "nvcc.profile");
    if (toolkit->lib_dir) {
        require(toolkit, holds(toolkit->lib_dir, "libcudart_static.a"), "libcudart_static.a");
        require(toolkit, holds(toolkit->lib_dir, "libcudadevrt.a"), "libcudadevrt.a");
    }
}

static int captured_number(const char *text, const char *pattern)
{
    g_autofree char *digits = text_capture(text, pattern);
    return version_part(digits, 0);
}

/* Reads the #if lines and not the error messages, because distros patch only the #if lines. */
static void read_compiler_limits(Toolkit *toolkit)
{
    g_autofree char *config = read_header(toolkit->include_dir, "crt/host_config.h")
                                  ?: read_header(toolkit->include_dir, "host_config.h");
    require(toolkit, config || !toolkit->include_dir, "host_config.h");
    toolkit->max_gcc = captured_number(
        config, "^#\\s*if\\s+\\(?__GNUC__\\s*>\\s*(\\d+).*\\s+#\\s*error.*unsupported GNU");
    /* Other clang tests are for particular vendors' builds, and have other error messages. */
    int first_refused = captured_number(
        config,
        "^#\\s*if\\s+\\(?__clang_major__\\s*>=\\s*(\\d+).*\\s+#\\s*error.*unsupported clang");
    toolkit->max_clang = MAX(first_refused - 1, 0);
}

/* Without headers, only the name of a wheel's metadata or of the runtime shows the release. */
static char *version_from_names(const Toolkit *toolkit)
{
    g_autoptr(Texts) names = dir_glob(toolkit->root, "../../nvidia_cuda_nvcc_cu*.dist-info");
    g_ptr_array_extend_and_steal(names, dir_glob(toolkit->lib_dir, "libcudart.so.*.*.*"));
    return names->len ? text_capture(names->pdata[0], "(?:-|\\.so\\.)(\\d+\\.\\d+)[^/]*$") : NULL;
}

void toolkit_read(const Host *host, Toolkit *toolkit)
{
    toolkit->layout = g_strdup(layout_of(toolkit));
    bool macos = text_equal(toolkit->layout, "macos");
    toolkit->include_dir = toolkit_headers_in(toolkit->root);
    toolkit->lib_dir = find_library(toolkit->root, "libcudart[._]*");
    toolkit->header_version = toolkit_header_version(toolkit->include_dir);
    toolkit->version = g_strdup(toolkit->header_version) ?: version_from_names(toolkit);

    require(toolkit, toolkit->nvcc, "nvcc");
    if (toolkit->nvcc && has_usual_parts(toolkit))
        require_nvcc_parts(toolkit);
    const char *const *headers = ARGV("cuda_runtime.h", "cuda.h", "cudaProfiler.h");
    for (const char *const *name = headers; *name; name++)
        require(toolkit, holds(toolkit->include_dir, *name), *name);
    require(toolkit, toolkit->lib_dir, "libcudart");
    const char *libcuda = macos ? "libcuda.dylib" : "libcuda.so";
    toolkit->stub_dir = find_stub(host, toolkit, libcuda);
    require(toolkit, toolkit->stub_dir, libcuda);
    find_curand(toolkit, macos ? "libcurand.dylib" : "libcurand.so");
    read_compiler_limits(toolkit);
}
