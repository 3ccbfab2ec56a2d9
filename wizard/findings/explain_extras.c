#include "wizard/findings/explain_extras.h"

#include "wizard/model/extras.h"
#include "wizard/text/template.h"

void symptom_expand(const char *symptom, Texts *patterns, Texts *extras)
{
    const char *open = strstr(symptom, "{{"), *close = open ? strstr(open, "}}") : NULL;
    if (!close) {
        texts_add(patterns, symptom);
        texts_add(extras, "");
        return;
    }
    g_autofree char *key = g_strndup(open + 2, close - open - 2);
    FOR_EACH (const YamlNode, extra, toolkit_extras()) {
        const char *names = yaml_text(extra, key);
        if (names) {
            texts_addf(patterns, "%.*s(?:%s)%s", (int)(open - symptom), symptom, names, close + 2);
            texts_add(extras, extra->key);
        }
    }
}

void values_set_extras(json_t *values, const Texts *extras)
{
    if (extras->len == 0)
        return;
    g_autofree char *names = texts_join(extras, ",");
    g_autofree char *titles = extras_titles(extras);
    values_set(values, "extras", names);
    values_set(values, "titles", titles);
}
