#include "detect/shell/names.h"

#include "detect/sys/list.h"
#include "detect/sys/suggest.h"

/* A name of this length may have two typing mistakes, and a shorter one only one. */
enum { LONG_NAME = 14 };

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

/* These look like misspellings of the names above, but other programs read them. */
static const char lookalikes[] =
    " CUDAHOME CUDAPATH CUDAROOT CUDA_ARCH CUDA_ARCHS CUDAARCH CUDA_FLAGS CUDA_CFLAGS CUDACFLAGS"
    " CUDA_DEVICES CUDA_CXX CUDA_CC CUDAHOSTCC CUDA_HOST_CXX CUDA_INCDIR CUDA_INC_PATH CUDA_LIBPATH"
    " CUDA_TOOLKIT_ROOT CUDATOOLKIT_ROOT CUDAToolkit_ROOT_DIR MANPATH FPATH GOPATH CDPATH"
    " HIP_VISIBLE_DEVICES MLU_VISIBLE_DEVICES MUSA_VISIBLE_DEVICES TORCH_MUSA_ARCH_LIST"
    " MUSA_LAUNCH_BLOCKING ";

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

bool variable_lists_archs(const char *name)
{
    return text_equal(name, "CUDAARCHS") || text_equal(name, "TORCH_CUDA_ARCH_LIST");
}

/* A digit, as in CUDA9_HOME, or a leading underscore shows that the user made up the name. */
static bool is_deliberate(const char *name)
{
    g_autofree char *word = g_strconcat(" ", name, " ", NULL);
    return variable_role(name) || strstr(lookalikes, word) || *name == '_' ||
           strpbrk(name, G_CSET_DIGITS);
}

const char *variable_meant(const char *name)
{
    if (is_deliberate(name))
        return NULL;
    for (int edits = 0; edits <= 2; edits++)
        for (gsize i = 0; i < G_N_ELEMENTS(variables); i++)
            if ((edits < 2 || strlen(variables[i].name) >= LONG_NAME) &&
                within_edits(name, variables[i].name, edits))
                return variables[i].name;
    return NULL;
}
