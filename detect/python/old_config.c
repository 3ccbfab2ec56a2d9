#include "detect/python/old_config.h"

RECORD_DEFINE(OldSetting, old_setting, FIELD(OldSetting, file), FIELD(OldSetting, line),
              FIELD(OldSetting, key), FIELD(OldSetting, values), FIELD(OldSetting, computed),
              FIELD(OldSetting, is_personal));

enum { MAX_BYTES = 64 << 10 };

#define STRING "[ruRU]?(?:'(?:[^'\\\\\\n]|\\\\.)*+'|\"(?:[^\"\\\\\\n]|\\\\.)*+\")"
#define COMMENT "#[^\\n]*+"
#define ITEMS "(?:" STRING "|" COMMENT "|[\\s,])*+"
#define LITERAL STRING "|\\[" ITEMS "\\]|\\(" ITEMS "\\)|True|False|None|\\d+"
#define OUR_BLOCK "^# >>> cudawiz(?s:.*?)^# <<< cudawiz"
#define DOCSTRING "'''(?s:.*?)'''|\"\"\"(?s:.*?)\"\"\""
#define KEY "(?:CUDA|CURAND|BOOST)\\w*|USE_SHIPPED_BOOST|CXXFLAGS|LDFLAGS"
#define ASSIGNMENT                                                    \
    "^(?:\\xEF\\xBB\\xBF)?(?<indent>[ \\t]*+)(?<key>" KEY ")[ \\t]*+" \
    "(?:=[ \\t]*+(?<literal>" LITERAL ")[ \\t;\\r]*+(?:" COMMENT ")?$|\\+?=(?!=))"

static GRegex *regex_new(const char *pattern)
{
    return g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_NEWLINE_LF, 0, NULL);
}

static char *unquote(const char *literal)
{
    bool is_raw = g_ascii_tolower(*literal) == 'r';
    const char *inside = literal + 1 + g_ascii_isalpha(*literal);
    g_autofree char *text = g_strndup(inside, strlen(inside) - 1);
    return is_raw ? g_steal_pointer(&text) : g_strcompress(text);
}

static void read_literal(const char *literal, Texts *values)
{
    if (!strpbrk(literal, "'\"[(")) {
        texts_add(values, literal);
        return;
    }
    g_autoptr(GRegex) regex = regex_new(STRING "|" COMMENT);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, literal, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *item = g_match_info_fetch(match, 0);
        if (*item != '#')
            g_ptr_array_add(values, unquote(item));
    }
}

static OldSetting *setting_of(const GMatchInfo *match, const char *file, int line)
{
    g_autofree char *indent = g_match_info_fetch_named(match, "indent");
    g_autofree char *literal = g_match_info_fetch_named(match, "literal");
    OldSetting *setting = record_new(&old_setting_type);
    setting->file = g_strdup(file);
    setting->line = line;
    setting->key = g_match_info_fetch_named(match, "key");
    setting->computed = *indent || !literal || !*literal;
    setting->is_personal = g_str_has_suffix(file, "aksetup-defaults.py");
    if (!setting->computed)
        read_literal(literal, setting->values);
    return setting;
}

static gboolean same_key(const void *a, const void *b)
{
    return text_equal(((const OldSetting *)a)->key, ((const OldSetting *)b)->key);
}

void old_settings_parse(const char *file, const char *text, GPtrArray *settings)
{
    g_autoptr(GRegex) regex = regex_new(OUR_BLOCK "|" COMMENT "|" DOCSTRING "|" ASSIGNMENT);
    g_autoptr(GMatchInfo) match = NULL;
    int line = 1;
    int counted = 0;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int start = -1;
        if (!g_match_info_fetch_named_pos(match, "key", &start, NULL) || start < 0)
            continue;
        for (; counted < start; counted++)
            line += text[counted] == '\n';
        OldSetting *setting = setting_of(match, file, line);
        guint earlier;
        if (g_ptr_array_find_with_equal_func(settings, setting, same_key, &earlier))
            g_ptr_array_remove_index(settings, earlier);
        g_ptr_array_add(settings, setting);
    }
}

/* Whether there is such a file. */
static bool read_file(const char *path, GPtrArray *settings)
{
    g_autofree char *text = file_read(path);
    bool is_ours = text && g_str_has_prefix(text, "# PyCUDA's build settings for CUDA");
    if (text && !is_ours && strlen(text) <= MAX_BYTES)
        old_settings_parse(path, text, settings);
    return text;
}

GPtrArray *old_settings_find(const Host *host)
{
    GPtrArray *settings = records_new();
    g_autofree char *everyones = host_path(host, "/etc/aksetup-defaults.py");
    g_autofree char *own = path_join(host->home, ".aksetup-defaults.py");
    g_autofree char *here = path_join(host->cwd, "siteconf.py");
    read_file(everyones, settings);
    read_file(own, settings);
    if (!read_file(here, settings)) {
        g_autoptr(Texts) checkouts = dir_glob(host->home, "pycuda*/siteconf.py");
        if (checkouts->len > 0)
            read_file(checkouts->pdata[checkouts->len - 1], settings);
    }
    return settings;
}
