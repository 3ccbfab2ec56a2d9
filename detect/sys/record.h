/* Plain structs that know their own fields, so that allocation, copying, freeing, saving and
 * loading are written once. A record owns everything it points to. Its lists and nested records
 * are never NULL; its strings may be.
 *
 *     RECORD_DECLARE(Gpu, gpu)                                   in the header
 *     RECORD_DEFINE(Gpu, gpu, FIELD(Gpu, name), ...);            in the source
 *     g_autoptr(Gpu) gpu = record_new(&gpu_type);
 */
#pragma once

#include "detect/sys/list.h"

#include <jansson.h>
#include <stddef.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

typedef enum {
    KIND_TEXT,
    KIND_FLAG,
    KIND_INT,
    KIND_INT64,
    KIND_REAL, /* NAN means "not measured": the initial value, and null in JSON */
    KIND_ENUM,
    KIND_TEXTS,
    KIND_RECORD,
    KIND_RECORDS,
} FieldKind;

typedef struct RecordType RecordType;

typedef struct {
    const char *name;
    FieldKind kind;
    size_t offset;
    const RecordType *nested;
    const char *const *names; /* of an enum's values */
    size_t name_count;
} Field;

struct RecordType {
    size_t size;
    const Field *fields; /* ends at a NULL name */
};

// clang-format off
/* A member of type char *, bool, int, gint64, double or Texts *. */
#define FIELD(Type, member)                                                                   \
    {.name = #member, .offset = offsetof(Type, member),                                       \
     .kind = _Generic(((Type *)0)->member, char *: KIND_TEXT, bool: KIND_FLAG, int: KIND_INT, \
                      gint64: KIND_INT64, double: KIND_REAL, Texts *: KIND_TEXTS)}
/* An enum that JSON has as text. `texts` is an array, indexed by value. A NULL entry is null in
 * JSON. Null, and a text that is not in the array, load as the value 0. */
#define FIELD_ENUM(Type, member, texts)                                    \
    {.name = #member, .offset = offsetof(Type, member), .kind = KIND_ENUM, \
     .names = (texts), .name_count = G_N_ELEMENTS(texts)}
/* A pointer to another record. */
#define FIELD_RECORD(Type, member, other) FIELD_RECORD_AS(#member, Type, member, other)
/* The same, for a member that has another key in a released format. */
#define FIELD_RECORD_AS(key, Type, member, other) \
    {.name = (key), .offset = offsetof(Type, member), .kind = KIND_RECORD, .nested = &other##_type}
/* A GPtrArray of records. */
#define FIELD_RECORDS(Type, member, other) \
    {.name = #member, .offset = offsetof(Type, member), .kind = KIND_RECORDS, .nested = &other##_type}

#define RECORD_DECLARE(Type, name)       \
    extern const RecordType name##_type; \
    G_DEFINE_AUTOPTR_CLEANUP_FUNC(Type, record_free)
#define RECORD_DEFINE(Type, name, ...) \
    const RecordType name##_type = {sizeof(Type), (const Field[]){__VA_ARGS__, {0}}}
// clang-format on

void *record_new(const RecordType *type);
void *record_copy(const void *record);
void record_free(void *record);
/* Frees the record that `slot` points to, and puts another there. */
void record_replace(void *slot, void *record);
/* An empty array that owns the records put into it. */
GPtrArray *records_new(void);

json_t *record_to_json(const void *record);
json_t *records_to_json(const GPtrArray *records);
/* Unknown keys are ignored and absent ones keep their initial value. A value of the wrong type
 * is an ERROR_INPUT that names the key. */
void *record_from_json(const RecordType *type, const json_t *json, GError **error);
GPtrArray *records_from_json(const RecordType *type, const json_t *json, GError **error);

/* Paths are bytes and JSON is Unicode. Each byte that is not UTF-8 is saved as one private-use
 * character (U+F780 to U+F7FF), so that any path comes back exactly. NULL and null correspond. */
json_t *text_to_json(const char *text);
char *text_from_json(const json_t *json);
json_t *texts_to_json(const Texts *texts);
