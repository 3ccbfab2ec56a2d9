#include "wizard/model/places.h"

#include "wizard/text/advice.h"

#include <string.h>

RECORD_DEFINE(Places, places, FIELD(Places, name), FIELD(Places, home), FIELD(Places, config),
              FIELD(Places, state), FIELD(Places, data), FIELD(Places, cache),
              FIELD(Places, self_contained));

enum { MAX_NAME = 64 };

/* The name is also used for a folder, a Jupyter kernel and a module. */
static bool check_name(const char *name, GError **error)
{
    size_t length = strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-");
    if (g_ascii_isalnum(*name) && !name[length] && length <= MAX_NAME)
        return true;
    return fail(
        error, ERROR_INPUT,
        "\"%s\" is not a valid name for a set-up. Use up to %d letters, digits, dots, dashes and "
        "underscores, starting with a letter or digit, such as cuda-12.4.",
        name, MAX_NAME);
}

static char *own_dir(const Host *host, const char *variable, const char *fallback)
{
    g_autofree char *base = host_xdg_dir(host, variable, fallback);
    return path_join(base, "cudawiz");
}

static bool keep_within(Places *places, const Host *host, const char *typed, GError **error)
{
    places->self_contained = true;
    places->config = host_expand(host, typed);
    places->state = path_join(places->config, "state");
    places->data = g_strdup(places->config);
    places->cache = path_join(places->config, "cache");
    if (*typed && (path_is_dir(places->config) || !path_exists(places->config)))
        return true;
    return fail(error, ERROR_INPUT, "--output needs a folder, and \"%s\" is not one.", typed);
}

Places *places_new(const Host *host, const char *name, const char *output_dir, GError **error)
{
    if (name && !check_name(name, error))
        return NULL;
    g_autoptr(Places) places = record_new(&places_type);
    places->name = text_equal(name, "default") ? NULL : g_strdup(name);
    places->home = g_strdup(host->home);
    if (output_dir)
        return keep_within(places, host, output_dir, error) ? g_steal_pointer(&places) : NULL;

    g_autofree char *config = own_dir(host, "XDG_CONFIG_HOME", ".config");
    places->config = places->name ? path_join(config, "setups", name) : g_strdup(config);
    places->state = own_dir(host, "XDG_STATE_HOME", ".local/state");
    places->data = own_dir(host, "XDG_DATA_HOME", ".local/share");
    places->cache = own_dir(host, "XDG_CACHE_HOME", ".cache");
    return g_steal_pointer(&places);
}

Texts *places_list(const Places *places)
{
    g_autofree char *top = g_canonicalize_filename(places->name ? "../.." : ".", places->config);
    g_autofree char *usual = path_join(top, "setup.yaml");
    Texts *names = texts_of(path_exists(usual) ? "default" : NULL, NULL);
    g_autoptr(Texts) files = dir_glob(top, "setups/*/setup.yaml");
    FOR_EACH (const char, file, files) {
        g_autofree char *folder = g_path_get_dirname(file);
        g_ptr_array_add(names, g_path_get_basename(folder));
    }
    return names;
}

bool places_fail_missing(const Places *places, ErrorCode code, GError **error)
{
    g_autoptr(Texts) names = places_list(places);
    g_autofree char *listed = texts_join(names, ", ");
    if (texts_contain(names, places->name ?: "default"))
        return fail(error, code, "Files are missing from %s. Run: %s", places->config,
                    advice_command("repair"));
    if (names->len > 0)
        return fail(error, code,
                    "There is no set-up named %s. The saved set-ups are: %s. To create it, "
                    "run: %s",
                    places->name ?: "default", listed, advice_command("setup"));
    return fail(error, code, "There is no set-up in %s yet. Run: %s", places->config,
                advice_command("setup"));
}
