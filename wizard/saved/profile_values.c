#include "wizard/saved/profile_values.h"

#include "detect/sys/error.h"
#include "wizard/model/archs.h"
#include "wizard/model/packages.h"
#include "wizard/text/range.h"
#include "wizard/text/size.h"

bool value_text(const ProfileSource *source G_GNUC_UNUSED, const char *typed, void *slot)
{
    text_set(slot, typed);
    return true;
}

bool value_folder(const ProfileSource *source, const char *typed, void *slot)
{
    if (strstr(typed, "://"))
        return fail(source->error, ERROR_INPUT, "give a folder here, not an address.");
    g_autofree char *profile = host_expand(source->host, source->path);
    g_autofree char *beside = g_path_get_dirname(profile);
    g_autofree char *folder =
        *typed == '~' ? host_expand(source->host, typed) : g_canonicalize_filename(typed, beside);
    text_set(slot, folder);
    return path_is_dir(folder) ||
           fail(source->error, ERROR_INPUT,
                "the folder %s is not there. Copy it together with the profile, or remove "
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

static bool take_range(const char *typed, const Scale *scale, char **range, GError **error)
{
    if (g_ascii_strcasecmp(typed, "any") == 0 || text_equal(typed, "*"))
        return true;
    /* "12,4" is a decimal comma or two releases. */
    bool ambiguous = text_matches(typed, "(?<![0-9.])[0-9]++,[0-9]");
    if (ambiguous || !(*range = range_parse(typed)))
        return fail(error, ERROR_INPUT, "\"%.60s\" is not a range of versions. Write it like %s.",
                    typed, scale->examples);
    return range_reaches(*range, scale->low, scale->high) ||
           fail(error, ERROR_INPUT, "no %s is in the range \"%s\". Write it like %s.", scale->what,
                *range, scale->examples);
}

bool value_python(const ProfileSource *source, const char *typed, void *slot)
{
    static const Scale scale = {"Python that PyCUDA supports", "3.8", "3.31",
                                "3.10, \"3.10 or newer\" or \"3.10 to 3.12\""};
    return take_range(typed, &scale, slot, source->error);
}

bool value_cuda(const ProfileSource *source, const char *typed, void *slot)
{
    static const Scale scale = {"CUDA release", "5", "40",
                                "12.x, \"12.4 or newer\" or \"12.0 to 12.9\""};
    return take_range(typed, &scale, slot, source->error);
}

bool value_capability(const ProfileSource *source, const char *typed, void *slot)
{
    static const Scale scale = {"GPU's capability", "2", "20",
                                "\"7.5 or newer\", sm_75 or \"7.5 to 9.0\""};
    g_autoptr(GRegex) spelling =
        g_regex_new("(?<![0-9.])(?:(?:sm|compute)[_-]?)?([2-9]|1[0-9])\\.?([0-9])(?![0-9])",
                    G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
    g_autofree char *dotted = g_regex_replace(spelling, typed, -1, 0, "\\1.\\2", 0, NULL);
    /* A single capability is a minimum, because nobody wants to refuse a better GPU. */
    bool is_lone = text_matches(dotted, "^[0-9.]+\\z");
    g_autofree char *meant = g_strconcat(is_lone ? ">=" : "", dotted, NULL);
    return take_range(meant, &scale, slot, source->error);
}

bool value_size(const ProfileSource *source, const char *typed, void *slot)
{
    return size_parse(typed, slot) ||
           fail(source->error, ERROR_INPUT,
                "\"%.60s\" is not a size. Give the minimum, with its unit, like 8 GB or 512 MB.",
                typed);
}

bool value_archs(const ProfileSource *source, const char *typed, void *slot)
{
    Texts *list = *(Texts **)slot;
    g_autofree char *line = g_strdelimit(g_strdup(typed), "\n", ' ');
    g_autoptr(Texts) archs = archs_parse(line, source->error);
    if (!archs)
        return false;
    FOR_EACH (const char, arch, archs)
        texts_add_unique(list, arch);
    archs_sort(list);
    return true;
}

bool value_packages(const ProfileSource *source, const char *typed, void *slot)
{
    Texts *list = *(Texts **)slot;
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
            return fail(source->error, ERROR_INPUT, "\"%.60s\" is a file. List its packages here.",
                        package);
        if (!requirement_check(package, source->error))
            return false;
        texts_add_unique(list, package);
    }
    return true;
}
