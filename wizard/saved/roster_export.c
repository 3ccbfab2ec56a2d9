/* The roster for other programs. */
#include "wizard/saved/roster.h"

/* Versions get a label, because a spreadsheet would turn 12.0 into 12, and 3.10.4 into a date. */
static char *cell_text(const Attendee *attendee, const Field *field)
{
    static const char *const labels[][2] = {
        {"capability", "capability "}, {"cuda", "CUDA "}, {"python", "Python "}};
    if (field->kind == KIND_ENUM)
        return g_strdup(standing_keys[attendee->status]);
    if (field->kind == KIND_TEXTS)
        return texts_join(attendee->fix, " ");
    const char *text = G_STRUCT_MEMBER(char *, attendee, field->offset);
    for (size_t i = 0; text && i < G_N_ELEMENTS(labels); i++)
        if (text_equal(field->name, labels[i][0]))
            return g_strconcat(labels[i][1], text, NULL);
    bool is_number = text && strpbrk(text, G_CSET_DIGITS) &&
                     strspn(text, G_CSET_DIGITS " .,:/-eE%$()") == strlen(text);
    return g_strconcat(is_number ? "'" : "", text, NULL);
}

static void append_cell(GString *csv, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) cell = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(cell, g_unichar_iscntrl(character) ? ' ' : character);
    }
    /* A spreadsheet that expects semicolons starts a cell after each, quoted or not. */
    for (gsize i = 0, starts = true; i < cell->len; i++) {
        if (starts && strchr("=+-@", cell->str[i]))
            g_string_insert_c(cell, (gssize)i++, '\'');
        starts = cell->str[i] == ';' || (starts && strchr(" \"", cell->str[i]));
    }
    g_string_replace(cell, "\"", "\"\"", 0);
    g_string_append_printf(csv, strpbrk(cell->str, "\",;") ? "\"%s\"" : "%s", cell->str);
}

char *roster_to_csv(const GPtrArray *roster)
{
    GString *csv = g_string_new(NULL);
    for (const Field *field = attendee_type.fields; field->name; field++)
        g_string_append_printf(csv, "%s%s", field->name, field[1].name ? "," : "\r\n");
    FOR_EACH (const Attendee, attendee, roster) {
        for (const Field *field = attendee_type.fields; field->name; field++) {
            g_autofree char *text = cell_text(attendee, field);
            append_cell(csv, text);
            g_string_append(csv, field[1].name ? "," : "\r\n");
        }
    }
    return g_string_free(csv, FALSE);
}

static json_t *causes_to_json(const GPtrArray *roster)
{
    json_t *causes = json_array();
    g_autoptr(GPtrArray) groups = roster_causes(roster);
    FOR_EACH (const GPtrArray, group, groups) {
        const Attendee *first = group->pdata[0];
        json_t *names = json_array();
        FOR_EACH (const Attendee, attendee, group)
            json_array_append_new(names, text_to_json(attendee->name));
        json_array_append_new(causes,
                              json_pack("{so ss so}", "code", text_to_json(first->primary),
                                        "status", standing_keys[first->status], "names", names));
    }
    return causes;
}

json_t *roster_to_json(const GPtrArray *roster)
{
    json_t *counts = json_object();
    for (Standing standing = 0; standing < STANDING_COUNT; standing++)
        json_object_set_new(counts, standing_keys[standing],
                            json_integer(roster_count(roster, standing)));
    return json_pack("{so so so}", "counts", counts, "causes", causes_to_json(roster), "attendees",
                     records_to_json(roster));
}
