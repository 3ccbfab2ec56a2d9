/* The optional files for other tools. */
#include "detect/sys/conda.h"
#include "detect/sys/error.h"
#include "wizard/output/generated.h"

#define EMIT "templates/emit/"

const Emitter emitters[] = {
    {"cmake", "a toolchain file for CMake", false, false},
    {"make", "variables to include in a Makefile", false, false},
    {"cabal", "cabal.project.local for Haskell's cuda package", false, false},
    {"module", "a modulefile for \"module load\"", false, false},
    {"jupyter", "a Jupyter kernel that carries the settings", true, false},
    {"activate", "load it whenever the Python's environment is activated", true, true},
    {0},
};

static const struct {
    const char *emitter;
    Generated file;
} build_files[] = {
    {"cmake", {"toolchain.cmake", EMIT "toolchain.cmake.in", "sh", "for cmake --toolchain", false}},
    {"make", {"cuda.mk", EMIT "cuda.mk.in", "sh", "to include in a Makefile", false}},
    {"cabal", {"cabal.project.local", EMIT "cabal.project.in", NULL, "for a cabal project", false}},
};

/* One row for each family of shells. */
static const struct {
    const char *conda_suffix;
    const char *venv_script;
    const char *enter;
    const char *leave; /* NULL if the settings stay until the shell ends */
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
    FOR_EACH (const char, name, wanted) {
        if (texts_contain(known, name) || text_equal(name, "none"))
            continue;
        g_autofree char *list = texts_join(known, ", ");
        fail(error, ERROR_INPUT, "There is no \"%s\" to emit. Choose from %s, or none.", name,
             list);
        return NULL;
    }
    return g_steal_pointer(&names);
}

bool emitter_applies(const Emitter *emitter, const Python *python, const Places *places)
{
    if (!python)
        return !emitter->needs_python;
    return !emitter->edits_environment ||
           (!places->self_contained && (python_is_venv(python) || conda_is_prefix(python->prefix)));
}

static bool check_emitters(const Texts *names, const Python *python, const Places *places,
                           GError **error)
{
    for (const Emitter *emitter = emitters; emitter->name; emitter++) {
        if (!texts_contain(names, emitter->name) || emitter_applies(emitter, python, places))
            continue;
        const char *need =
            !python ? "needs a Python, and none is chosen"
            : places->self_contained
                ? "changes the Python's environment, and --output writes nowhere else"
                : "needs a venv or a conda environment as the Python";
        return fail(error, ERROR_INPUT, "--emit %s %s. To go without any extras, use --emit none.",
                    emitter->name, need);
    }
    return true;
}

static bool generate_module(const Rendering *rendering, bool wanted, GError **error)
{
    g_autofree char *dir = path_join(rendering->places->data, "modules/cudawiz");
    Generated file = {rendering->places->name ?: "default", EMIT "modulefile.in", "sh",
                      "for module load", false};
    return generate_file(rendering, &file, dir, wanted, error);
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

static bool generate_kernel(const Rendering *rendering, const System *system, bool wanted,
                            GError **error)
{
    static const Generated file = {"kernel.json", EMIT "kernel.json.in", "python",
                                   "a Jupyter kernel", false};
    g_autofree char *jupyter = jupyter_dir(rendering, system);
    g_autofree char *dir = path_join(jupyter, "kernels", rendering->tag);
    return generate_file(rendering, &file, dir, wanted, error);
}

static bool generate_conda_hook(const Rendering *rendering, const char *prefix, const char *folder,
                                const char *suffix, const char *template, bool wanted,
                                GError **error)
{
    g_autofree char *name = g_strconcat("etc/conda/", folder, "/", rendering->tag, suffix, NULL);
    Generated file = {name, template, "sh", "follows conda activate", false};
    return !template || generate_file(rendering, &file, prefix, wanted, error);
}

static bool generate_hooks(const Rendering *rendering, const char *prefix, bool wanted,
                           GError **error)
{
    bool conda = conda_is_prefix(prefix);
    bool done = true;
    for (size_t i = 0; done && i < G_N_ELEMENTS(hooks); i++) {
        Generated script = {hooks[i].venv_script, hooks[i].venv, "sh", "loads the exports", false};
        g_autofree char *path = path_join(prefix, script.name);
        if (conda)
            done = generate_conda_hook(rendering, prefix, "activate.d", hooks[i].conda_suffix,
                                       hooks[i].enter, wanted, error) &&
                   generate_conda_hook(rendering, prefix, "deactivate.d", hooks[i].conda_suffix,
                                       hooks[i].leave, wanted, error);
        else if (path_exists(path))
            done = generate_block(rendering, &script, prefix, wanted, error);
    }
    return done;
}

static bool generate_activation(const Rendering *rendering, const Python *python, bool wanted,
                                const Setup *earlier, GError **error)
{
    /* That Python may be dead by now, so its environment is known by its path alone. */
    if (earlier && earlier->choice->python && texts_contain(earlier->emit, "activate") &&
        !rendering->places->self_contained) {
        g_autofree char *prefix = g_canonicalize_filename("../..", earlier->choice->python);
        if (!(wanted && path_same_file(prefix, python->prefix)) &&
            !generate_hooks(rendering, prefix, false, error))
            return false;
    }
    return !wanted || generate_hooks(rendering, python->prefix, true, error);
}

bool generate_extras(const Rendering *rendering, const Machine *machine, const Setup *setup,
                     const Setup *earlier, GError **error)
{
    const Python *python = machine_python(machine, setup->choice->python);
    const Texts *names = setup->emit;
    if (!check_emitters(names, python, rendering->places, error))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(build_files); i++)
        if (!generate_file(rendering, &build_files[i].file, rendering->places->config,
                           texts_contain(names, build_files[i].emitter), error))
            return false;
    return generate_module(rendering, texts_contain(names, "module"), error) &&
           generate_kernel(rendering, machine->system, texts_contain(names, "jupyter"), error) &&
           generate_activation(rendering, python, texts_contain(names, "activate"), earlier, error);
}
