#include "wizard/model/extras.h"

#include "detect/sys/embedded.h"

static const YamlNode *table(void)
{
    return yaml_get(embedded_yaml("assets/install.yaml"), "extras");
}

const GPtrArray *toolkit_extras(void)
{
    return table()->children;
}

const YamlNode *extra_find(const char *name)
{
    return yaml_get(table(), name);
}

Texts *extras_default(void)
{
    Texts *names = texts_new();
    FOR_EACH (const YamlNode, extra, toolkit_extras())
        if (yaml_get(extra, "default"))
            texts_add(names, extra->key);
    return names;
}

static bool includes(const Texts *names, const char *wanted)
{
    FOR_EACH (const char, name, names) {
        g_autoptr(Texts) needs = yaml_texts(yaml_get(extra_find(name), "needs"));
        if (text_equal(name, wanted) || includes(needs, wanted))
            return true;
    }
    return false;
}

Texts *extras_with_needs(const Texts *names)
{
    Texts *all = texts_new();
    FOR_EACH (const YamlNode, extra, toolkit_extras())
        if (yaml_get(extra, "file") && includes(names, extra->key))
            texts_add(all, extra->key);
    return all;
}

char *extras_titles(const Texts *names)
{
    GString *titles = g_string_new(NULL);
    for (guint i = 0; i < names->len; i++) {
        if (i > 0)
            g_string_append(titles, i + 1 < names->len ? ", " : " and ");
        g_string_append(titles, yaml_text(extra_find(names->pdata[i]), "title"));
    }
    return g_string_free(titles, FALSE);
}

bool toolkit_has_extra(const Toolkit *toolkit, const char *name)
{
    /* The HPC SDK keeps the math libraries in a folder of their own, together with cuRAND. */
    const char *dirs[] = {toolkit->root, toolkit->include_dir, toolkit->curand_include_dir};
    for (size_t i = 0; i < G_N_ELEMENTS(dirs); i++) {
        g_autofree char *path =
            dirs[i] ? path_join(dirs[i], yaml_text(extra_find(name), "file")) : NULL;
        if (path_exists(path))
            return true;
    }
    return false;
}
