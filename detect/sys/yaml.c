#include "detect/sys/yaml.h"

#include "detect/sys/error.h"
#include "detect/sys/files.h"

#include <yaml.h>

typedef struct {
    const char *name;
    yaml_parser_t parser;
    yaml_event_t event; /* the one being looked at */
    GError **error;
} Reader;

static YamlNode *node_new(YamlKind kind, int line)
{
    YamlNode *node = g_new0(YamlNode, 1);
    node->kind = kind;
    node->line = line;
    node->children = g_ptr_array_new_with_free_func((GDestroyNotify)yaml_node_free);
    return node;
}

void yaml_node_free(YamlNode *node)
{
    if (!node)
        return;
    g_free(node->key);
    g_free(node->text);
    g_ptr_array_unref(node->children);
    g_free(node);
}

static int current_line(const Reader *reader)
{
    return (int)reader->event.start_mark.line + 1;
}

static bool refuse(const Reader *reader, const char *why)
{
    return fail(reader->error, ERROR_INPUT, "%s:%d: %s", reader->name, current_line(reader), why);
}

static bool advance(Reader *reader)
{
    yaml_parser_t *parser = &reader->parser;
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(parser, &reader->event))
        return true;
    size_t line = parser->problem_mark.line + 1;
    const char *advice =
        "Indent with spaces, and quote values that contain : or # or start with > or *.";
    if (parser->error == YAML_READER_ERROR) {
        line = 1;
        for (size_t i = 0; i < parser->problem_offset; i++)
            line += parser->input.string.start[i] == '\n';
        advice = "Save the file as UTF-8 text.";
    }
    return fail(reader->error, ERROR_INPUT, "%s:%zu: this is not valid YAML (%s). %s", reader->name,
                line, parser->problem, advice);
}

static YamlNode *read_scalar(const Reader *reader)
{
    static const char *const nulls[] = {"", "~", "null", "Null", "NULL", NULL};
    const char *text = (const char *)reader->event.data.scalar.value;
    bool plain = reader->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    YamlNode *node = node_new(YAML_SCALAR, current_line(reader));
    node->text = plain && g_strv_contains(nulls, text) ? NULL : g_strdup(text);
    return node;
}

static YamlNode *read_node(Reader *reader, int depth);

static YamlNode *read_entry(Reader *reader, int depth, GHashTable *seen)
{
    if (reader->event.type != YAML_SCALAR_EVENT) {
        refuse(reader, "a key must be a plain word.");
        return NULL;
    }
    int line = current_line(reader);
    g_autofree char *key = g_strdup((const char *)reader->event.data.scalar.value);
    if (g_hash_table_contains(seen, key)) {
        g_autofree char *why = g_strdup_printf("\"%s\" is given twice. Keep one of them.", key);
        refuse(reader, why);
        return NULL;
    }
    YamlNode *entry = advance(reader) ? read_node(reader, depth) : NULL;
    if (entry) {
        entry->line = line;
        entry->key = g_steal_pointer(&key);
        g_hash_table_add(seen, entry->key);
    }
    return entry;
}

static YamlNode *read_collection(Reader *reader, YamlKind kind, int depth)
{
    g_autoptr(YamlNode) node = node_new(kind, current_line(reader));
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    while (advance(reader)) {
        yaml_event_type_t type = reader->event.type;
        if (type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT)
            return g_steal_pointer(&node);
        YamlNode *child =
            kind == YAML_MAP ? read_entry(reader, depth + 1, seen) : read_node(reader, depth + 1);
        if (!child)
            break;
        g_ptr_array_add(node->children, child);
    }
    return NULL;
}

static YamlNode *read_node(Reader *reader, int depth)
{
    if (depth > YAML_MAX_DEPTH)
        refuse(reader, "it is nested more than 32 levels deep.");
    else if (reader->event.type == YAML_SCALAR_EVENT)
        return read_scalar(reader);
    else if (reader->event.type == YAML_SEQUENCE_START_EVENT)
        return read_collection(reader, YAML_LIST, depth);
    else if (reader->event.type == YAML_MAPPING_START_EVENT)
        return read_collection(reader, YAML_MAP, depth);
    else
        refuse(reader, "aliases (*name) are not accepted. Repeat the value instead.");
    return NULL;
}

/* An extra "---" makes an empty document, which does not count. */
static YamlNode *read_stream(Reader *reader)
{
    g_autoptr(YamlNode) root = NULL;
    while (advance(reader)) {
        if (reader->event.type == YAML_STREAM_END_EVENT)
            return root ? g_steal_pointer(&root) : node_new(YAML_MAP, 1);
        if (reader->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        g_autoptr(YamlNode) document = advance(reader) ? read_node(reader, 1) : NULL;
        if (!document)
            break;
        if (document->kind == YAML_SCALAR && !document->text)
            continue;
        if (root) {
            fail(reader->error, ERROR_INPUT,
                 "%s:%d: a second document starts here. Remove the ---.", reader->name,
                 document->line);
            break;
        }
        root = g_steal_pointer(&document);
    }
    return NULL;
}

YamlNode *yaml_parse(const char *name, const char *bytes, gsize length, GError **error)
{
    if (length > YAML_MAX_BYTES) {
        fail(error, ERROR_INPUT, "%s:1: it is larger than the limit of 1 MiB.", name);
        return NULL;
    }
    Reader reader = {.name = name, .error = error};
    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)(bytes ? bytes : ""),
                                 length);
    YamlNode *root = read_stream(&reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return root;
}

YamlNode *yaml_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = file_read_saved(path, YAML_MAX_BYTES, error);
    if (!bytes)
        return NULL;
    return yaml_parse(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

const YamlNode *yaml_get(const YamlNode *map, const char *key)
{
    if (map && map->kind == YAML_MAP)
        FOR_EACH (const YamlNode, entry, map->children)
            if (strcmp(entry->key, key) == 0)
                return entry;
    return NULL;
}

const char *yaml_text(const YamlNode *map, const char *key)
{
    const YamlNode *entry = yaml_get(map, key);
    return entry ? entry->text : NULL;
}

GPtrArray *yaml_texts(const YamlNode *node)
{
    Texts *texts = texts_of(node ? node->text : NULL, NULL);
    if (node)
        FOR_EACH (const YamlNode, child, node->children)
            if (child->text)
                texts_add(texts, child->text);
    return texts;
}
