#include "wizard/rules/describe.h"
#include "wizard/rules/stale.h"
#include "wizard/session/earlier.h"
#include "wizard/steps/automatic.h"
#include "wizard/steps/pages.h"

#define OPTION_AUTOMATIC "automatic"
#define OPTION_STEPS "steps"

static const char help[] =
    "cudawiz picks a Python, a C++ compiler and a CUDA toolkit that work together, and tests them "
    "with a small program. Press Enter on each page to accept the recommendation.\n\n"
    "Three different things are called \"the CUDA version\".\n\n"
    "The driver's, which nvidia-smi shows, is only a limit: the newest CUDA that it can run.\n\n"
    "The toolkit's is that of nvcc, the compiler for GPU code. PyCUDA needs this one.\n\n"
    "A package such as PyTorch brings CUDA libraries of its own, with a version of their own. They "
    "include no compiler, and only that package uses them.";

/* Their findings explain how to edit the files by hand, but a later page does that for the user. */
static void mention_stale_lines(const Wizard *wizard, GPtrArray *findings, Document *document)
{
    Subject subject = session_subject(wizard->session);
    g_autoptr(GPtrArray) lines = stale_lines(&subject);
    if (lines->len == 0 || wizard->written || wizard->invocation->places->self_contained)
        return;
    findings_drop_stale(findings, lines);
    document_text(
        document, MARK_WARNING,
        "Some old start-up lines interfere with CUDA. A later page offers to disable them.");
}

/* Takes `about`. */
static void drop_findings(GPtrArray *findings, GPtrArray *about)
{
    FOR_EACH (const Finding, finding, about)
        g_ptr_array_remove(findings, (void *)findings_get(findings, finding->code));
    g_ptr_array_unref(about);
}

/* A missing part is the normal start, so a part that the plan installs is not shown as a problem.
 * Returns whether there is such a part. */
static bool describe_parts(const Subject *subject, const Plan *plan, GPtrArray *findings,
                           Document *document)
{
    const char *planned[PART_COUNT] = {0};
    for (Part part = 0; plan && part < PART_COUNT; part++) {
        const Action *action = plan_action_for(plan, part);
        if (action && (part != PART_PYTHON || text_equal(action->what, "python")))
            planned[part] = action->label;
    }
    describe_subject_with(subject, planned, document);
    if (planned[PART_TOOLKIT] || planned[PART_COMPILER])
        drop_findings(findings, judge_toolchain(subject));
    if (plan && plan_action_for(plan, PART_PYTHON))
        drop_findings(findings, judge_python(subject));
    return planned[PART_TOOLKIT] || planned[PART_COMPILER] || planned[PART_PYTHON];
}

static void describe_offer(const Plan *plan, Document *document)
{
    g_autoptr(Texts) labels = texts_new();
    FOR_EACH (const Action, action, plan->actions)
        texts_add(labels, action->label);
    g_autofree char *last = g_ptr_array_steal_index(labels, labels->len - 1);
    g_autofree char *others = texts_join(labels, ", ");
    int download_mb = plan_download_mb(plan);
    g_autofree char *size = g_strdup_printf(" The download is about %d MB.", download_mb);
    document_text(
        document, MARK_NONE,
        "\"Set it up for me\" installs %s%s%s, without root.%s You see the commands first.", others,
        *others ? " and " : "", last, download_mb > 0 ? size : "");
}

/* The first button is the default. With no GPU, Enter alone must not download anything. */
static void add_buttons(Page *page, bool has_offer, bool offer_first)
{
    if (has_offer && offer_first)
        page_add_option(page, OPTION_AUTOMATIC, MARK_NONE, CELLS("Set it up for me"));
    page_add_option(page, OPTION_STEPS, MARK_NONE, CELLS(has_offer ? "Step by step" : "Continue"));
    if (has_offer && !offer_first)
        page_add_option(page, OPTION_AUTOMATIC, MARK_NONE, CELLS("Set it up for me"));
}

static void fill(Wizard *wizard, Page *page, void *data G_GNUC_UNUSED)
{
    Subject subject = session_subject(wizard->session);
    g_autoptr(GPtrArray) findings = wizard_findings(wizard);
    g_autoptr(Plan) plan = automatic_plan(wizard);
    bool lacks_part = describe_parts(&subject, plan, findings, page->body);
    document_gap(page->body);
    if (session_busy(wizard->session))
        document_text(page->body, MARK_BUSY,
                      "A test compile is running. You do not have to wait for it.");
    else if (session_passed(wizard->session))
        document_text(page->body, MARK_GOOD,
                      "A test compile with this toolkit and compiler passed.");
    if (plan)
        describe_offer(plan, page->body);
    /* A later page offers to install them, so the command is not shown. */
    g_ptr_array_remove(findings, (void *)findings_get(findings, "workshop-packages"));
    mention_stale_lines(wizard, findings, page->body);
    page_describe_findings(page, findings);

    /* If a plain nvcc fails today, that is probably why the user started cudawiz. */
    g_autoptr(GPtrArray) fixed = records_new();
    if (session_passed(wizard->session))
        check_defaults(&subject, fixed);
    findings_settle(fixed);
    const Finding *today = findings_primary(fixed);
    if (today) {
        document_gap(page->body);
        document_text(page->body, MARK_NOTE, "%s This set-up fixes that.", today->message);
    }
    g_autoptr(GPtrArray) earlier = session_earlier(wizard->session);
    earlier_describe(earlier, wizard->invocation->host, page->body);
    add_buttons(page, plan, lacks_part && subject.machine->gpus->len > 0);
}

Go step_overview(Wizard *wizard)
{
    /* Printed lines cannot be updated, so line mode waits for the test compile. */
    if (wizard->mode == SCREEN_LINES && wizard_settle(wizard) == GO_QUIT)
        return GO_QUIT;
    g_autoptr(Page) page = wizard_page(wizard, PAGE_DOCUMENT, NULL,
                                       "This is your machine, and the best combination on it. "
                                       "Nothing is written until you agree.");
    page->help = help;
    page_add_shortcut(page, KEY_RESCAN, "rescan");
    Go go = wizard_follow(wizard, wizard_show(wizard, page, fill, NULL));
    return go == GO_ON && text_equal(page->cursor, OPTION_AUTOMATIC) ? automatic_start(wizard) : go;
}
