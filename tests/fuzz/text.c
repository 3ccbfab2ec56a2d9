/* What people type and paste, and any text on its way into a file or onto the screen. */
#include "detect/sys/embedded.h"
#include "tests/fuzz/fuzz.h"
#include "wizard/findings/explain.h"
#include "wizard/findings/log.h"
#include "wizard/model/archs.h"
#include "wizard/output/block.h"
#include "wizard/text/range.h"
#include "wizard/text/size.h"
#include "wizard/text/template.h"

static void read_archs(const Input *input)
{
    g_autoptr(Texts) archs = archs_parse(input->text, NULL);
    if (!archs)
        return;
    g_autofree char *spelled = texts_join(archs, ",");
    g_autoptr(Texts) again = archs_parse(spelled, NULL);
    g_assert_true(again && texts_equal(archs, again));
    g_autofree char *cmake = archs_for_cmake(archs);
    g_assert_cmpint(cmake[strspn(cmake, G_CSET_a_2_z G_CSET_DIGITS ";-")], ==, '\0');
    g_free(archs_for_torch(archs));
    g_ptr_array_unref(archs_nvcc_flags(archs));
}

static void read_range(const Input *input)
{
    gint64 mib = 0;
    g_assert_true(!size_parse(input->text, &mib) || mib >= 0);
    /* A saved report may hold any text as a range. */
    range_reaches(input->text, "3.8", "13");
    range_allows_package(input->text, input->text);
    g_autofree char *range = range_parse(input->text);
    if (!range || strlen(range) > RANGE_MAX_BYTES)
        return;
    g_autofree char *again = range_parse(range);
    g_assert_cmpstr(range, ==, again);
    g_assert_true(!range_allows(range, "12.4.0.0") || range_reaches(range, "12", "13"));
}

static void read_log(const Input *input)
{
    g_autoptr(GString) clean = log_clean(input->text, input->length);
    for (gsize at = 0; at < clean->len; at++)
        g_assert_true((guchar)clean->str[at] >= ' ' || clean->str[at] == '\n');
    g_autoptr(GBytes) bytes = g_bytes_new(input->text, input->length);
    g_autoptr(GBytes) decoded = text_decode(bytes);
    g_autoptr(GPtrArray) sightings =
        explain_read(g_bytes_get_data(decoded, NULL) ?: "", g_bytes_get_size(decoded));
    g_autoptr(System) system = record_new(&system_type);
    g_autoptr(GPtrArray) findings = explain_causes(sightings, system, NULL);
    g_autoptr(Document) document = document_new();
    findings_describe(findings, document);
    assert_inert(document, 80);
}

static void read_block(const Input *input)
{
    g_autofree char *without = block_set(input->text, "cudawiz", NULL);
    g_autofree char *with = block_set(input->text, "cudawiz", "body\n");
    g_assert_true(!with == !without);
    if (!with)
        return;
    g_autofree char *body = block_get(with, "cudawiz");
    g_assert_cmpstr(body, ==, "body\n");
    g_autofree char *twice = block_set(with, "cudawiz", "body\n");
    g_assert_cmpstr(twice, ==, with);
    /* Only a last line's missing end may have been added. */
    g_autofree char *removed = block_set(with, "cudawiz", NULL);
    g_assert_true(g_str_has_prefix(removed, without));
    g_assert_true(g_strv_contains(CELLS("", "\n", "\r\n"), removed + strlen(without)));
}

/* Templates are compiled in; it is their values that come from outside. */
static void fill_templates(const Input *input)
{
    g_autoptr(json_t) values = values_of("a", input->text, NULL);
    g_autofree char *plain = template_fill("{{#a}}{{a}}{{/a}}", values, NULL);
    g_assert_cmpstr(plain, ==, input->text);
    g_autofree char *word = template_fill("{{a|sh}}", values, NULL);
    g_auto(GStrv) words = NULL;
    g_assert_true(g_shell_parse_argv(word, NULL, &words, NULL));
    g_assert_cmpstrv(words, CELLS(input->text));
    g_autofree char *yaml = template_fill("a: {{a|yaml}}", values, NULL);
    g_autoptr(YamlNode) top = yaml_parse("file", yaml, strlen(yaml), NULL);
    g_assert_cmpstr(yaml_text(top, "a"), ==, json_string_value(json_object_get(values, "a")));
    g_autofree char *ascii = template_fill("{{a|python}}{{a|json}}", values, NULL);
    g_assert_true(g_str_is_ascii(ascii) && !strchr(ascii, '\n'));
    g_free(template_fill("{{a|fish}}{{a|csh}}{{a|tcl}}{{a|make}}{{a|cmake}}{{a|cabal}}", values,
                         NULL));
}

static void lay_out(const Input *input)
{
    const char *text = input->text, *tail = text + strlen(text) / 2;
    g_autoptr(Document) document = document_new();
    document_heading(document, "%s", text);
    document_text(document, MARK_BAD, "%s", text);
    document_detail(document, "%s", text);
    document_advice(document, text);
    document_columns(document, CELLS(tail, "", text));
    document_row(document, MARK_GOOD, CELLS(text, tail));
    document_bar(document, tail, 0.5, tail);
    for (const char *const *language = CELLS("sh", "python", "yaml", "c"); *language; language++)
        document_code(document, *language, NULL, text);
    document_code(document, NULL, NULL, text);
    document_code(document, "sh", tail, text);
    assert_inert(document, 40 + (int)(input->length % 80));
}

const FuzzTarget text_targets[] = {
    {.name = "archs", read_archs},
    {.name = "range", read_range},
    {.name = "log", read_log},
    {.name = "block", read_block},
    {.name = "template", fill_templates},
    {.name = "layout", lay_out},
    {0},
};
