#include "wizard/output/render.h"

#include "wizard/output/disk.h"
#include "wizard/output/generated.h"
#include "wizard/text/template.h"

#include <sys/stat.h>

#define EXPORTS "templates/exports/"
#define EMIT "templates/emit/"

/* The files in the set-up's own folder. */
static const struct {
    Generated file;
    const char *only_if; /* a flag among the values, or a name that --emit takes */
    bool staged;         /* a compile needs it */
} own_files[] = {
    {.file = {"siteconf.py", SITECONF_TEMPLATE, "python", "PyCUDA's build settings",
              GENERATED_CORE}},
    {.file = {"bin/nvcc", EXPORTS "nvcc.in", "sh", "nvcc with your choices", GENERATED_LAUNCHER},
     .staged = true},
    {.file = {"env.sh", EXPORTS "env.sh.in", "sh", "exports for sh, bash, zsh", GENERATED_CORE},
     .staged = true},
    {.file = {"env.fish", EXPORTS "env.fish.in", "sh", "exports for fish", GENERATED_CORE}},
    {.file = {"env.csh", EXPORTS "env.csh.in", "sh", "exports for csh, tcsh", GENERATED_CORE}},
    {.file = {"overlay/bits/mathcalls.h", "templates/overlay/mathcalls.h", "c",
              "fixes a glibc conflict", GENERATED_OPTIONAL},
     .only_if = "has_overlay",
     .staged = true},
    {.file = {"compat/surface_functions.h", "templates/pycuda/surface_functions.h", "c",
              "a header PyCUDA needs", GENERATED_OPTIONAL},
     .only_if = "has_compat",
     .staged = true},
    {.file = {"setup.yaml", "templates/setup.yaml.in", "yaml", "your answers", GENERATED_CORE}},
    {.file = {"toolchain.cmake", EMIT "toolchain.cmake.in", "sh", "for cmake --toolchain",
              GENERATED_OPTIONAL},
     .only_if = "cmake"},
    {.file = {"cuda.mk", EMIT "cuda.mk.in", "sh", "to include in a Makefile", GENERATED_OPTIONAL},
     .only_if = "make"},
    {.file = {"cabal.project.local", EMIT "cabal.project.in", NULL, "for a cabal project",
              GENERATED_OPTIONAL},
     .only_if = "cabal"},
};

static const Generated pip_defaults = {".aksetup-defaults.py", "templates/pycuda/defaults.py.in",
                                       "python", "tells pip where CUDA is", GENERATED_BLOCK};

static bool is_wanted(const char *only_if, const json_t *values)
{
    return !only_if || json_is_true(json_object_get(values, only_if));
}

bool render_staged(const Toolkit *toolkit, const Choice *choice, const char *dir, GError **error)
{
    g_autoptr(json_t) values = setup_values(toolkit, choice, dir, NULL, error);
    if (!values)
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(own_files); i++) {
        const Generated *file = &own_files[i].file;
        if (!own_files[i].staged || !is_wanted(own_files[i].only_if, values))
            continue;
        g_autofree char *path = path_join(dir, file->name);
        g_autofree char *text = template_render(file->template, values, error);
        if (!text || !disk_write(path, text, error))
            return false;
        if (file->kind == GENERATED_LAUNCHER)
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
    for (size_t i = 0; i < G_N_ELEMENTS(own_files); i++) {
        const char *only_if = own_files[i].only_if;
        bool wanted = is_wanted(only_if, values) || texts_contain(extras, only_if);
        if (!generate(&rendering, &own_files[i].file, places->config, wanted, error))
            return false;
    }
    return (places->self_contained ||
            generate(&rendering, &pip_defaults, host->home, choice->python, error)) &&
           generate_extras(&rendering, machine, machine_python(machine, choice->python), extras,
                           error);
}
