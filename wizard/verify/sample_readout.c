#include "wizard/verify/sample_readout.h"

#include <math.h>

enum { MAX_GPUS = 256 };

GKeyFile *readout_parse(const char *text)
{
    /* Drivers and preloaded libraries print too, and one such line would make the file invalid. */
    g_autoptr(GRegex) ours =
        g_regex_new("^(\\[(CUDA|GPU \\d+)\\]|[a-z0-9_]+=.*)$", G_REGEX_RAW, 0, NULL);
    g_autoptr(GString) kept = g_string_new("[CUDA]\n");
    g_autoptr(Texts) lines = texts_split(text, "\n");
    FOR_EACH (char, line, lines)
        if (g_regex_match(ours, line, 0, NULL))
            g_string_append_printf(kept, "%s\n", line);
    GKeyFile *readout = g_key_file_new();
    g_key_file_load_from_data(readout, kept->str, kept->len, G_KEY_FILE_NONE, NULL);
    return readout;
}

int readout_gpu_count(GKeyFile *readout)
{
    int count = g_key_file_get_integer(readout, "CUDA", "gpus", NULL);
    return CLAMP(count, 0, MAX_GPUS);
}

char *readout_error(GKeyFile *readout)
{
    return g_key_file_get_value(readout, "CUDA", "error", NULL);
}

/* The sample's keys are the names of the records' fields. */
static void fill(void *record, const RecordType *type, GKeyFile *readout, const char *group)
{
    for (const Field *field = type->fields; field->name; field++) {
        void *member = (char *)record + field->offset;
        if (field->kind == KIND_RECORD)
            fill(*(void **)member, field->nested, readout, group);
        g_autofree char *value = g_key_file_get_value(readout, group, field->name, NULL);
        if (!value)
            continue;
        double number = g_ascii_strtod(value, NULL);
        if (field->kind == KIND_TEXT)
            text_set(member, value);
        else if (field->kind == KIND_FLAG)
            *(bool *)member = text_equal(value, "yes");
        else if (field->kind == KIND_INT && number > 0 && number <= G_MAXINT)
            *(int *)member = (int)number;
        else if (field->kind == KIND_REAL && number > 0 && isfinite(number))
            *(double *)member = number;
    }
}

Device *readout_device(GKeyFile *readout, int index)
{
    g_autofree char *group = g_strdup_printf("GPU %d", index);
    g_auto(GStrv) keys = g_key_file_get_keys(readout, group, NULL, NULL);
    if (!keys)
        return NULL;
    Device *device = record_new(&device_type);
    fill(device, &device_type, readout, group);
    for (char **key = keys; *key; key++)
        if (g_str_has_prefix(*key, "note"))
            g_ptr_array_add(device->notes, g_key_file_get_value(readout, group, *key, NULL));
    return device;
}
