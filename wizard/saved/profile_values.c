#include "wizard/saved/profile_values.h"

#include "detect/sys/error.h"
#include "wizard/model/archs.h"
#include "wizard/model/packages.h"
#include "wizard/saved/profile.h"
#include "wizard/text/range.h"
#include "wizard/text/size.h"

bool value_refuse(const ProfileSource *source, const YamlNode *node, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *why = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return fail(source->error, ERROR_INPUT, "%s:%d: %s", source->path, node->line, why);
}

static bool check_flat(const ProfileSource *source, const YamlNode *node)
{
    const YamlNode *nested = node->kind == YAML_MAP ? node : NULL;
    FOR_EACH (const YamlNode, item, node->children)
        if (!nested && item->kind != YAML_SCALAR)
            nested = item;
    return !nested || value_refuse(source, nested,
                                   "\"%s\" takes a value or a list of values. Put quotes around "
                                   "one that holds a colon or brackets.",
                                   node->key);
}

/* A value, or a list of them joined. */
static char *flatten(const ProfileSource *source, const YamlNode *node, const char *separator)
{
    if (!check_flat(source, node))
        return NULL;
    g_autoptr(Texts) items = yaml_texts(node);
    g_autofree char *text = g_strstrip(texts_join(items, separator));
    if (strlen(text) <= PROFILE_MAX_TEXT)
        return g_steal_pointer(&text);
    value_refuse(source, node, "\"%s\" is longer than the limit of %d bytes.", node->key,
                 PROFILE_MAX_TEXT);
    return NULL;
}

bool value_text(const ProfileSource *source, const YamlNode *node, void *slot)
{
    g_autofree char *text = flatten(source, node, "\n");
    text_set(slot, text && *text ? text : NULL);
    return text;
}

bool value_line(const ProfileSource *source, const YamlNode *node, void *slot)
{
    g_autofree char *text = flatten(source, node, ", ");
    text_set(slot, text && *text ? g_strdelimit(text, "\n", ' ') : NULL);
    return text;
}

bool value_folder(const ProfileSource *source, const YamlNode *node, void *slot)
{
    g_autofree char *typed = flatten(source, node, ", ");
    if (!typed || !*typed)
        return typed;
    g_autofree char *profile = host_expand(source->host, source->path);
    g_autofree char *beside = g_path_get_dirname(profile);
    g_autofree char *folder =
        *typed == '~' ? host_expand(source->host, typed) : g_canonicalize_filename(typed, beside);
    text_set(slot, folder);
    if (strstr(typed, "://"))
        return value_refuse(source, node, "\"%s\" takes a folder, not an address.", node->key);
    return path_is_dir(folder) ||
           value_refuse(source, node,
                        "the folder %s is not there. Copy it along with the profile, or remove "
                        "this line to download instead.",
                        folder);
}

/* The range of plausible versions, and examples of how to write a range. */
typedef struct {
    const char *what;
    const char *low;
    const char *high;
    const char *examples;
} Scale;

static bool take_range(const ProfileSource *source, const YamlNode *node, const char *typed,
                       const Scale *scale, char **range)
{
    if (!*typed || g_ascii_strcasecmp(typed, "any") == 0 || text_equal(typed, "*"))
        return true;
    /* "12,4" is a decimal comma or two releases. */
    bool ambiguous = text_matches(typed, "(?<![0-9.])[0-9]++,[0-9]");
    if (ambiguous || !(*range = range_parse(typed)))
        return value_refuse(source, node, "\"%.60s\" is not a range of versions. Write it like %s.",
                            typed, scale->examples);
    return range_reaches(*range, scale->low, scale->high) ||
           value_refuse(source, node, "no %s is \"%s\". Write it like %s.", scale->what, *range,
                        scale->examples);
}

bool value_python(const ProfileSource *source, const YamlNode *node, void *slot)
{
    static const Scale scale = {"Python that PyCUDA supports", "3.8", "3.31",
                                "3.10, \"3.10 or newer\" or \"3.10 to 3.12\""};
    g_autofree char *typed = flatten(source, node, ", ");
    return typed && take_range(source, node, typed, &scale, slot);
}

bool value_cuda(const ProfileSource *source, const YamlNode *node, void *slot)
{
    static const Scale scale = {"CUDA release", "5", "40",
                                "12.x, \"12.4 or newer\" or \"12.0 to 12.9\""};
    g_autofree char *typed = flatten(source, node, ", ");
    return typed && take_range(source, node, typed, &scale, slot);
}

bool value_capability(const ProfileSource *source, const YamlNode *node, void *slot)
{
    static const Scale scale = {"GPU's capability", "2", "20",
                                "\"7.5 or newer\", sm_75 or \"7.5 to 9.0\""};
    g_autofree char *typed = flatten(source, node, ", ");
    if (!typed)
        return false;
    g_autoptr(GRegex) spelling =
        g_regex_new("(?<![0-9.])(?:(?:sm|compute)[_-]?)?([2-9]|1[0-9])\\.?([0-9])(?![0-9])",
                    G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
    g_autofree char *dotted = g_regex_replace(spelling, typed, -1, 0, "\\1.\\2", 0, NULL);
    /* A single capability is a minimum, because nobody wants to refuse a better GPU. */
    bool is_lone = text_matches(dotted, "^[0-9.]+\\z");
    g_autofree char *meant = g_strconcat(is_lone ? ">=" : "", dotted, NULL);
    return take_range(source, node, meant, &scale, slot);
}

bool value_size(const ProfileSource *source, const YamlNode *node, void *slot)
{
    g_autofree char *typed = flatten(source, node, ", ");
    return typed && (size_parse(typed, slot) ||
                     value_refuse(source, node,
                                  "\"%.60s\" is not a size. Give the minimum, with its "
                                  "unit, like 8 GB or 512 MB.",
                                  typed));
}

/* Adds what one item of a list holds. The caller adds the line number to its error. */
typedef bool ItemReader(const char *typed, Texts *list, GError **error);

static bool read_items(const ProfileSource *source, const YamlNode *node, ItemReader *read,
                       Texts *list)
{
    g_autofree char *bounded = flatten(source, node, "\n");
    g_autoptr(GError) error = NULL;
    if (node->text && bounded && *bounded && !read(bounded, list, &error))
        return value_refuse(source, node, "%s", error->message);
    FOR_EACH (const YamlNode, item, node->children)
        if (item->text && bounded && !read(item->text, list, &error))
            return value_refuse(source, item, "%s", error->message);
    return bounded;
}

static bool add_archs(const char *typed, Texts *list, GError **error)
{
    g_autofree char *line = g_strdelimit(g_strdup(typed), "\n", ' ');
    g_autoptr(Texts) archs = archs_parse(line, error);
    if (!archs)
        return false;
    FOR_EACH (const char, arch, archs)
        texts_add_unique(list, arch);
    archs_sort(list);
    return true;
}

bool value_archs(const ProfileSource *source, const YamlNode *node, void *slot)
{
    return read_items(source, node, add_archs, *(Texts **)slot);
}

static bool add_packages(const char *typed, Texts *list, GError **error)
{
    /* Splits at line ends, and at commas that are not inside [extras]. */
    g_auto(GStrv) pieces = g_regex_split_simple("\n|,(?![^[\n]*\\])", typed, G_REGEX_RAW, 0);
    for (char **piece = pieces; *piece; piece++) {
        if (!*g_strstrip(*piece))
            continue;
        /* The second half of "numpy>=1.26,<2". */
        g_autofree char *start = list->len > 0 && strchr("<>=!~", **piece)
                                     ? g_ptr_array_steal_index(list, list->len - 1)
                                     : NULL;
        g_autofree char *package = start ? g_strjoin(",", start, *piece, NULL) : g_strdup(*piece);
        if (g_str_has_suffix(package, ".txt"))
            return fail(error, ERROR_INPUT, "\"%.60s\" is a file. List its packages here.",
                        package);
        if (!requirement_check(package, error))
            return false;
        texts_add_unique(list, package);
    }
    return true;
}

bool value_packages(const ProfileSource *source, const YamlNode *node, void *slot)
{
    return read_items(source, node, add_packages, *(Texts **)slot);
}
