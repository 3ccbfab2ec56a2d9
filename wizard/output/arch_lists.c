#include "wizard/output/arch_lists.h"

#include "wizard/model/archs.h"

#include <string.h>

/* `kept` has the suffixes that stay, such as the "a" of sm_90a. */
static Texts *without_suffixes(const Texts *archs, const char *kept)
{
    Texts *plain = texts_new();
    FOR_EACH (const char, arch, archs) {
        char last = arch[strlen(arch) - 1];
        bool drop = g_ascii_isalpha(last) && !strchr(kept, last);
        g_autofree char *name = g_strndup(arch, strlen(arch) - drop);
        texts_add_unique(plain, name);
    }
    return plain;
}

/* The part of CMake's own check that allows suffixes. NULL if that check is not found. */
static char *cmake_suffixes(const Host *host)
{
    g_autofree char *cmake = host_which(host, "cmake");
    g_autofree char *real = path_resolve(cmake);
    g_autofree char *share = real ? g_canonicalize_filename("../../share", real) : NULL;
    g_autoptr(Texts) files = dir_glob(share, "cmake*/Modules/CMakeDetermineCUDACompiler.cmake");
    g_ptr_array_extend_and_steal(
        files, dir_glob(share, "cmake*/Modules/Internal/CMakeCUDAArchitecturesValidate.cmake"));
    FOR_EACH (const char, file, files) {
        g_autofree char *text = file_read(file);
        char *allowed = text_capture(text, "\\^\\(\\[0-9\\]\\+(\\S*?)\\(-real\\|-virtual\\)");
        if (allowed)
            return allowed;
    }
    return NULL;
}

char *arch_list_for_cmake(const Host *host, const Texts *archs)
{
    g_autoptr(Texts) plain = without_suffixes(archs, "");
    if (texts_equal(plain, archs))
        return archs_for_cmake(archs);
    g_autofree char *allowed = cmake_suffixes(host);
    g_autoptr(Texts) accepted = without_suffixes(archs, allowed ?: "a");
    return archs_for_cmake(accepted);
}

/* The architectures that its extension builder lists, oldest first. NULL if there is no list. */
static Texts *torch_archs(const Python *python)
{
    g_autofree char *file =
        python ? python_site_file(python, "torch/utils/cpp_extension.py") : NULL;
    g_autofree char *text = file_read(file);
    g_autofree char *list = text ? text_capture(text, "supported_arches = \\[([^]]+)") : NULL;
    return list ? archs_parse(g_strdelimit(list, "'\"\n", ' '), NULL) : NULL;
}

/* Machine code for a Jetson does not run on other GPUs. */
static bool is_for_jetson(const char *arch)
{
    int number = arch_number(arch);
    return number == 53 || number == 62 || number == 72 || number == 87 || number == 101 ||
           number == 110;
}

static void add_nearest(Texts *accepted, const char *arch, const Texts *known,
                        const Toolkit *toolkit)
{
    g_autofree char *machine_code = g_strconcat("sm", strchr(arch, '_'), NULL);
    int nearest = 0;
    FOR_EACH (const char, other, known)
        if (arch_number(other) <= arch_number(arch) && arch_supported(toolkit, other) &&
            (arch_number(other) == arch_number(arch) || !is_for_jetson(other)))
            nearest = arch_number(other);
    if (!nearest || texts_contain(known, machine_code)) {
        texts_add(accepted, arch);
        return;
    }
    /* Machine code runs only on GPUs of the same major version. */
    bool needs_ptx = arch_is_ptx(arch) || nearest / 10 != arch_number(arch) / 10;
    texts_addf(accepted, "%s_%d", needs_ptx ? "compute" : "sm", nearest);
}

char *arch_list_for_torch(const Python *python, const Toolkit *toolkit, const Texts *archs)
{
    g_autoptr(Texts) known = torch_archs(python);
    g_autoptr(Texts) accepted = known ? texts_new() : without_suffixes(archs, "a");
    if (known)
        FOR_EACH (const char, arch, archs)
            add_nearest(accepted, arch, known, toolkit);
    return archs_for_torch(accepted);
}
