#include "detect/sys/embedded.h"

const char *embedded_text(const char *name)
{
    for (const EmbeddedFile *file = embedded_files; file->name; file++)
        if (strcmp(file->name, name) == 0)
            return file->text;
    g_error("%s is not compiled in", name);
}

const YamlNode *embedded_yaml(const char *name)
{
    static GMutex mutex;
    static GData *parsed;
    g_mutex_lock(&mutex);
    YamlNode *root = g_datalist_get_data(&parsed, name);
    if (!root) {
        const char *text = embedded_text(name);
        GError *error = NULL;
        if (!(root = yaml_parse(name, text, strlen(text), &error)))
            g_error("%s", error->message);
        g_datalist_set_data(&parsed, name, root);
    }
    g_mutex_unlock(&mutex);
    return root;
}
