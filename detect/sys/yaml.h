/* Reads YAML into a tree in which every scalar stays text (3.10 is not 3.1) and knows its line. */
#pragma once

#include <glib.h>

enum { YAML_MAX_BYTES = 1 << 20, YAML_MAX_DEPTH = 32 };

typedef enum { YAML_SCALAR, YAML_LIST, YAML_MAP } YamlKind;

typedef struct {
    YamlKind kind;
    int line;            /* from 1; for a map's entry, the line of its key */
    char *key;           /* set on the entries of a map */
    char *text;          /* a scalar's value; NULL for YAML's null and for lists and maps */
    GPtrArray *children; /* YamlNode, in file order; empty for a scalar */
} YamlNode;

void yaml_node_free(YamlNode *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YamlNode, yaml_node_free)

/* Errors are ERROR_INPUT and start with "name:line:". Aliases, repeated keys, a second document
 * and input that exceeds the limits above are refused. Empty input is an empty map. */
YamlNode *yaml_parse(const char *name, const char *bytes, gsize length, GError **error);
YamlNode *yaml_load(const char *path, GError **error);

/* The entry or its text, borrowed; NULL if `map` is NULL or has no such key. */
const YamlNode *yaml_get(const YamlNode *map, const char *key);
const char *yaml_text(const YamlNode *map, const char *key);
/* A Texts of the node's scalars: a lone scalar is a list of one, and NULL a list of none. */
GPtrArray *yaml_texts(const YamlNode *node);
