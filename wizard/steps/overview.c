#include "wizard/rules/describe.h"
#include "wizard/rules/stale.h"
#include "wizard/session/earlier.h"
#include "wizard/steps/pages.h"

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

static void fill(Wizard *wizard, Page *page, void *data G_GNUC_UNUSED)
{
    Subject subject = session_subject(wizard->session);
    g_autoptr(GPtrArray) findings = wizard_findings(wizard);
    describe_subject(&subject, page->body);
    document_gap(page->body);
    if (session_busy(wizard->session))
        document_text(page->body, MARK_BUSY,
                      "A test compile is running. You do not have to wait for it.");
    else if (session_passed(wizard->session))
        document_text(page->body, MARK_GOOD,
                      "A test compile with this toolkit and compiler passed.");
    /* A later page offers to install them, so the command is not shown. */
    g_ptr_array_remove(findings, (void *)findings_get(findings, "workshop-packages"));
    mention_stale_lines(wizard, findings, page->body);
    findings_describe(findings, page->body);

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
    page_add_option(page, "continue", MARK_NONE, CELLS("Continue"));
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
    return wizard_follow(wizard, wizard_show(wizard, page, fill, NULL));
}
