#include "wizard/output/render.h"

#include "wizard/output/disk.h"
#include "wizard/output/generated.h"
#include "wizard/text/template.h"

#include <sys/stat.h>

#define EXPORTS "templates/exports/"
#define EMIT "templates/emit/"

/* The files in the set-up's own folder. */
static const Generated own_files[] = {
    {"siteconf.py", SITECONF_TEMPLATE, "PyCUDA's build settings", .language = "python"},
    {"bin/nvcc", EXPORTS "nvcc.in", "nvcc with your choices", "sh", .staged = true,
     .executable = true},
    {"env.sh", EXPORTS "env.sh.in", "exports for sh, bash, zsh", "sh", .staged = true},
    {"env.fish", EXPORTS "env.fish.in", "exports for fish", .language = "sh"},
    {"env.csh", EXPORTS "env.csh.in", "exports for csh, tcsh", .language = "sh"},
    {"overlay/bits/mathcalls.h", "templates/overlay/mathcalls.h", "fixes a glibc conflict", "c",
     .only_if = "has_overlay", .staged = true},
    {"compat/surface_functions.h", "templates/pycuda/surface_functions.h", "a header PyCUDA needs",
     "c", .only_if = "has_compat", .staged = true},
    {"setup.yaml", "templates/setup.yaml.in", "your answers", .language = "yaml"},
    {"toolchain.cmake", EMIT "toolchain.cmake.in", "for cmake --toolchain", "sh",
     .only_if = "cmake"},
    {"cuda.mk", EMIT "cuda.mk.in", "to include in a Makefile", "sh", .only_if = "make"},
    {"cabal.project.local", EMIT "cabal.project.in", "for a cabal project", .only_if = "cabal"},
};

static const Generated pip_defaults = {".aksetup-defaults.py", "templates/pycuda/defaults.py.in",
                                       "tells pip where CUDA is", "python", .is_block = true};

static bool is_wanted(const char *only_if, const json_t *values)
{
    return !only_if || json_is_true(json_object_get(values, only_if));
}

bool render_staged(const Toolkit *toolkit, const Choice *choice, const char *dir, GError **error)
{
    g_autoptr(json_t) values = setup_values(toolkit, choice, dir, NULL, error);
    if (!values)
        return false;
    for (const Generated *file = own_files; file < own_files + G_N_ELEMENTS(own_files); file++) {
        if (!file->staged || !is_wanted(file->only_if, values))
            continue;
        g_autofree char *path = path_join(dir, file->name);
        g_autofree char *text = template_render(file->template, values, error);
        if (!text || !disk_write(path, text, error))
            return false;
        if (file->executable)
            chmod(path, 0700);
    }
    return true;
}

bool render_setup(const Host *host, const Machine *machine, const Setup *setup,
                  const Places *places, GPtrArray *changes, GError **error)
{
    g_autoptr(GError) unreadable = NULL;
    g_autoptr(Setup) earlier = setup_load(places, &unreadable);
    if (unreadable)
        return fail(error, unreadable->code, "%s", unreadable->message);
    const Choice *choice = setup->choice;
    g_autoptr(json_t) values = setup_values(machine_toolkit(machine, choice->cuda), choice,
                                            places->config, places->name, error);
    if (!values || !siteconf_values(values, machine, choice, NULL, NULL, error))
        return false;
    g_autofree char *tag = g_strconcat("cudawiz", places->name ? "-" : NULL, places->name, NULL);
    values_set(values, "tag", tag);
    values_set_list(values, "emit", setup->emit);

    Rendering rendering = {host, places, values, tag, earlier, changes};
    g_autoptr(Texts) extras = emit_usable(&rendering, machine, setup, error);
    if (!extras)
        return false;
    for (const Generated *file = own_files; file < own_files + G_N_ELEMENTS(own_files); file++) {
        bool wanted = is_wanted(file->only_if, values) || texts_contain(extras, file->only_if);
        if (!generate(&rendering, file, places->config, wanted, error))
            return false;
    }
    return (places->self_contained ||
            generate(&rendering, &pip_defaults, host->home, choice->python, error)) &&
           generate_extras(&rendering, machine, machine_python(machine, choice->python), extras,
                           error);
}
