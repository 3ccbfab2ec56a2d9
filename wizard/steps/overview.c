#include "wizard/rules/describe.h"
#include "wizard/rules/stale.h"
#include "wizard/session/earlier.h"
#include "wizard/steps/pages.h"

static const char help[] =
    "cudawiz picks a Python, a C++ compiler and a CUDA toolkit that work together, and proves it "
    "by compiling and running a small program. Press Enter on each page to take its advice.\n\n"
    "Three different things are called \"the CUDA version\".\n\n"
    "The driver's, which nvidia-smi shows, is only a ceiling: the newest CUDA that it can run.\n\n"
    "The toolkit's is that of nvcc, the compiler for GPU code. PyCUDA needs this one.\n\n"
    "A package such as PyTorch brings CUDA libraries of its own, with a version of their own. They "
    "include no compiler, and serve that package alone.";

/* Their findings tell how to edit the files, which the user need not do. */
static void mention_stale_lines(const Wizard *wizard, GPtrArray *findings, Document *document)
{
    Subject subject = session_subject(wizard->session);
    g_autoptr(GPtrArray) lines = stale_lines(&subject);
    if (lines->len == 0 || wizard->written || wizard->invocation->places->self_contained)
        return;
    findings_drop_stale(findings, lines);
    document_text(document, MARK_WARNING,
                  "Old start-up lines get in CUDA's way. A later page offers to switch them off.");
}

static void fill(Wizard *wizard, Page *page, void *data G_GNUC_UNUSED)
{
    Subject subject = session_subject(wizard->session);
    g_autoptr(GPtrArray) findings = wizard_findings(wizard);
    describe_subject(&subject, page->body);
    document_gap(page->body);
    if (session_busy(wizard->session))
        document_text(page->body, MARK_BUSY,
                      "A test compile is under way. You need not wait for it.");
    else if (session_passed(wizard->session))
        document_text(page->body, MARK_GOOD,
                      "A test compile with this toolkit and compiler passed.");
    /* A later page offers them, so there is nothing to type. */
    g_ptr_array_remove(findings, (void *)findings_get(findings, "workshop-packages"));
    mention_stale_lines(wizard, findings, page->body);
    findings_describe(findings, page->body);

    /* What is wrong with a plain nvcc today is the likely reason for this visit. */
    g_autoptr(GPtrArray) cured = records_new();
    if (session_passed(wizard->session))
        check_defaults(&subject, cured);
    findings_settle(cured);
    const Finding *today = findings_primary(cured);
    if (today) {
        document_gap(page->body);
        document_text(page->body, MARK_NOTE, "%s This set-up cures that.", today->message);
    }
    g_autoptr(GPtrArray) earlier = session_earlier(wizard->session);
    earlier_describe(earlier, wizard->invocation->host, page->body);
    page_add_option(page, "continue", MARK_NONE, CELLS("Continue"));
}

Go step_overview(Wizard *wizard)
{
    /* Lines that are printed cannot be brought up to date. */
    if (wizard->mode == SCREEN_LINES && wizard_settle(wizard) == GO_QUIT)
        return GO_QUIT;
    g_autoptr(Page) page = wizard_page(wizard, PAGE_DOCUMENT, NULL,
                                       "This is your machine, and the best combination on it. "
                                       "Nothing is written until you agree.");
    page->help = help;
    page_add_shortcut(page, KEY_RESCAN, "rescan");
    return wizard_follow(wizard, wizard_show(wizard, page, fill, NULL));
}
