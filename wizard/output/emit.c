/* The optional files for other tools. */
#include "detect/sys/conda.h"
#include "wizard/output/generated.h"

#define EMIT "templates/emit/"

const Emitter emitters[] = {
    {"cmake", "a toolchain file for CMake", NEEDS_NOTHING},
    {"make", "variables to include in a Makefile", NEEDS_NOTHING},
    {"cabal", "cabal.project.local for Haskell's cuda package", NEEDS_NOTHING},
    {"clangd", "editor support for .cu files, through clangd", NEEDS_NOTHING},
    {"module", "a modulefile for \"module load\"", NEEDS_NOTHING},
    {"jupyter", "a Jupyter kernel that loads the exports", NEEDS_PYTHON},
    {"activate", "load the exports when the venv or conda env is activated",
     NEEDS_ENVIRONMENT_TO_EDIT},
    {"venv", "activate the venv in new terminals", NEEDS_VENV},
    {0},
};

/* One row for each family of shells. Without `leave`, the settings stay until the shell ends. */
static const struct {
    const char *conda_suffix;
    const char *venv_script;
    const char *enter;
    const char *leave;
    const char *venv;
} hooks[] = {
    {".sh", "bin/activate", EMIT "enter.sh.in", EMIT "leave.sh.in", EMIT "venv.sh.in"},
    {".fish", "bin/activate.fish", EMIT "enter.fish.in", EMIT "leave.fish.in", EMIT "venv.fish.in"},
    {".csh", "bin/activate.csh", EMIT "enter.csh.in", NULL, EMIT "enter.csh.in"},
};

Texts *emit_parse(const char *typed, GError **error)
{
    g_autoptr(Texts) wanted = texts_split(typed, ", ");
    g_autoptr(Texts) known = texts_new();
    g_autoptr(Texts) names = texts_new();
    for (const Emitter *emitter = emitters; emitter->name; emitter++) {
        texts_add(known, emitter->name);
        if (texts_contain(wanted, emitter->name))
            texts_add(names, emitter->name);
    }
    g_autofree char *list = texts_join(known, ", ");
    FOR_EACH (const char, name, wanted)
        if (!texts_contain(known, name) && !text_equal(name, "none")) {
            fail(error, ERROR_INPUT, "--emit has no \"%s\". Choose from %s, or none.", name, list);
            return NULL;
        }
    return g_steal_pointer(&names);
}

bool emitter_applies(const Emitter *emitter, const Python *python, const Places *places)
{
    if (!python)
        return emitter->needs == NEEDS_NOTHING;
    if (emitter->needs == NEEDS_VENV)
        return python_is_venv(python);
    return emitter->needs != NEEDS_ENVIRONMENT_TO_EDIT ||
           (!places->self_contained && (python_is_venv(python) || conda_is_prefix(python->prefix)));
}

Texts *emit_usable(const Rendering *rendering, const Machine *machine, const Setup *setup,
                   GError **error)
{
    const Python *python = machine_python(machine, setup->choice->python);
    g_autoptr(Texts) names = texts_new();
    for (const Emitter *emitter = emitters; emitter->name; emitter++) {
        if (!texts_contain(setup->emit, emitter->name))
            continue;
        if (emitter_applies(emitter, python, rendering->places)) {
            texts_add(names, emitter->name);
        } else if (!rendering->earlier || !texts_contain(rendering->earlier->emit, emitter->name)) {
            fail(error, ERROR_INPUT, "--emit %s %s.", emitter->name,
                 !python                        ? "needs a Python, but none is chosen"
                 : emitter->needs == NEEDS_VENV ? "needs a Python in a venv"
                 : rendering->places->self_contained
                     ? "cannot be used with --output, because it writes outside that folder"
                     : "needs a Python in a venv or a conda environment");
            return NULL;
        }
    }
    return g_steal_pointer(&names);
}

static char *jupyter_dir(const Rendering *rendering, const System *system)
{
    const Host *host = rendering->host;
    if (rendering->places->self_contained)
        return path_join(rendering->places->config, "jupyter");
    g_autofree char *data = host_xdg_dir(host, "XDG_DATA_HOME", ".local/share");
    g_autofree char *usual =
        text_equal(system->os, "macos") ? g_strdup("Library/Jupyter") : path_join(data, "jupyter");
    return host_xdg_dir(host, "JUPYTER_DATA_DIR", usual);
}

static bool generate_clangd(const Rendering *rendering, const System *system, bool wanted,
                            GError **error)
{
    const Places *places = rendering->places;
    Generated config = {places->self_contained ? ".clangd" : "clangd/config.yaml",
                        EMIT "clangd.yaml.in", "for .cu files in editors", "yaml",
                        .is_block = true};
    g_autofree char *dir = places->self_contained ? g_strdup(places->config)
                           : text_equal(system->os, "macos")
                               ? path_join(places->home, "Library/Preferences")
                               : host_xdg_dir(rendering->host, "XDG_CONFIG_HOME", ".config");
    return generate(rendering, &config, dir, wanted, error);
}

static bool generate_hooks(const Rendering *rendering, const char *prefix, bool wanted,
                           GError **error)
{
    bool conda = conda_is_prefix(prefix);
    bool done = true;
    for (size_t i = 0; done && i < G_N_ELEMENTS(hooks); i++) {
        g_autofree char *name = g_strconcat(rendering->tag, hooks[i].conda_suffix, NULL);
        Generated enter = {name, hooks[i].enter, "runs on conda activate", "sh",
                           .only_if = "activate"};
        Generated leave = {name, hooks[i].leave, "runs on conda deactivate", "sh",
                           .only_if = "activate"};
        Generated venv = {hooks[i].venv_script, hooks[i].venv, "loads the exports", "sh",
                          .is_block = true};
        g_autofree char *enter_dir = path_join(prefix, "etc/conda/activate.d");
        g_autofree char *leave_dir = path_join(prefix, "etc/conda/deactivate.d");
        g_autofree char *script = path_join(prefix, venv.name);
        if (conda)
            done = generate(rendering, &enter, enter_dir, wanted, error) &&
                   (!leave.template || generate(rendering, &leave, leave_dir, wanted, error));
        else if (path_exists(script))
            done = generate(rendering, &venv, prefix, wanted, error);
    }
    return done;
}

/* `prefix` is the environment that gets the hooks, or NULL. Any earlier one loses them. */
static bool generate_activation(const Rendering *rendering, const char *prefix, GError **error)
{
    const Setup *earlier = rendering->earlier;
    if (earlier && earlier->choice->python && texts_contain(earlier->emit, "activate") &&
        !rendering->places->self_contained) {
        /* That Python may no longer start, so only its path is used. */
        g_autofree char *old = g_canonicalize_filename("../..", earlier->choice->python);
        if (!path_same_file(old, prefix) && !generate_hooks(rendering, old, false, error))
            return false;
    }
    return !prefix || generate_hooks(rendering, prefix, true, error);
}

bool generate_extras(const Rendering *rendering, const Machine *machine, const Python *python,
                     const Texts *names, GError **error)
{
    Generated module = {rendering->places->name ?: "default", EMIT "modulefile.in",
                        "for module load", "sh", .only_if = "module"};
    Generated kernel = {"kernel.json", EMIT "kernel.json.in", "a Jupyter kernel", "python",
                        .only_if = "jupyter"};
    g_autofree char *module_dir = path_join(rendering->places->data, "modules/cudawiz");
    g_autofree char *jupyter = jupyter_dir(rendering, machine->system);
    g_autofree char *kernel_dir = path_join(jupyter, "kernels", rendering->tag);
    return generate(rendering, &module, module_dir, texts_contain(names, module.only_if), error) &&
           generate(rendering, &kernel, kernel_dir, texts_contain(names, kernel.only_if), error) &&
           generate_clangd(rendering, machine->system, texts_contain(names, "clangd"), error) &&
           generate_activation(rendering, texts_contain(names, "activate") ? python->prefix : NULL,
                               error);
}
