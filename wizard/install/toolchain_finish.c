#include "wizard/install/toolchain_finish.h"

#include "detect/sys/process.h"
#include "detect/sys/version.h"
#include "wizard/install/unfinished.h"
#include "wizard/install/wheels.h"

#include <unistd.h>

#define WHEELS_ROOT "lib/python*/site-packages/nvidia/cu[0-9]*"

const Compiler *usable_compiler(const Machine *machine, int max_gcc)
{
    FOR_EACH (const Compiler, compiler, machine->compilers) {
        bool too_new = max_gcc && text_equal(compiler->family, "gcc") &&
                       version_part(compiler->version, 0) > max_gcc;
        if (!compiler->broken && !compiler->not_run && !compiler->lacks_cxx && !too_new)
            return compiler;
    }
    return NULL;
}

char *toolchain_find_in(const char *prefix, Part part, const char *source, GError **error)
{
    bool is_wheels = text_equal(source, "wheels");
    const char *pattern = part == PART_COMPILER ? "bin/*-conda-linux-gnu-g++"
                          : is_wheels           ? WHEELS_ROOT
                                                : "bin/nvcc";
    g_autoptr(Texts) found = dir_glob(prefix, pattern);
    if (found->len > 0)
        return g_strdup(part == PART_TOOLKIT && !is_wheels ? prefix : found->pdata[0]);
    fail(error, ERROR_FAILED, "The installer finished, but left no %s in %s.", pattern, prefix);
    return NULL;
}

/* Links the programs of the conda environment `dir` into the toolkit, unless they are in its bin
 * folder already. conda-forge has no Nsight Systems, but Nsight Compute includes its nsys. */
static bool link_programs(const char *dir, const char *root, GError **error)
{
    const char *const *patterns =
        ARGV("nsight-compute*/host/target-linux-*/nsys", "nsight-compute*/ncu-ui",
             "nsight-compute*/ncu", "bin/cuda-gdb*", "bin/compute-sanitizer");
    for (; *patterns; patterns++) {
        g_autoptr(Texts) programs = dir_glob(dir, *patterns);
        FOR_EACH (const char, program, programs) {
            g_autofree char *link = path_join(root, "bin", strrchr(program, '/'));
            /* The wheel's compute-sanitizer does not work. */
            if (!text_equal(dir, root) && !path_same_file(program, link))
                unlink(link);
            if (!installer_link(program, link, error))
                return false;
        }
    }
    return true;
}

static bool link_tools(const char *prefix, const char *root, GError **error)
{
    g_autoptr(Texts) dirs = dir_glob(prefix, WHEELS_CONDA_TOOLS "/*");
    texts_add(dirs, root);
    FOR_EACH (const char, dir, dirs)
        if ((text_equal(dir, root) || !path_is_unfinished(dir)) && !link_programs(dir, root, error))
            return false;
    return true;
}

/* PyCUDA looks for the device runtime in lib64, which only NVIDIA's own installers make. */
static bool complete_toolkit(const Run *run, const char *root, GError **error)
{
    g_autoptr(Texts) of_target = dir_glob(root, "targets/*/lib");
    g_autofree char *lib64 = path_join(root, "lib64");
    const Compiler *compiler = usable_compiler(run->installer->subject.machine, 0);
    return installer_link(of_target->len ? of_target->pdata[0] : "lib", lib64, error) &&
           (!run->action->pip ||
            wheels_complete(run, root, compiler ? compiler->path : "cc", error)) &&
           link_tools(run->action->prefix, root, error);
}

bool toolchain_finish(Run *run, const Job *job G_GNUC_UNUSED, GError **error)
{
    const Installer *installer = run->installer;
    Action *action = run->action;
    g_autofree char *path = toolchain_find_in(action->prefix, action->part, action->source, error);
    if (!path || (action->part == PART_TOOLKIT && !complete_toolkit(run, path, error)))
        return false;
    g_autoptr(Machine) machine = record_new(&machine_type);
    text_set(&action->result,
             part_adopt(machine, installer->host, action->part, path, installer->task, error));
    return action->result;
}
