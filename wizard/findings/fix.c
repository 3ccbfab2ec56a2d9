#include "wizard/findings/fix.h"

#include "wizard/text/advice.h"
#include "wizard/text/template.h"

#include <string.h>

#define COMMAND_MARK "$ "
#define REBOOT_MARK "(reboot) "

static const char *const kind_names[] = {
    [FIX_SENTENCE] = "sentence", [FIX_COMMAND] = "command", [FIX_SHELL_LINE] = "shell"};

RECORD_DEFINE(FixStep, fix_step, FIELD_ENUM(FixStep, kind, kind_names), FIELD(FixStep, text),
              FIELD(FixStep, arguments), FIELD(FixStep, needs_root), FIELD(FixStep, needs_reboot),
              FIELD(FixStep, may_run));

/* The line without its quoted text, which leaves what a shell would act on. */
static char *unquoted_part(const char *line)
{
    GString *bare = g_string_new(NULL);
    for (bool quoted = false; *line; line++) {
        if (*line == '\'')
            quoted = !quoted;
        else if (!quoted && *line == '\\' && line[1])
            line++;
        else if (!quoted)
            g_string_append_c(bare, *line);
    }
    return g_string_free(bare, FALSE);
}

static FixStep *add_command(GPtrArray *fix, const char *line)
{
    static const char *const builtins[] = {"export ", "unset ", "source ", ". ", "conda activate "};
    g_autofree char *bare = unquoted_part(line);
    bool needs_shell = strpbrk(bare, "|&;<>()$`\"*?[{~#\n");
    for (gsize i = 0; i < G_N_ELEMENTS(builtins); i++)
        needs_shell = needs_shell || g_str_has_prefix(bare, builtins[i]);

    FixStep *step = record_new(&fix_step_type);
    g_auto(GStrv) words = NULL;
    if (!needs_shell && g_shell_parse_argv(line, NULL, &words, NULL)) {
        step->kind = FIX_COMMAND;
        for (char **word = words; *word; word++)
            texts_add(step->arguments, *word);
    } else {
        step->kind = FIX_SHELL_LINE;
        step->text = g_strdup(line);
    }
    step->needs_root = g_str_has_prefix(bare, "sudo") || strstr(bare, "| sudo ");
    step->needs_reboot = text_equal(line, "sudo reboot");
    g_ptr_array_add(fix, step);
    return step;
}

static void add_sentence(GPtrArray *fix, const char *text)
{
    FixStep *step = record_new(&fix_step_type);
    step->needs_reboot = g_str_has_prefix(text, REBOOT_MARK);
    step->text = g_strdup(step->needs_reboot ? text + strlen(REBOOT_MARK) : text);
    g_ptr_array_add(fix, step);
}

void fix_add_template(GPtrArray *fix, const char *template, const json_t *values)
{
    /* A quoted value cannot start with the mark, so a value cannot make a sentence a command. */
    g_autofree char *line = g_strstrip(template_fill_command(template, values));
    if (g_str_has_prefix(line, COMMAND_MARK)) {
        add_command(fix, line + strlen(COMMAND_MARK))->may_run = true;
    } else if (*line) {
        g_autofree char *sentence = g_strstrip(template_fill(template, values, NULL));
        if (*sentence)
            add_sentence(fix, sentence);
    }
}

void fix_add_text(GPtrArray *fix, const char *text)
{
    if (g_str_has_prefix(text, COMMAND_MARK))
        add_command(fix, text + strlen(COMMAND_MARK));
    else
        add_sentence(fix, text);
}

void fix_add_all(GPtrArray *fix, const GPtrArray *steps)
{
    FOR_EACH (const FixStep, step, steps)
        g_ptr_array_add(fix, record_copy(step));
}

void fix_forbid_running(GPtrArray *fix)
{
    FOR_EACH (FixStep, step, fix)
        step->may_run = false;
}

static char *step_text(const FixStep *step)
{
    return step->kind == FIX_COMMAND ? advice_line(step->arguments) : g_strdup(step->text);
}

Texts *fix_texts(const GPtrArray *fix)
{
    Texts *texts = texts_new();
    FOR_EACH (const FixStep, step, fix) {
        g_autofree char *text = step_text(step);
        texts_addf(texts, "%s%s", step->kind == FIX_SENTENCE ? "" : COMMAND_MARK, text);
    }
    return texts;
}

char *fix_to_text(const char *intro, const GPtrArray *fix)
{
    g_autoptr(Texts) lines = fix_texts(fix);
    g_ptr_array_insert(lines, 0, g_strdup(intro));
    return texts_join(lines, "\n");
}

void fix_describe(const GPtrArray *fix, const char *label, Document *document)
{
    FOR_EACH (const FixStep, step, fix) {
        g_autofree char *text = step_text(step);
        if (step->kind == FIX_SENTENCE) {
            document_detail(document, "%s%s%s", label ?: "", label ? " " : "", text);
        } else {
            if (label)
                document_detail(document, "%s", label);
            document_command(document, text);
        }
        label = NULL;
    }
}
