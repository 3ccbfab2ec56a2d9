#include "wizard/output/values.h"

#include "detect/sys/error.h"
#include "detect/sys/version.h"
#include "wizard/model/archs.h"
#include "wizard/text/template.h"

#include <string.h>

static void set_path(json_t *values, const char *name, const char *dir, const char *below)
{
    g_autofree char *path = path_join(dir, below);
    values_set(values, name, path);
}

static void add_variable(json_t *variables, const char *name, const char *value)
{
    if (value && *value)
        json_array_append_new(variables, values_of("name", name, "value", value, NULL));
}

/* The same names for every set-up, so that loading one replaces all that another has set. */
static json_t *variables_of(const Toolkit *toolkit, const Choice *choice)
{
    g_autofree char *cmake = archs_for_cmake(choice->archs);
    g_autofree char *torch = archs_for_torch(choice->archs);
    json_t *variables = json_array();
    add_variable(variables, "CUDA_HOME", toolkit->root);
    add_variable(variables, "CUDA_PATH", toolkit->root);
    /* PyCUDA would look for the device runtime beside the launcher. */
    add_variable(variables, "CUDA_ROOT", toolkit->root);
    add_variable(variables, "CUDAARCHS", cmake);
    /* PyTorch would take headers and nvcc from fixed places under CUDA_HOME. */
    add_variable(variables, "CUDA_INC_PATH", toolkit->include_dir);
    add_variable(variables, "PYTORCH_NVCC", "nvcc");
    add_variable(variables, "TORCH_CUDA_ARCH_LIST", torch);
    return variables;
}

static bool is_plain(const char *path)
{
    return !path[strspn(path, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "/._+-@")];
}

static Texts *standing_flags(const Toolkit *toolkit)
{
    Texts *flags = texts_new();
    if (version_at_least(toolkit->version, "8"))
        texts_add(flags, "-Wno-deprecated-gpu-targets");
    /* A wheel's nvcc looks in lib64, and its libraries are in lib. */
    if (text_equal(toolkit->layout, "wheel") && toolkit->lib_dir)
        texts_addf(flags, "-L%s", toolkit->lib_dir);
    /* So that programs find cuBLAS and the like without LD_LIBRARY_PATH. nvcc hands the linker's
     * options to a shell as they are, so only a plain name is safe. */
    if (toolkit->lib_dir && !text_equal(toolkit->layout, "debian") && is_plain(toolkit->lib_dir))
        texts_addf(flags, "-Xlinker=-rpath,%s", toolkit->lib_dir);
    return flags;
}

/* nvcc starts its stages through a shell, with these paths between double quotes. */
static bool nvcc_can_take(const char *path, GError **error)
{
    const char *found = strpbrk(path, "$`\"\\");
    return !found || fail(error, ERROR_INPUT,
                          "nvcc cannot work with %s, because that path contains %c. Move it to a "
                          "folder with a plainer name.",
                          path, *found);
}

static bool check_paths(const Toolkit *toolkit, const Choice *choice, const char *dir,
                        GError **error)
{
    if (!toolkit || !toolkit->nvcc || !choice->cxx)
        return fail(error, ERROR_FAILED,
                    "A set-up needs a CUDA toolkit with nvcc, and a compiler.");
    if (strchr(dir, ':'))
        return fail(error, ERROR_INPUT,
                    "%s cannot go on PATH, because it contains a colon. Choose another folder with "
                    "--output or XDG_CONFIG_HOME.",
                    dir);
    return nvcc_can_take(toolkit->nvcc, error) && nvcc_can_take(choice->cxx, error);
}

json_t *setup_values(const Toolkit *toolkit, const Choice *choice, const char *dir,
                     const char *name, GError **error)
{
    if (!check_paths(toolkit, choice, dir, error))
        return NULL;
    g_autofree char *cmake_archs = archs_for_cmake(choice->archs);
    json_t *values = record_to_json(choice);
    json_object_set_new(values, "toolkit", record_to_json(toolkit));
    values_set(values, "nvcc", toolkit->nvcc);
    values_set(values, "version", toolkit->version);
    values_set(values, "setup", name ?: "default");
    values_set(values, "dir", dir);
    g_autofree char *above_headers = g_path_get_dirname(toolkit->include_dir ?: toolkit->root);
    values_set(values, "above_headers", above_headers);
    set_path(values, "bin", dir, "bin");
    set_path(values, "launcher", dir, "bin/nvcc");
    set_path(values, "env_sh", dir, "env.sh");
    set_path(values, "env_fish", dir, "env.fish");
    set_path(values, "env_csh", dir, "env.csh");
    set_path(values, "overlay_dir", dir, "overlay");
    set_path(values, "compat_dir", dir, "compat");
    values_set_flag(values, "has_overlay", choice->overlay->len > 0);
    values_set_flag(values, "has_compat", version_at_least(toolkit->version, "13"));
    json_object_set_new(values, "variables", variables_of(toolkit, choice));

    g_autoptr(Texts) arch_flags = archs_nvcc_flags(choice->archs);
    g_autoptr(Texts) nvcc_flags = standing_flags(toolkit);
    g_autoptr(Texts) cmake_list = texts_split(cmake_archs, ";");
    values_set_list(values, "cmake_archs", cmake_list);
    values_set_list(values, "arch_flags", arch_flags);
    values_set_list(values, "nvcc_flags", nvcc_flags);

    g_autofree char *repair = g_strconcat("cudawiz repair", name ? " --use " : NULL, name, NULL);
    g_autofree char *gone =
        g_strconcat("cudawiz: your CUDA toolkit or its compiler is gone. Run: ", repair, NULL);
    values_set(values, "repair", repair);
    values_set(values, "gone", gone);
    return values;
}
