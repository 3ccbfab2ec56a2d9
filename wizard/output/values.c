/* The values that the templates are filled with. */
#include "detect/sys/error.h"
#include "detect/sys/process.h"
#include "detect/sys/version.h"
#include "wizard/model/archs.h"
#include "wizard/output/arch_lists.h"
#include "wizard/output/generated.h"
#include "wizard/output/root.h"
#include "wizard/text/template.h"

#include <string.h>

#define SHELL_SPECIAL "[\\s*?['\"$`\\\\;#]"

static void add_variable(json_t *variables, const char *name, const char *value)
{
    if (value && *value)
        json_array_append_new(variables, values_of("name", name, "value", value, NULL));
}

/* A variable that keeps the user's own value. Its marker, a second variable, shows which is ours.
 */
static void add_default(json_t *variables, const char *name, const char *value)
{
    g_autofree char *marker = g_strconcat("CUDAWIZ_", name, NULL);
    if (*value)
        json_array_append_new(variables,
                              values_of("name", name, "value", value, "marker", marker, NULL));
    add_variable(variables, marker, value);
}

/* Builds use CUDA_HOME without quotes. If the set-up's folder has a space or a similar character
 * in its path, a toolkit that is already in NVIDIA's layout is named directly. */
static char *home_of(const Toolkit *toolkit, const char *dir, bool shared)
{
    bool direct = text_matches(dir, SHELL_SPECIAL) && !text_matches(toolkit->root, SHELL_SPECIAL) &&
                  g_strv_contains(ARGV("nvidia", "arch"), toolkit->layout);
    return direct ? g_strdup(toolkit->root) : root_dir(dir, shared);
}

static void set_clangd_flags(json_t *values, const char *root, const char *dir, const char *cxx)
{
    g_autoptr(Texts) flags = texts_new();
    texts_addf(flags, "--cuda-path=%s", root);
    texts_addf(flags, "-isystem%s/include/cccl", root);
    texts_addf(flags, "-idirafter%s/compat/clang", dir);
    /* If conda's g++ is the only one, clang needs its C and C++ headers. */
    g_autofree char *target = text_capture(cxx, "/([^/]+-conda-linux-gnu)-g\\+\\+\\z");
    g_autofree char *prefix = g_canonicalize_filename("../..", cxx);
    if (target && json_is_true(json_object_get(values, "wraps_compiler"))) {
        texts_addf(flags, "--target=%s", target);
        texts_addf(flags, "--gcc-toolchain=%s", prefix);
        texts_addf(flags, "--sysroot=%s/%s/sysroot", prefix, target);
    }
    values_set_list(values, "clangd_flags", flags);
}

void exports_values(json_t *values, const Host *host, const Toolkit *toolkit, const Python *python,
                    const Choice *choice, const char *dir, bool shared)
{
    g_autofree char *root = home_of(toolkit, dir, shared);
    g_autofree char *include = path_join(root, "include");
    g_autofree char *wrappers = path_join(dir, "wrappers");
    g_autofree char *cmake_archs = arch_list_for_cmake(host, choice->archs);
    g_autofree char *torch_archs = arch_list_for_torch(python, toolkit, choice->archs);
    /* The same names for every set-up, so that loading one replaces all that another has set. */
    json_t *variables = json_array();
    add_variable(variables, "CUDA_HOME", root);
    add_variable(variables, "CUDA_PATH", root);
    add_variable(variables, "CUDA_ROOT", root);
    add_variable(variables, "CUDA_INC_PATH", include);
    add_default(variables, "COMPILER_PATH", wrappers);
    add_default(variables, "CUDAARCHS", cmake_archs);
    add_default(variables, "PYTORCH_NVCC", "nvcc");
    add_default(variables, "TORCH_CUDA_ARCH_LIST", torch_archs);
    json_object_set_new(values, "variables", variables);
    values_set(values, "root", root);
    values_set(values, "cmake_archs", cmake_archs);
    root_values(values, host, toolkit, choice->cxx, dir, shared);
    set_clangd_flags(values, root, dir, choice->cxx);
}

static void set_launcher_values(json_t *values, const Toolkit *toolkit, const Texts *archs)
{
    g_autoptr(Texts) arch_flags = archs_nvcc_flags(archs);
    values_set_list(values, "arch_flags", arch_flags);
    values_set(values, "oldest_arch", archs->len ? strchr(archs->pdata[0], '_') + 1 : NULL);
    values_set_flag(values, "warns_of_old_gpus", version_at_least(toolkit->version, "8"));
    values_set_flag(values, "reads_ccbin_variable", version_at_least(toolkit->version, "12.5"));
    /* A wheel's nvcc looks in lib64, but its libraries are in lib. */
    values_set_flag(values, "is_wheel", text_equal(toolkit->layout, "wheel"));
    const char *lib = toolkit->lib_dir;
    /* nvcc passes the linker's options to a shell without quoting, so only a plain name is safe. */
    if (lib && !text_equal(toolkit->layout, "debian") && text_matches(lib, "\\A[\\w/.+@-]+\\z"))
        values_set(values, "run_path", lib);
}

/* nvcc runs its stages through a shell, and puts these paths between double quotes. */
static bool nvcc_can_take(const char *path, GError **error)
{
    const char *found = strpbrk(path, "$`\"\\");
    return !found || fail(error, ERROR_INPUT,
                          "nvcc cannot work with %s, because that path contains the character %c. "
                          "Move it to a folder without that character.",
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
    json_t *values = record_to_json(choice);
    json_object_set_new(values, "toolkit", record_to_json(toolkit));
    values_set(values, "nvcc", toolkit->nvcc);
    values_set(values, "version", toolkit->version);
    values_set(values, "setup", name ?: "default");
    values_set(values, "dir", dir);
    g_autofree char *above_headers = g_path_get_dirname(toolkit->include_dir ?: toolkit->root);
    values_set(values, "above_headers", above_headers);
    static const char *const paths[][2] = {{"bin", "bin"},          {"launcher", "bin/nvcc"},
                                           {"env_sh", "env.sh"},    {"env_fish", "env.fish"},
                                           {"env_csh", "env.csh"},  {"overlay_dir", "overlay"},
                                           {"compat_dir", "compat"}};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *path = path_join(dir, paths[i][1]);
        values_set(values, paths[i][0], path);
    }
    values_set_flag(values, "has_overlay", choice->overlay->len > 0);
    values_set_flag(values, "has_compat", version_at_least(toolkit->version, "13"));
    set_launcher_values(values, toolkit, choice->archs);
    /* For sh -c, with the launcher and the real nvcc as arguments: is another nvcc first on PATH?
     */
    values_set(
        values, "other_nvcc_test",
        "first=$(command -v nvcc) && ! [ \"$first\" -ef \"$0\" ] && ! [ \"$first\" -ef \"$1\" ]");

    g_autofree char *repair = g_strconcat("cudawiz repair", name ? " --use " : NULL, name, NULL);
    values_set(values, "repair", repair);
    return values;
}
