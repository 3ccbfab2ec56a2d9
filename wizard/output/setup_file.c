/* Reads setup.yaml, which people may have edited. */
#include "detect/sys/error.h"
#include "detect/sys/version.h"
#include "detect/sys/yaml.h"
#include "wizard/model/archs.h"
#include "wizard/output/render.h"

RECORD_DEFINE(Setup, setup, FIELD_RECORD(Setup, choice, choice), FIELD(Setup, emit));

static bool check_format(const char *file, const YamlNode *top, GError **error)
{
    const char *format = yaml_text(top, "format");
    if (text_equal(format, "1"))
        return true;
    if (version_part(format, 0) > 1)
        return fail(error, ERROR_INPUT,
                    "%s has format %s, from a newer cudawiz. Use that version, or make a second "
                    "set-up with --use NAME.",
                    file, format);
    return fail(error, ERROR_INPUT,
                "%s does not have the line \"format: 1\". Add that line, or rename the file to "
                "start again.",
                file);
}

static bool read_path(const char *file, const YamlNode *top, const char *key, char **path,
                      GError **error)
{
    const YamlNode *node = yaml_get(top, key);
    if (!node || (node->kind == YAML_SCALAR && !node->text))
        return true;
    if (!node->text || *node->text != '/')
        return fail(error, ERROR_INPUT, "%s:%d: \"%s\" should be a path that starts with /.", file,
                    node->line, key);
    g_autoptr(json_t) escaped = json_string(node->text);
    *path = text_from_json(escaped);
    return true;
}

/* The names go into a C header without quoting. */
static Texts *functions_parse(const char *typed, GError **error)
{
    if (text_matches(typed, "\\A([a-z][a-z0-9_]*+ ?)+\\z"))
        return texts_split(typed, " ");
    fail(error, ERROR_INPUT, "\"overlay\" should list names of math functions, such as cospi.");
    return NULL;
}

static Texts *switches_parse(const char *typed, GError **error)
{
    g_autoptr(Texts) switches = texts_split(typed, " ");
    FOR_EACH (const char, name, switches)
        if (!is_pycuda_switch(name)) {
            fail(error, ERROR_INPUT, "%s is not a switch. Use CUDA_TRACE or CUDA_ENABLE_GL.", name);
            return NULL;
        }
    return g_steal_pointer(&switches);
}

static void read_flags(const YamlNode *top, const char *key, Texts *flags)
{
    g_autoptr(Texts) items = yaml_texts(yaml_get(top, key));
    FOR_EACH (const char, item, items) {
        g_autoptr(json_t) escaped = json_string(item);
        g_ptr_array_add(flags, text_from_json(escaped));
    }
}

static bool read_list(const char *file, const YamlNode *top, const char *key,
                      Texts *(*parse)(const char *typed, GError **error), Texts *list,
                      GError **error)
{
    const YamlNode *node = yaml_get(top, key);
    g_autoptr(Texts) items = yaml_texts(node);
    if (items->len == 0)
        return true;
    g_autofree char *typed = texts_join(items, " ");
    g_autoptr(Texts) parsed = parse(typed, error);
    if (parsed)
        texts_add_all(list, parsed);
    else
        g_prefix_error(error, "%s:%d: ", file, node->line);
    return parsed;
}

Setup *setup_load(const Places *places, GError **error)
{
    g_autofree char *file = path_join(places->config, "setup.yaml");
    g_autoptr(YamlNode) top = path_exists(file) ? yaml_load(file, error) : NULL;
    if (!top || !check_format(file, top, error))
        return NULL;
    g_autoptr(Setup) setup = record_new(&setup_type);
    Choice *choice = setup->choice;
    read_flags(top, "cxxflags", choice->cxxflags);
    read_flags(top, "ldflags", choice->ldflags);
    bool read = read_path(file, top, "python", &choice->python, error) &&
                read_path(file, top, "cxx", &choice->cxx, error) &&
                read_path(file, top, "cuda", &choice->cuda, error) &&
                read_list(file, top, "archs", archs_parse, choice->archs, error) &&
                read_list(file, top, "overlay", functions_parse, choice->overlay, error) &&
                read_list(file, top, "switches", switches_parse, choice->switches, error) &&
                read_list(file, top, "emit", emit_parse, setup->emit, error);
    return read ? g_steal_pointer(&setup) : NULL;
}
