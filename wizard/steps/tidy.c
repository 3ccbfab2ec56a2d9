/* Offers to comment out the start-up lines that would work against the set-up. */
#include "wizard/rules/stale.h"
#include "wizard/steps/pages.h"

static const char help[] =
    "Installers and guides often leave lines in your shell's start-up files. These lines name a "
    "CUDA that is gone, or are malformed.\n\n"
    "A ticked line gets a # in front, and stays in the file. The next page shows the change before "
    "it is made, and \"cudawiz undo\" can undo it.";

static void add_line(const Wizard *wizard, Page *page, const StaleLine *stale, bool ticked)
{
    g_autofree char *file = host_abbreviate(wizard->invocation->host, stale->path);
    g_autofree char *place = g_strdup_printf("%s:%d", file, stale->line);
    Option *option = page_add_option(page, place, MARK_NONE, CELLS(place, stale->text));
    option->detail = g_strdup_printf("%s\nWhy: %s.", stale->text, stale->reason);
    option->ticked = ticked;
}

static bool was_ticked(const Wizard *wizard, const StaleLine *stale)
{
    if (!wizard->stale_lines)
        return true;
    FOR_EACH (const StaleLine, agreed, wizard->stale_lines)
        if (agreed->line == stale->line && text_equal(agreed->path, stale->path))
            return true;
    return false;
}

Go step_tidy(Wizard *wizard)
{
    Subject subject = session_subject(wizard->session);
    g_autoptr(GPtrArray) lines = stale_lines(&subject);
    if (lines->len == 0 || wizard->written || wizard->invocation->places->self_contained)
        return GO_SKIP;
    g_autoptr(Page) page =
        wizard_page(wizard, PAGE_CHOOSE_MANY, NULL,
                    "These start-up lines interfere with CUDA. Which may be commented out?");
    page->help = help;
    FOR_EACH (const StaleLine, stale, lines)
        add_line(wizard, page, stale, was_ticked(wizard, stale));

    Answer answer = wizard_show(wizard, page, NULL, NULL);
    if (answer.kind != ANSWER_ACCEPT)
        return wizard_follow(wizard, answer);
    for (guint i = lines->len; i-- > 0;)
        if (!((const Option *)page->options->pdata[i])->ticked)
            g_ptr_array_remove_index(lines, i);
    list_replace(&wizard->stale_lines, g_steal_pointer(&lines));
    return GO_ON;
}
