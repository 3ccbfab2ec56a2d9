/* The first page of a repair: what changed since the last proof, and the way back. */
#include "wizard/session/compare.h"
#include "wizard/session/route.h"
#include "wizard/steps/pages.h"
#include "wizard/text/advice.h"

#define OPTION_GO "go"
#define OPTION_CHOOSE "choose"

static const char help[] =
    "cudawiz keeps a record of the last set-up that it proved on this machine. This page compares "
    "it with the machine as it is now.\n\n"
    "A repair keeps every choice that still works, and shows each file before it writes it.";

static bool plan(Wizard *wizard)
{
    const Session *session = wizard->session;
    Subject subject = session_subject(session);
    g_autoptr(GPtrArray) changes = changes_new();
    Setup setup = wizard_setup(wizard);
    bool proved = session_passed(session);
    if (proved && !render_setup(wizard->invocation->host, session->machine, &setup,
                                wizard->invocation->places, changes, &wizard->error))
        return false;
    list_replace(&wizard->comparisons,
                 session->last_good ? compare_with(session->last_good, &subject) : records_new());
    list_replace(&wizard->route, route_plan(session->saved->choice, session->last_good, &subject,
                                            !proved || changes_pending(changes)));
    return true;
}

static void describe_ranges(const Requirements *required, Document *document)
{
    g_autoptr(Texts) ranges = texts_new();
    if (required->cuda)
        texts_addf(ranges, "CUDA %s", required->cuda);
    if (required->python)
        texts_addf(ranges, "Python %s", required->python);
    g_autofree char *listed = texts_join(ranges, " and ");
    const char *command = advice_command("setup");
    if (ranges->len > 0)
        document_text(document, MARK_NOTE, "This keeps to your workshop's %s. To choose freely: %s",
                      listed, command);
}

static bool is_still_due(const GPtrArray *route, const char *text)
{
    FOR_EACH (const RouteStep, step, route)
        if (text_equal(step->text, text))
            return true;
    return false;
}

void repair_describe(const Wizard *wizard, Document *document)
{
    const LastGood *last_good = wizard->session->last_good;
    if (!last_good) {
        document_text(document, MARK_NOTE, "This set-up has not been proven on this machine yet.");
    } else if (comparisons_differ(wizard->comparisons)) {
        document_text(document, MARK_NONE, "The machine has changed since the last proof, on %s.",
                      last_good->date);
        comparisons_describe(wizard->comparisons, document);
    } else if (wizard->route->len == 1) {
        document_text(document, MARK_GOOD, "Nothing has changed since the last proof, on %s.",
                      last_good->date);
    } else {
        document_text(document, MARK_NOTE,
                      "All versions are as they were on %s, but the set-up needs work.",
                      last_good->date);
    }
    if (last_good && last_good->waiting && !is_still_due(wizard->route, last_good->waiting))
        document_text(document, MARK_GOOD, "Carrying on. What stopped the last repair is gone: %s",
                      last_good->waiting);
    if (wizard->route->len > 1) {
        document_heading(document, "The way back");
        route_describe(wizard->route, document);
        describe_ranges(wizard->session->wishes->requirements, document);
    }
}

static Go stop_for(Wizard *wizard, const RouteStep *manual)
{
    const Session *session = wizard->session;
    if (session->last_good && !wizard->invocation->options->dry_run) {
        g_autoptr(LastGood) paused = record_copy(session->last_good);
        text_set(&paused->waiting, manual->text);
        last_good_save(paused, wizard->invocation->places, session->machine->system,
                       &wizard->error);
    }
    return GO_QUIT;
}

static Go follow_route(Wizard *wizard)
{
    const RouteStep *manual = route_find(wizard->route, "manual");
    wizard->wants_pycuda |= !manual && route_find(wizard->route, "pycuda");
    return manual ? stop_for(wizard, manual) : GO_ON;
}

Go step_changes(Wizard *wizard)
{
    if (!wizard->repairing)
        return GO_SKIP;
    if (wizard_settle(wizard) != GO_ON || !plan(wizard))
        return GO_QUIT;
    if (wizard->mode == SCREEN_UNATTENDED)
        return follow_route(wizard);

    g_autoptr(Page) page = wizard_page(wizard, PAGE_DOCUMENT, NULL, NULL);
    page->help = help;
    page_add_shortcut(page, KEY_RESCAN, "rescan");
    repair_describe(wizard, page->body);
    page_add_option(page, OPTION_GO, MARK_NONE,
                    CELLS(route_find(wizard->route, "manual") ? "Quit, and show me the commands"
                          : wizard->route->len > 1            ? "Repair"
                                                              : "Run the sample"));
    page_add_option(page, OPTION_CHOOSE, MARK_NONE, CELLS("Choose differently"));
    Answer answer = wizard_show(wizard, page, NULL, NULL);
    if (answer.kind != ANSWER_ACCEPT)
        return wizard_follow(wizard, answer);
    if (text_equal(page->cursor, OPTION_GO))
        return follow_route(wizard);
    wizard_leave_repair(wizard);
    return GO_ON;
}
