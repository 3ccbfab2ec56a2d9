/* Changing random bytes rarely gives valid JSON, so this changes a record field by field. */
#include "tests/fuzz/fuzz.h"

#define PICK(random, array) (array)[g_rand_int_range(random, 0, G_N_ELEMENTS(array))]

static json_t *some_text(const json_t *old, GRand *random)
{
    static const char *const texts[] = {
        NULL,
        NULL,
        "",
        "/",
        "1",
        "8.6",
        "12.4",
        "13.0",
        "3.12.1",
        "99999999999",
        "580.65.06",
        "sm_86",
        "compute_90",
        "gcc",
        "clang",
        "venv",
        "conda",
        "macos",
        "search",
        "root",
        "PATH",
        "CUDA_HOME",
        "failed",
        "passed",
        "/usr/bin/g++",
        "/usr/local/cuda-12.4",
        "a\n\033[2J\xff",
    };
    if (g_rand_boolean(random))
        return text_to_json(PICK(random, texts));
    char text[200];
    size_t length =
        MIN(g_strlcpy(text, json_string_value(old) ?: "", sizeof text), sizeof text - 1);
    text[LLVMFuzzerMutate((guint8 *)text, length, sizeof text - 1)] = '\0';
    return text_to_json(text);
}

static json_t *changed_list(const json_t *old, const RecordType *type, GRand *random)
{
    json_t *list = json_is_array(old) ? json_deep_copy(old) : json_array();
    size_t index = g_rand_int(random) % MAX(json_array_size(list), 1);
    json_t *item = json_array_get(list, index);
    int way = g_rand_int_range(random, 0, 10);
    if (way == 0)
        json_array_remove(list, index);
    else if (!type)
        json_array_append_new(list, some_text(item, random));
    else if (way == 1 || !item)
        json_array_append_new(list, item ? json_deep_copy(item) : json_object());
    else
        mutate_record(item, type, random);
    return list;
}

static json_t *changed_value(const json_t *old, const Field *field, GRand *random)
{
    static const json_int_t numbers[] = {0,   1,   -1,  2,   13,       15,       34,        100,
                                         802, 803, 804, 999, G_MAXINT, G_MININT, G_MAXINT64};
    static const double reals[] = {0, -1, 0.5, 4, 16, 340, 1e300};
    switch (field->kind) {
    case KIND_TEXT:
        return some_text(old, random);
    case KIND_FLAG:
        return json_boolean(!json_is_true(old));
    case KIND_INT:
    case KIND_INT64:
        return json_integer(PICK(random, numbers));
    case KIND_REAL:
        return json_real(PICK(random, reals));
    case KIND_ENUM:
        return text_to_json(field->names[g_rand_int_range(random, 0, (int)field->name_count)]);
    case KIND_TEXTS:
    case KIND_RECORDS:
        return changed_list(old, field->nested, random);
    case KIND_RECORD:
        break;
    }
    json_t *record = json_is_object(old) ? json_deep_copy(old) : json_object();
    mutate_record(record, field->nested, random);
    return record;
}

static int count_leaves(const Field *field)
{
    int count = 0;
    for (const Field *inner = field->nested ? field->nested->fields : NULL; inner && inner->name;
         inner++)
        count += count_leaves(inner);
    return MAX(count, 1);
}

void mutate_record(json_t *object, const RecordType *type, GRand *random)
{
    /* Every leaf has the same chance, however deeply it is nested. */
    int leaf = g_rand_int_range(random, 0, count_leaves(&(Field){.nested = type}));
    const Field *field = type->fields;
    g_assert(field);
    while ((leaf -= count_leaves(field)) >= 0)
        field++;
    json_object_set_new(object, field->name,
                        changed_value(json_object_get(object, field->name), field, random));
}
