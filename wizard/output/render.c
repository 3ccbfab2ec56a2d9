#include "wizard/output/render.h"

#include "wizard/output/disk.h"
#include "wizard/output/generated.h"
#include "wizard/output/links.h"
#include "wizard/output/root.h"
#include "wizard/text/template.h"

#include <sys/stat.h>

#define EXPORTS "templates/exports/"
#define EMIT "templates/emit/"

/* The files in the set-up's own folder. */
static const Generated own_files[] = {
    {"siteconf.py", SITECONF_TEMPLATE, "PyCUDA's build settings", .language = "python"},
    {"bin/nvcc", EXPORTS "nvcc.in", "nvcc with your choices", "sh", .staged = true,
     .executable = true},
    {ROOT_LIST, EXPORTS "links.txt.in", "links to the toolkit", .staged = true,
     .lists_links = true},
    {"wrappers/linker", EXPORTS "linker.in", "lets programs find CUDA", "sh",
     .only_if = "wraps_linker", .staged = true, .executable = true},
    {"wrappers/compiler", EXPORTS "compiler.in", "your compiler as g++", "sh",
     .only_if = "wraps_compiler", .staged = true, .executable = true},
    {"env.sh", EXPORTS "env.sh.in", "exports for sh, bash, zsh", "sh", .staged = true},
    {"switch.sh", EXPORTS "switch.sh.in", "part of env.sh", "sh", .staged = true},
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
    {"compat/clang/texture_fetch_functions.h", EMIT "empty.h", "for clangd", "c",
     .only_if = "clangd"},
    {"compat/clang/curand_mtgp32_kernel.h", EMIT "empty.h", "for clangd", "c", .only_if = "clangd"},
    {"cabal.project.local", EMIT "cabal.project.in", "for a cabal project", .only_if = "cabal"},
};

static const Generated pip_defaults = {".aksetup-defaults.py", "templates/pycuda/defaults.py.in",
                                       "tells pip where CUDA is", "python", .is_block = true};

static bool is_wanted(const char *only_if, const json_t *values)
{
    return !only_if || json_is_true(json_object_get(values, only_if));
}

bool render_staged(const Host *host, const Toolkit *toolkit, const Choice *choice, const char *dir,
                   GError **error)
{
    g_autoptr(json_t) values = setup_values(toolkit, choice, dir, NULL, error);
    if (!values)
        return false;
    exports_values(values, host, toolkit, NULL, choice, dir, false);
    for (const Generated *file = own_files; file < own_files + G_N_ELEMENTS(own_files); file++) {
        if (!file->staged || !is_wanted(file->only_if, values))
            continue;
        g_autofree char *path = path_join(dir, file->name);
        g_autofree char *text = template_render(file->template, values, error);
        g_autofree char *old = file->lists_links ? file_read(path) : NULL;
        if (!text || !disk_write(path, text, error) ||
            (file->lists_links && !links_update(path, old, text, error)))
            return false;
        if (file->executable)
            chmod(path, 0700);
    }
    return true;
}

static const Python *default_python(const Machine *machine)
{
    FOR_EACH (const Python, python, machine->pythons)
        if (python->is_default)
            return python;
    return NULL;
}

bool render_setup(const Host *host, const Machine *machine, const Setup *setup,
                  const Places *places, GPtrArray *changes, GError **error)
{
    g_autoptr(GError) unreadable = NULL;
    g_autoptr(Setup) earlier = setup_load(places, &unreadable);
    if (unreadable)
        return fail(error, unreadable->code, "%s", unreadable->message);
    const Choice *choice = setup->choice;
    const Toolkit *toolkit = machine_toolkit(machine, choice->cuda);
    const Python *python = machine_python(machine, choice->python);
    g_autoptr(json_t) values = setup_values(toolkit, choice, places->config, places->name, error);
    if (!values || !siteconf_values(values, machine, choice, NULL, NULL, error))
        return false;
    exports_values(values, host, toolkit, python ?: default_python(machine), choice, places->config,
                   places->self_contained);
    g_autofree char *tag = g_strconcat("cudawiz", places->name ? "-" : NULL, places->name, NULL);
    values_set(values, "tag", tag);
    values_set_list(values, "emit", setup->emit);

    Rendering rendering = {host, places, values, tag, earlier, changes};
    g_autoptr(Texts) extras = emit_usable(&rendering, machine, setup, error);
    if (!extras)
        return false;
    values_set(values, "venv", python && texts_contain(extras, "venv") ? python->prefix : NULL);
    for (const Generated *file = own_files; file < own_files + G_N_ELEMENTS(own_files); file++) {
        bool wanted = is_wanted(file->only_if, values) || texts_contain(extras, file->only_if);
        if (!generate(&rendering, file, places->config, wanted, error))
            return false;
    }
    return (places->self_contained ||
            generate(&rendering, &pip_defaults, host->home, choice->python, error)) &&
           generate_extras(&rendering, machine, python, extras, error);
}
