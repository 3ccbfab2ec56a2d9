#include "detect/sys/list.h"

Texts *texts_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

Texts *texts_of(const char *first, ...)
{
    Texts *texts = texts_new();
    va_list arguments;
    va_start(arguments, first);
    for (const char *text = first; text; text = va_arg(arguments, const char *))
        texts_add(texts, text);
    va_end(arguments);
    return texts;
}

Texts *texts_split(const char *text, const char *separators)
{
    Texts *texts = texts_new();
    while (text && *(text += strspn(text, separators))) {
        size_t length = strcspn(text, separators);
        g_ptr_array_add(texts, g_strndup(text, length));
        text += length;
    }
    return texts;
}

void texts_add(Texts *texts, const char *text)
{
    g_ptr_array_add(texts, g_strdup(text));
}

void texts_addf(Texts *texts, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(texts, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void texts_add_unique(Texts *texts, const char *text)
{
    if (!texts_contain(texts, text))
        texts_add(texts, text);
}

void texts_add_all(Texts *texts, const Texts *more)
{
    FOR_EACH (const char, text, more)
        texts_add(texts, text);
}

bool texts_contain(const Texts *texts, const char *text)
{
    FOR_EACH (const char, held, texts)
        if (text_equal(held, text))
            return true;
    return false;
}

bool texts_equal(const Texts *a, const Texts *b)
{
    if (a->len != b->len)
        return false;
    for (guint i = 0; i < a->len; i++)
        if (!text_equal(a->pdata[i], b->pdata[i]))
            return false;
    return true;
}

char *texts_join(const Texts *texts, const char *separator)
{
    g_auto(GStrv) strv = texts_to_strv(texts);
    return g_strjoinv(separator, strv);
}

GStrv texts_to_strv(const Texts *texts)
{
    GStrv strv = g_new0(char *, texts->len + 1);
    for (guint i = 0; i < texts->len; i++)
        strv[i] = g_strdup(texts->pdata[i]);
    return strv;
}

void list_replace(GPtrArray **slot, GPtrArray *list)
{
    g_clear_pointer(slot, g_ptr_array_unref);
    *slot = list;
}

void text_set(char **slot, const char *text)
{
    char *copy = g_strdup(text);
    g_free(*slot);
    *slot = copy;
}

char *text_capture(const char *text, const char *pattern)
{
    if (!text)
        return NULL;
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

bool text_matches(const char *text, const char *pattern)
{
    return g_regex_match_simple(pattern, text, G_REGEX_RAW, 0);
}

void texts_add_captures(Texts *texts, const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *capture = g_match_info_fetch(match, 1);
        texts_add_unique(texts, capture);
    }
}
