/* Reads an installed PyCUDA's extension module, and PyCUDA's source trees. */
#include "detect/python/reader.h"
#include "detect/sys/version.h"

/* Every system that runs Python has these. */
static bool is_basic_library(const char *soname)
{
    static const char *const basics[] = {"libc.",    "libm.",     "libdl.",     "librt.",     "ld-",
                                         "libutil.", "libgcc_s.", "libstdc++.", "libpthread."};
    for (gsize i = 0; i < G_N_ELEMENTS(basics); i++)
        if (g_str_has_prefix(soname, basics[i]))
            return true;
    return false;
}

/* "3.11" from _driver.cpython-311-x86_64-linux-gnu.so. */
static char *module_release(const char *module)
{
    const char *tag = strstr(strrchr(module, '/'), ".cpython-");
    const char *digits = tag ? tag + strlen(".cpython-") : "";
    int count = (int)strspn(digits, "0123456789");
    return count >= 2 ? g_strdup_printf("%c.%.*s", digits[0], count - 1, digits + 1) : NULL;
}

/* A source tree can hold modules for several Pythons. */
static void pick_module(PycudaBuild *build, const Python *python, const char *dir)
{
    g_autofree char *wanted = version_shorten(python->version, 2);
    g_autoptr(Texts) modules = dir_glob(dir, "_driver*.so");
    FOR_EACH (const char, module, modules) {
        g_autofree char *release = module_release(module);
        if (!build->module || text_equal(release, wanted)) {
            text_set(&build->module, module);
            text_set(&build->python, release);
        }
    }
}

static void find_missing_symbols(PycudaBuild *build, const Elf *module)
{
    g_autoptr(Elf) libcuda = elf_open(build->libcuda);
    if (!libcuda)
        return;
    g_autoptr(Texts) offered = elf_symbols(libcuda, "cu", true);
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH (char, name, offered)
        g_hash_table_add(known, name);
    g_autoptr(Texts) wanted = elf_symbols(module, "cu", false);
    FOR_EACH (const char, name, wanted)
        if (g_ascii_isupper(name[2]) && !g_hash_table_contains(known, name))
            texts_add(build->missing_symbols, name);
}

static void read_libcuda(PycudaBuild *build, const Elf *module)
{
    g_autofree char *dir = build->libcuda ? g_path_get_dirname(build->libcuda) : NULL;
    g_autofree char *file = path_resolve(build->libcuda);
    if (file && strstr(file, "/stubs/") && texts_contain(module->run_path, dir))
        build->stub_dir = g_steal_pointer(&dir);
    else
        find_missing_symbols(build, module);
}

void python_read_pycuda(Python *python, Reader *reader, const char *dir)
{
    PycudaBuild *build = python->pycuda_build;
    pick_module(build, python, dir);
    g_autoptr(Elf) module = elf_open(build->module);
    if (!module)
        return;
    g_autofree char *interpreter = path_resolve(python->path);
    g_autoptr(Elf) program = elf_open(interpreter);

    FOR_EACH (const char, soname, module->needed) {
        if (is_basic_library(soname) || !strstr(soname, ".so"))
            continue;
        g_autofree char *library = loader_find(reader, program, module, soname);
        if (g_str_has_prefix(soname, "libcuda.so"))
            text_set(&build->libcuda, library);
        else if (!library)
            texts_add(build->missing_libraries, soname);
    }
    read_libcuda(build, module);

    /* The module's run path may have a newer C++ library than the one that Python loads. */
    g_autofree char *libstdcxx = loader_find(reader, program, module, "libstdc++.so.6");
    int offered = libstdcxx_release_of(libstdcxx);
    int needed = libstdcxx_release(elf_newest_version(module, "GLIBCXX_3.4."));
    if (offered && needed > offered) {
        build->libstdcxx = needed;
        build->old_libstdcxx = g_steal_pointer(&libstdcxx);
    }
    /* NumPy's headers put the name of its core module into every extension. */
    build->numpy_1_only = version_at_least(python->numpy, "2") &&
                          !elf_holds_text(module, "numpy._core.") &&
                          elf_holds_text(module, "numpy.core.");
}

PycudaSource *pycuda_source_read(const char *dir)
{
    PycudaSource *source = record_new(&pycuda_source_type);
    if (!dir_has(dir, "src/wrapper/wrap_cudadrv.cpp"))
        return source;
    source->dir = g_strdup(dir);
    g_autofree char *init = dir_read(dir, "pycuda/__init__.py");
    g_autofree char *tuple = text_capture(init, "^VERSION *= *\\(([\\d, ]+)\\)");
    g_autoptr(Texts) numbers = texts_split(tuple, ", ");
    source->version = numbers->len ? texts_join(numbers, ".") : NULL;
    source->lacks_submodules = !dir_has(dir, "bpl-subset/bpl_subset/boost/version.hpp") ||
                               !dir_has(dir, "pycuda/compyte/array.py");
    return source;
}
