#include "detect/shell/names.h"

#include "detect/sys/suggest.h"

/* A name of this length may have two typing mistakes, and a shorter one only one. */
enum { LONG_NAME = 14 };

static const char *const *const variables[] = {
    [ROLE_ROOT] = STRINGS("CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "CUDAToolkit_ROOT",
                          "CUDA_TOOLKIT_ROOT_DIR", "CUDA_INSTALL_PATH"),
    [ROLE_FOLDER] = STRINGS("CUDA_DIR", "CUDA_INC_DIR", "CUDA_BIN_PATH", "CUDA_LIB_PATH"),
    [ROLE_SEARCH] = STRINGS("PATH", "LD_LIBRARY_PATH", "LD_PRELOAD", "DYLD_LIBRARY_PATH",
                            "LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"),
    [ROLE_PROGRAM] = STRINGS("CUDACXX", "CUDAHOSTCXX", "NVCC_CCBIN"),
    [ROLE_FLAGS] = STRINGS("NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "PYCUDA_DEFAULT_NVCC_FLAGS",
                           "CUDAFLAGS"),
    [ROLE_OTHER] = STRINGS("CUDA_VISIBLE_DEVICES", "NVIDIA_VISIBLE_DEVICES", "CUDA_DEVICE",
                           "CUDA_DEVICE_ORDER", "CUDA_LAUNCH_BLOCKING", "CUDA_MODULE_LOADING",
                           "CUDA_CACHE_DISABLE", "CUDA_CACHE_MAXSIZE", "CUDA_FORCE_PTX_JIT",
                           "PYCUDA_DISABLE_CACHE", "NVIDIA_DRIVER_CAPABILITIES", "CUDAARCHS",
                           "TORCH_CUDA_ARCH_LIST"),
};

/* These look like misspellings of the names above, but other programs read them. */
static const char lookalikes[] =
    " CUDAHOME CUDAPATH CUDAROOT CUDA_ARCH CUDA_ARCHS CUDAARCH CUDA_FLAGS CUDA_CFLAGS CUDACFLAGS"
    " CUDA_DEVICES CUDA_CXX CUDA_CC CUDAHOSTCC CUDA_HOST_CXX CUDA_INCDIR CUDA_INC_PATH CUDA_LIBPATH"
    " CUDA_TOOLKIT_ROOT CUDATOOLKIT_ROOT CUDAToolkit_ROOT_DIR MANPATH FPATH GOPATH CDPATH"
    " HIP_VISIBLE_DEVICES MLU_VISIBLE_DEVICES MUSA_VISIBLE_DEVICES TORCH_MUSA_ARCH_LIST"
    " MUSA_LAUNCH_BLOCKING ";

Role variable_role(const char *name)
{
    for (Role role = ROLE_ROOT; name && role <= ROLE_OTHER; role++)
        if (g_strv_contains(variables[role], name))
            return role;
    return ROLE_NONE;
}

bool variable_is_cuda(const char *name)
{
    Role role = variable_role(name);
    return role != ROLE_NONE && role != ROLE_SEARCH;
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
        for (Role role = ROLE_ROOT; role <= ROLE_OTHER; role++)
            for (const char *const *known = variables[role]; *known; known++)
                if ((edits < 2 || strlen(*known) >= LONG_NAME) && within_edits(name, *known, edits))
                    return *known;
    return NULL;
}
