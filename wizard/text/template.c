#include "wizard/text/template.h"

#include "detect/sys/embedded.h"
#include "wizard/text/quote.h"

#include <string.h>

/* The values that a tag can use, innermost first. */
typedef struct Scope {
    const json_t *value;
    const struct Scope *outer;
    const char *filter; /* for tags that name none */
    bool *lacks_value;  /* if not NULL, set when a tag has no value */
} Scope;

typedef struct {
    const char *start; /* where the text before it ends */
    const char *end;   /* where the text after it starts */
    char sigil;        /* one of #^/> or 0 for a value */
    char name[96];
} Tag;

/* Finds the first tag at or after `from` in the template `whole`. */
static bool next_tag(const char *whole, const char *from, Tag *tag)
{
    const char *open = strstr(from, "{{");
    while (open && open[2] == '{') /* as in ${{{name}}} */
        open++;
    const char *close = open ? strstr(open, "}}") : NULL;
    if (!close)
        return false;
    *tag = (Tag){.start = open, .end = close + 2, .sigil = strchr("#^/>", open[2]) ? open[2] : 0};
    const char *name = open + (tag->sigil ? 3 : 2);
    g_strlcpy(tag->name, name, MIN((gsize)(close - name) + 1, sizeof tag->name));

    const char *indent = open;
    while (indent > from && indent[-1] == ' ')
        indent--;
    if (tag->sigil && (indent == whole || indent[-1] == '\n') && *tag->end == '\n') {
        tag->start = indent;
        tag->end++;
    }
    return true;
}

static Tag closing_tag(const char *whole, const Tag *opening)
{
    Tag tag = *opening;
    for (int depth = 1; depth > 0;) {
        if (!next_tag(whole, tag.end, &tag))
            g_error("the section %s is not closed", opening->name);
        depth += (tag.sigil == '#' || tag.sigil == '^') - (tag.sigil == '/');
    }
    return tag;
}

static const json_t *look_up(const Scope *scope, const char *name)
{
    if (strcmp(name, ".") == 0)
        return scope->value;
    g_auto(GStrv) keys = g_strsplit(name, ".", -1);
    const json_t *value = NULL;
    for (; scope && keys[0] && !value; scope = scope->outer)
        value = json_object_get(scope->value, keys[0]);
    for (char **key = keys + 1; value && *key; key++)
        value = json_object_get(value, *key);
    return value;
}

static bool is_true(const json_t *value)
{
    return json_is_true(value) || json_is_object(value) || json_array_size(value) > 0 ||
           json_string_length(value) > 0 || json_number_value(value) != 0;
}

static bool is_unknown(const json_t *value)
{
    return !value || json_is_null(value) || (json_is_array(value) && json_array_size(value) == 0);
}

static bool append_value(GString *out, const json_t *value, const char *filter, GError **error)
{
    if (json_is_array(value)) {
        for (size_t i = 0; i < json_array_size(value); i++)
            if (!append_value(g_string_append(out, i ? " " : ""), json_array_get(value, i), filter,
                              error))
                return false;
        return true;
    }
    g_autofree char *text = json_is_number(value) || json_is_boolean(value)
                                ? json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(6))
                                : text_from_json(value);
    if (!text)
        return true;
    g_autofree char *quoted = filter ? quote(filter, text, error) : g_strdup(text);
    return quoted && g_string_append(out, quoted);
}

static bool fill(GString *out, const char *whole, const char *from, const char *to,
                 const Scope *scope, GError **error);

static bool fill_section(GString *out, const char *whole, const Tag *opening, const Tag *closing,
                         const Scope *scope, GError **error)
{
    const json_t *value = look_up(scope, opening->name);
    if (is_true(value) != (opening->sigil == '#'))
        return true;
    if (opening->sigil == '^')
        return fill(out, whole, opening->end, closing->start, scope, error);
    size_t count = json_is_array(value) ? json_array_size(value) : 1;
    for (size_t i = 0; i < count; i++) {
        Scope inner = *scope;
        inner.value = json_is_array(value) ? json_array_get(value, i) : value;
        inner.outer = scope;
        if (!fill(out, whole, opening->end, closing->start, &inner, error))
            return false;
    }
    return true;
}

static bool fill(GString *out, const char *whole, const char *from, const char *to,
                 const Scope *scope, GError **error)
{
    Tag tag;
    while (next_tag(whole, from, &tag) && tag.start < to) {
        g_string_append_len(out, from, tag.start - from);
        from = tag.end;
        bool filled;
        if (tag.sigil == '>') {
            const char *part = embedded_text(tag.name);
            filled = fill(out, part, part, part + strlen(part), scope, error);
        } else if (tag.sigil) {
            Tag closing = closing_tag(whole, &tag);
            filled = fill_section(out, whole, &tag, &closing, scope, error);
            from = closing.end;
        } else {
            char *filter = strchr(tag.name, '|');
            if (filter)
                *filter++ = '\0';
            const json_t *value = look_up(scope, tag.name);
            if (scope->lacks_value && is_unknown(value))
                *scope->lacks_value = true;
            filled = append_value(out, value, filter ?: scope->filter, error);
        }
        if (!filled)
            return false;
    }
    g_string_append_len(out, from, to - from);
    return true;
}

static char *fill_whole(const char *template, const Scope *scope, GError **error)
{
    GString *out = g_string_new(NULL);
    bool filled = fill(out, template, template, template + strlen(template), scope, error);
    return g_string_free(out, !filled);
}

char *template_fill(const char *template, const json_t *values, GError **error)
{
    return fill_whole(template, &(Scope){.value = values}, error);
}

char *template_fill_command(const char *template, const json_t *values)
{
    return fill_whole(template, &(Scope){.value = values, .filter = "sh"}, NULL);
}

char *template_fill_known(const char *template, const json_t *values)
{
    bool lacks = false;
    g_autofree char *text =
        fill_whole(template, &(Scope){.value = values, .lacks_value = &lacks}, NULL);
    return lacks ? NULL : g_steal_pointer(&text);
}

char *template_render(const char *name, const json_t *values, GError **error)
{
    return template_fill(embedded_text(name), values, error);
}

json_t *values_of(const char *name, ...)
{
    json_t *values = json_object();
    va_list arguments;
    va_start(arguments, name);
    for (; name; name = va_arg(arguments, const char *))
        values_set(values, name, va_arg(arguments, const char *));
    va_end(arguments);
    return values;
}

void values_set(json_t *values, const char *name, const char *text)
{
    json_object_set_new(values, name, text_to_json(text));
}

void values_set_list(json_t *values, const char *name, const Texts *texts)
{
    json_object_set_new(values, name, texts_to_json(texts));
}

void values_set_number(json_t *values, const char *name, int number)
{
    json_object_set_new(values, name, json_integer(number));
}

void values_set_record(json_t *values, const char *name, const void *record)
{
    json_object_set_new(values, name, record ? record_to_json(record) : json_null());
}

void values_set_flag(json_t *values, const char *name, bool flag)
{
    json_object_set_new(values, name, json_boolean(flag));
}
