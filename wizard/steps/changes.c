/* The first page of a repair: what has changed since the last good state, and what to do. */
#include "wizard/session/compare.h"
#include "wizard/session/repair.h"
#include "wizard/steps/install.h"
#include "wizard/steps/pages.h"
#include "wizard/text/advice.h"

#define OPTION_GO "go"
#define OPTION_CHOOSE "choose"

static const char help[] =
    "cudawiz keeps a record of the last set-up that worked on this machine. This page compares it "
    "with the machine as it is now.\n\n"
    "A repair keeps every choice that still works, and shows each file before it writes it.";

static Go plan_repair(Wizard *wizard)
{
    Session *session = wizard->session;
    repair_set_goals(session);
    g_autoptr(Plan) plan = goals_any(session->goals) ? NULL : plan_new();
    if (!plan && wizard_plan(wizard, false, &plan) != GO_ON)
        return GO_QUIT;
    Subject subject = session_subject(session);
    list_replace(&wizard->comparisons,
                 session->last_good ? compare_with(session->last_good, &subject) : records_new());
    list_replace(&wizard->repair_steps,
                 repair_summarize(session, plan, wizard_files_differ(wizard)));
    return GO_ON;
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
        document_text(document, MARK_NOTE,
                      "The repair stays within your workshop's %s. To choose freely, run: %s",
                      listed, command);
}

static bool is_still_due(const GPtrArray *steps, const char *text)
{
    FOR_EACH (const RepairStep, step, steps)
        if (text_equal(step->text, text))
            return true;
    return false;
}

void repair_describe(const Wizard *wizard, Document *document)
{
    const LastGood *last_good = wizard->session->last_good;
    if (!last_good) {
        document_text(document, MARK_NOTE, "This set-up has not been tested on this machine yet.");
    } else if (comparisons_differ(wizard->comparisons)) {
        document_text(document, MARK_NONE,
                      "The machine has changed since this set-up last worked, on %s.",
                      last_good->date);
        comparisons_describe(wizard->comparisons, document);
    } else if (wizard->repair_steps->len == 1) {
        document_text(document, MARK_GOOD,
                      "Nothing has changed since this set-up last worked, on %s.", last_good->date);
    } else {
        document_text(document, MARK_NOTE,
                      "All versions are the same as on %s, but the set-up needs a repair.",
                      last_good->date);
    }
    if (last_good && last_good->waiting && !is_still_due(wizard->repair_steps, last_good->waiting))
        document_text(document, MARK_GOOD, "The repair continues. This problem is now solved: %s",
                      last_good->waiting);
    if (wizard->repair_steps->len > 1) {
        document_heading(document, "How to repair it");
        repair_steps_describe(wizard->repair_steps, document);
        describe_ranges(wizard->session->wishes->requirements, document);
    }
}

static Go stop_for(Wizard *wizard, const RepairStep *manual)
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

Go step_changes(Wizard *wizard)
{
    if (!wizard->repairing)
        return GO_SKIP;
    if (wizard_settle(wizard) != GO_ON || plan_repair(wizard) != GO_ON)
        return GO_QUIT;
    const RepairStep *manual = repair_first_manual(wizard->repair_steps);

    g_autoptr(Page) page = wizard_page(wizard, PAGE_DOCUMENT, NULL, NULL);
    page->help = help;
    page_add_shortcut(page, KEY_RESCAN, "rescan");
    repair_describe(wizard, page->body);
    page_add_option(page, OPTION_GO, MARK_NONE,
                    CELLS(manual                          ? "Quit, and show me the commands"
                          : wizard->repair_steps->len > 1 ? "Repair"
                                                          : "Run the sample"));
    page_add_option(page, OPTION_CHOOSE, MARK_NONE, CELLS("Choose differently"));
    Answer answer = wizard_show(wizard, page, NULL, NULL);
    if (answer.kind != ANSWER_ACCEPT)
        return wizard_follow(wizard, answer);
    if (text_equal(page->cursor, OPTION_GO))
        return manual ? stop_for(wizard, manual) : GO_ON;
    wizard_leave_repair(wizard);
    return GO_ON;
}
