#include "detect/sys/record.h"

#include "detect/sys/error.h"

#include <math.h>

/* Comes before every record in memory, so that a pointer is enough to free or save it. */
typedef union {
    const RecordType *type;
    max_align_t alignment;
} Header;

#define MEMBER(Type, record, field) (*(Type *)((char *)(record) + (field)->offset))

enum { BYTE_ESCAPES = 0xF700 };

static const RecordType *type_of(const void *record)
{
    return ((const Header *)record - 1)->type;
}

GPtrArray *records_new(void)
{
    return g_ptr_array_new_with_free_func(record_free);
}

void *record_new(const RecordType *type)
{
    Header *header = g_malloc0(sizeof *header + type->size);
    header->type = type;
    void *record = header + 1;
    for (const Field *field = type->fields; field->name; field++) {
        if (field->kind == KIND_REAL)
            MEMBER(double, record, field) = NAN;
        else if (field->kind == KIND_TEXTS)
            MEMBER(Texts *, record, field) = texts_new();
        else if (field->kind == KIND_RECORD)
            MEMBER(void *, record, field) = record_new(field->nested);
        else if (field->kind == KIND_RECORDS)
            MEMBER(GPtrArray *, record, field) = records_new();
    }
    return record;
}

static void field_clear(void *record, const Field *field)
{
    if (field->kind == KIND_TEXT)
        g_clear_pointer(&MEMBER(char *, record, field), g_free);
    else if (field->kind == KIND_RECORD)
        g_clear_pointer(&MEMBER(void *, record, field), record_free);
    else if (field->kind == KIND_TEXTS || field->kind == KIND_RECORDS)
        g_clear_pointer(&MEMBER(GPtrArray *, record, field), g_ptr_array_unref);
}

void record_free(void *record)
{
    if (!record)
        return;
    for (const Field *field = type_of(record)->fields; field->name; field++)
        field_clear(record, field);
    g_free((Header *)record - 1);
}

void record_replace(void *slot, void *record)
{
    record_free(*(void **)slot);
    *(void **)slot = record;
}

void *record_copy(const void *record)
{
    g_autoptr(json_t) json = record_to_json(record);
    return record_from_json(type_of(record), json, NULL);
}

static bool is_byte_escape(gunichar character)
{
    return character >= BYTE_ESCAPES + 0x80 && character <= BYTE_ESCAPES + 0xFF;
}

json_t *text_to_json(const char *text)
{
    if (!text)
        return json_null();
    if (g_str_is_ascii(text))
        return json_string_nocheck(text);
    g_autoptr(GString) escaped = g_string_new(NULL);
    while (*text) {
        gunichar character = g_utf8_get_char_validated(text, -1);
        if (!g_unichar_validate(character) || is_byte_escape(character)) {
            g_string_append_unichar(escaped, BYTE_ESCAPES + (guchar)*text++);
        } else {
            g_string_append_unichar(escaped, character);
            text = g_utf8_next_char(text);
        }
    }
    return json_string(escaped->str);
}

char *text_from_json(const json_t *json)
{
    const char *text = json_string_value(json);
    if (!text || g_str_is_ascii(text))
        return g_strdup(text);
    GString *bytes = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (is_byte_escape(character))
            g_string_append_c(bytes, (char)(character - BYTE_ESCAPES));
        else
            g_string_append_unichar(bytes, character);
    }
    return g_string_free(bytes, FALSE);
}

json_t *texts_to_json(const Texts *texts)
{
    json_t *array = json_array();
    FOR_EACH (const char, text, texts)
        json_array_append_new(array, text_to_json(text));
    return array;
}

json_t *records_to_json(const GPtrArray *records)
{
    json_t *array = json_array();
    FOR_EACH (const void, record, records)
        json_array_append_new(array, record_to_json(record));
    return array;
}

static json_t *field_to_json(const void *record, const Field *field)
{
    switch (field->kind) {
    case KIND_TEXT:
        return text_to_json(MEMBER(char *, record, field));
    case KIND_FLAG:
        return json_boolean(MEMBER(bool, record, field));
    case KIND_INT:
        return json_integer(MEMBER(int, record, field));
    case KIND_INT64:
        return json_integer(MEMBER(gint64, record, field));
    case KIND_REAL:
        return isfinite(MEMBER(double, record, field)) ? json_real(MEMBER(double, record, field))
                                                       : json_null();
    case KIND_ENUM:
        return text_to_json(field->names[MEMBER(int, record, field)]);
    case KIND_TEXTS:
        return texts_to_json(MEMBER(Texts *, record, field));
    case KIND_RECORD:
        return record_to_json(MEMBER(void *, record, field));
    case KIND_RECORDS:
        return records_to_json(MEMBER(GPtrArray *, record, field));
    }
    g_assert_not_reached();
}

json_t *record_to_json(const void *record)
{
    if (!record)
        return json_null();
    json_t *object = json_object();
    for (const Field *field = type_of(record)->fields; field->name; field++)
        json_object_set_new_nocheck(object, field->name, field_to_json(record, field));
    return object;
}

static bool expect(bool holds, const char *what, GError **error)
{
    return holds || fail(error, ERROR_INPUT, "should be %s", what);
}

static bool texts_from_json(Texts *texts, const json_t *json, GError **error)
{
    bool well_formed = json_is_array(json);
    for (size_t i = 0; well_formed && i < json_array_size(json); i++) {
        char *text = text_from_json(json_array_get(json, i));
        if ((well_formed = text != NULL))
            g_ptr_array_add(texts, text);
    }
    return expect(well_formed, "a list of texts", error);
}

static int enum_value(const Field *field, const char *name)
{
    for (size_t value = 0; value < field->name_count; value++)
        if (g_strcmp0(field->names[value], name) == 0)
            return (int)value;
    return 0;
}

static bool field_from_json(void *record, const Field *field, const json_t *json, GError **error)
{
    switch (field->kind) {
    case KIND_TEXT:
        MEMBER(char *, record, field) = text_from_json(json);
        return expect(json_is_string(json), "text", error);
    case KIND_FLAG:
        MEMBER(bool, record, field) = json_is_true(json);
        return expect(json_is_boolean(json), "true or false", error);
    case KIND_INT:
        MEMBER(int, record, field) = (int)json_integer_value(json);
        return expect(json_is_integer(json), "a whole number", error);
    case KIND_INT64:
        MEMBER(gint64, record, field) = json_integer_value(json);
        return expect(json_is_integer(json), "a whole number", error);
    case KIND_REAL:
        MEMBER(double, record, field) = json_number_value(json);
        return expect(json_is_number(json), "a number", error);
    case KIND_ENUM:
        MEMBER(int, record, field) = enum_value(field, json_string_value(json));
        return expect(json_is_string(json), "text", error);
    case KIND_TEXTS:
        return texts_from_json(MEMBER(Texts *, record, field), json, error);
    case KIND_RECORD:
        field_clear(record, field);
        return (MEMBER(void *, record, field) = record_from_json(field->nested, json, error));
    case KIND_RECORDS:
        field_clear(record, field);
        return (MEMBER(GPtrArray *, record, field) = records_from_json(field->nested, json, error));
    }
    g_assert_not_reached();
}

void *record_from_json(const RecordType *type, const json_t *json, GError **error)
{
    if (!expect(json_is_object(json), "an object", error))
        return NULL;
    void *record = record_new(type);
    for (const Field *field = type->fields; field->name; field++) {
        const json_t *value = json_object_get(json, field->name);
        if (value && !json_is_null(value) && !field_from_json(record, field, value, error)) {
            g_prefix_error(error, "\"%s\" ", field->name);
            record_free(record);
            return NULL;
        }
    }
    return record;
}

GPtrArray *records_from_json(const RecordType *type, const json_t *json, GError **error)
{
    if (!expect(json_is_array(json), "a list", error))
        return NULL;
    g_autoptr(GPtrArray) records = records_new();
    for (size_t i = 0; i < json_array_size(json); i++) {
        void *record = record_from_json(type, json_array_get(json, i), error);
        if (!record)
            return NULL;
        g_ptr_array_add(records, record);
    }
    return g_steal_pointer(&records);
}
