#include "detect/shell/names.h"

#include "detect/sys/list.h"

enum { LONGEST_NAME = 32, LONG_NAME = 12 };

static const struct {
    const char *name;
    const char *role;
} variables[] = {
    {"CUDA_HOME", "root"},
    {"CUDA_PATH", "root"},
    {"CUDA_ROOT", "root"},
    {"CUDAToolkit_ROOT", "root"},
    {"CUDA_TOOLKIT_ROOT_DIR", "root"},
    {"CUDA_INSTALL_PATH", "root"},
    {"CUDA_DIR", "folder"},
    {"CUDA_INC_DIR", "folder"},
    {"CUDA_BIN_PATH", "folder"},
    {"CUDA_LIB_PATH", "folder"},
    {"PATH", "search"},
    {"LD_LIBRARY_PATH", "search"},
    {"LD_PRELOAD", "search"},
    {"DYLD_LIBRARY_PATH", "search"},
    {"LIBRARY_PATH", "search"},
    {"CPATH", "search"},
    {"C_INCLUDE_PATH", "search"},
    {"CPLUS_INCLUDE_PATH", "search"},
    {"CUDACXX", "program"},
    {"CUDAHOSTCXX", "program"},
    {"NVCC_CCBIN", "program"},
    {"NVCC_PREPEND_FLAGS", "flags"},
    {"NVCC_APPEND_FLAGS", "flags"},
    {"PYCUDA_DEFAULT_NVCC_FLAGS", "flags"},
    {"CUDAFLAGS", "flags"},
    {"CUDA_VISIBLE_DEVICES", "other"},
    {"NVIDIA_VISIBLE_DEVICES", "other"},
    {"CUDA_DEVICE", "other"},
    {"CUDA_DEVICE_ORDER", "other"},
    {"CUDA_LAUNCH_BLOCKING", "other"},
    {"CUDA_MODULE_LOADING", "other"},
    {"CUDA_CACHE_DISABLE", "other"},
    {"CUDA_CACHE_MAXSIZE", "other"},
    {"CUDA_FORCE_PTX_JIT", "other"},
    {"PYCUDA_DISABLE_CACHE", "other"},
    {"NVIDIA_DRIVER_CAPABILITIES", "other"},
    {"CUDAARCHS", "other"},
    {"TORCH_CUDA_ARCH_LIST", "other"},
};

/* Close to one of the above, but read by other programs. */
static const char lookalikes[] =
    " CUDAHOME CUDAPATH CUDAROOT CUDA_ARCH CUDA_ARCHS CUDAARCH CUDA_FLAGS CUDA_CFLAGS CUDACFLAGS"
    " CUDA_DEVICES CUDA_CXX CUDA_CC CUDAHOSTCC CUDA_HOST_CXX CUDA_INCDIR CUDA_INC_PATH CUDA_LIBPATH"
    " CUDA_TOOLKIT_ROOT CUDATOOLKIT_ROOT CUDAToolkit_ROOT_DIR MANPATH FPATH GOPATH CDPATH"
    " HIP_VISIBLE_DEVICES MLU_VISIBLE_DEVICES MUSA_VISIBLE_DEVICES TORCH_MUSA_ARCH_LIST"
    " MUSA_LAUNCH_BLOCKING ";

/* Too far off for a slip of the finger. */
static const char *const misremembered[][2] = {
    {"^LD_(LIBS?|LIBRARY|LIBRARIES|PATH|LIBRARY_DIRS?|(LIBS?|LIBRARIES|LOAD)_PATHS?)$",
     "LD_LIBRARY_PATH"},
    {"^(CUDA_VISIBLE(_GPUS?|_CARDS?)?|CUDA_(AVAILABLE|VISUAL|VIS)_DEVICES?)$",
     "CUDA_VISIBLE_DEVICES"},
};

const char *variable_role(const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(variables); i++)
        if (text_equal(variables[i].name, name))
            return variables[i].role;
    return NULL;
}

bool variable_is_cuda(const char *name)
{
    const char *role = variable_role(name);
    return role && !text_equal(role, "search");
}

/* Its letters and digits in upper case. */
static int squeeze(const char *name, char letters[LONGEST_NAME])
{
    int length = 0;
    for (; *name && length < LONGEST_NAME - 1; name++)
        if (g_ascii_isalnum(*name))
            letters[length++] = g_ascii_toupper(*name);
    letters[length] = '\0';
    return length;
}

/* Whether so many insertions, deletions, changes and swaps turn `a` into `b`. */
static bool within_slips(const char *a, const char *b, int slips)
{
    for (; *a && *a == *b; a++)
        b++;
    if (!*a || !*b)
        return (int)(strlen(a) + strlen(b)) <= slips;
    return slips-- > 0 && (within_slips(a + 1, b, slips) || within_slips(a, b + 1, slips) ||
                           within_slips(a + 1, b + 1, slips) ||
                           (a[0] == b[1] && a[1] == b[0] && within_slips(a + 2, b + 2, slips)));
}

bool word_misspells(const char *typed, const char *word)
{
    return !text_equal(typed, word) && within_slips(typed, word, 1);
}

/* As in CUDA_DEVICES_VISIBLE. */
static bool has_same_letters(const char *a, const char *b)
{
    int counts[UCHAR_MAX + 1] = {0};
    for (const char *at = a; *at; at++)
        counts[(guchar)*at]++;
    for (const char *at = b; *at; at++)
        if (--counts[(guchar)*at] < 0)
            return false;
    return strlen(a) == strlen(b);
}

/* A digit, as in CUDA9_HOME, or a leading underscore marks a variable of the user's own.
 * Not so a digit among letters, as in CUDA_H0ME. */
static bool is_deliberate(const char *name)
{
    g_autofree char *word = g_strconcat(" ", name, " ", NULL);
    return variable_role(name) || strstr(lookalikes, word) || *name == '_' ||
           (strpbrk(name, G_CSET_DIGITS) && !text_matches(name, "^\\D*[A-Z][01][A-Z]\\D*$"));
}

const char *variable_meant(const char *name)
{
    if (is_deliberate(name))
        return NULL;
    bool may_be_ours = g_str_has_prefix(name, "LD_") || g_str_has_prefix(name, "CUDA_");
    for (gsize i = 0; may_be_ours && i < G_N_ELEMENTS(misremembered); i++)
        if (text_matches(name, misremembered[i][0]))
            return misremembered[i][1];
    char typed[LONGEST_NAME], known[LONGEST_NAME];
    squeeze(name, typed);
    for (int slips = 0; slips <= 2; slips++)
        for (gsize i = 0; i < G_N_ELEMENTS(variables); i++) {
            int allowed = squeeze(variables[i].name, known) < LONG_NAME ? 1 : 2;
            if (slips <= allowed && (within_slips(typed, known, slips) ||
                                     (slips == 2 && has_same_letters(typed, known))))
                return variables[i].name;
        }
    return NULL;
}
