#include "wizard/session/environments.h"

#include "detect/sys/elf.h"
#include "wizard/install/manifest.h"
#include "wizard/install/unfinished.h"
#include "wizard/output/render.h"
#include "wizard/saved/last_good.h"

#include <string.h>

RECORD_DEFINE(Environment, environment, FIELD(Environment, prefix), FIELD(Environment, users_files),
              FIELD(Environment, is_chosen), FIELD(Environment, base_of),
              FIELD(Environment, libraries_for));

/* `text` is a path or a compiler's flag, and may be NULL. Another machine may have the home folder
 * in another place, so the last three parts of the prefix are enough. */
static bool leads_into(const char *text, const Environment *environment)
{
    g_autofree char *tail = text_capture(environment->prefix, "(?s)((?:/[^/]+){1,3})\\z");
    g_autofree char *inside = g_strconcat(tail, "/", NULL);
    g_autofree char *real = path_resolve(text);
    g_autofree char *real_prefix = path_resolve(environment->prefix);
    return text && (strstr(text, inside) || g_str_has_suffix(text, tail) ||
                    (real && real_prefix && path_is_within(real, real_prefix)));
}

static bool any_leads_into(const Texts *texts, const Environment *environment)
{
    FOR_EACH (const char, text, texts)
        if (leads_into(text, environment))
            return true;
    return false;
}

/* Reads only files, because the Python may work only on another machine. `module` is a PyCUDA
 * module that it imports from outside its prefix, or NULL. */
static void note_needs(const GPtrArray *environments, const char *prefix, const char *module)
{
    g_autofree char *settings_path = path_join(prefix, "pyvenv.cfg");
    g_autofree char *settings = file_read(settings_path);
    g_autofree char *base = settings ? text_capture(settings, "^home *= *(.*)$") : NULL;
    g_autoptr(Texts) modules = dir_glob(prefix, "lib*/python*/site-packages/pycuda/_driver*.so");
    if (module)
        texts_add(modules, module);
    g_autoptr(Texts) run_path = texts_new();
    FOR_EACH (const char, path, modules) {
        g_autoptr(Elf) elf = elf_open(path);
        if (elf)
            texts_add_all(run_path, elf->run_path);
    }
    FOR_EACH (Environment, environment, environments) {
        if (leads_into(prefix, environment))
            continue;
        if (leads_into(base, environment))
            texts_add_unique(environment->base_of, prefix);
        if (any_leads_into(run_path, environment))
            texts_add_unique(environment->libraries_for, prefix);
    }
}

static Environment *environment_read(const Places *places, const char *prefix)
{
    Environment *environment = record_new(&environment_type);
    environment->prefix = g_strdup(prefix);
    bool is_folder = path_is_dir(prefix) && !g_file_test(prefix, G_FILE_TEST_IS_SYMLINK);
    if (is_folder && path_is_unfinished(prefix))
        return environment;
    if (is_folder)
        list_replace(&environment->users_files, manifest_users_files(places, prefix));
    bool is_foreign = !is_folder || (places->self_contained && !manifest_exists(prefix));
    if (is_foreign && environment->users_files->len == 0)
        g_ptr_array_add(environment->users_files, g_path_get_basename(prefix));
    return environment;
}

GPtrArray *environments_find(const Host *host, const Places *places)
{
    g_autoptr(Texts) prefixes = dir_glob(places->data, "envs/*");
    GPtrArray *environments = records_new();
    FOR_EACH (const char, prefix, prefixes)
        g_ptr_array_add(environments, environment_read(places, prefix));
    FOR_EACH (const char, prefix, prefixes)
        note_needs(environments, prefix, NULL);
    g_autoptr(GPtrArray) pythons = prefixes->len > 0 ? pythons_find(host, NULL) : records_new();
    FOR_EACH (const Python, python, pythons)
        if (python->prefix)
            note_needs(environments, python->prefix, python->pycuda_build->module);
    return environments;
}

static void mark_choice(const GPtrArray *environments, const Choice *choice)
{
    FOR_EACH (Environment, environment, environments)
        environment->is_chosen |= leads_into(choice->cuda, environment) ||
                                  leads_into(choice->cxx, environment) ||
                                  leads_into(choice->python, environment) ||
                                  any_leads_into(choice->cxxflags, environment) ||
                                  any_leads_into(choice->ldflags, environment);
    /* The scan does not find a venv in another project's folder. */
    g_autofree char *prefix =
        choice->python ? g_canonicalize_filename("../..", choice->python) : NULL;
    if (prefix)
        note_needs(environments, prefix, NULL);
}

static bool mark_setup(const GPtrArray *environments, const Places *places, GError **error)
{
    g_autoptr(Setup) setup = setup_load(places, error);
    if (setup)
        mark_choice(environments, setup->choice);
    g_autoptr(Texts) files = last_good_files(places, places->name);
    FOR_EACH (const char, file, files) {
        g_autofree char *machine = text_capture(file, "([^/]+)/[^/]+\\z");
        g_autoptr(LastGood) last_good =
            *error ? NULL : last_good_load(places, &(System){.id = machine}, error);
        if (last_good)
            mark_choice(environments, last_good->choice);
    }
    return !*error;
}

/* --output writes nothing outside its folder, so there is no list of such set-ups. A setup.yaml
 * that cannot be read may belong to another program. */
static void mark_output_setups(const GPtrArray *environments, const Host *host, const char *dir)
{
    g_autoptr(Texts) files = dir_glob(dir, "setup.yaml", "*/setup.yaml", "*/*/setup.yaml");
    FOR_EACH (const char, file, files) {
        g_autofree char *folder = g_path_get_dirname(file);
        g_autoptr(GError) ignored = NULL;
        g_autoptr(Places) places = places_new(host, NULL, folder, &ignored);
        if (places)
            mark_setup(environments, places, &ignored);
    }
}

bool environments_mark_chosen(const GPtrArray *environments, const Host *host, const Places *places,
                              GError **error)
{
    if (places->self_contained && !mark_setup(environments, places, error))
        return false;
    mark_output_setups(environments, host, host->cwd);
    mark_output_setups(environments, host, host->home);
    g_autoptr(Places) usual = places_new(host, NULL, NULL, NULL);
    g_autoptr(Texts) names = places_list(usual);
    FOR_EACH (const char, name, names) {
        g_autoptr(Places) named = places_new(host, name, NULL, error);
        if (!named || !mark_setup(environments, named, error))
            return false;
    }
    return true;
}
