#include "wizard/output/exports.h"
#include "wizard/rules/describe.h"
#include "wizard/steps/install.h"
#include "wizard/steps/pages.h"
#include "wizard/steps/workshop.h"
#include "wizard/text/advice.h"

#define OPTION_PYCUDA "pycuda"

static void describe_verdict(const Wizard *wizard, const GPtrArray *findings, Document *document)
{
    const Session *session = wizard->session;
    g_autofree char *cuda = part_label(session->machine, PART_TOOLKIT, session->choice->cuda);
    g_autofree char *cxx = part_label(session->machine, PART_COMPILER, session->choice->cxx);
    const char *status = wizard->sample ? wizard->sample->status : NULL;
    const char *test = advice_command("sample");
    if (!wizard->written)
        document_text(document, MARK_NOTE, "No set-up was written.");
    else if (!status)
        document_text(document, MARK_WARNING, "The files are written, but not tested. Run: %s",
                      test);
    else if (text_equal(status, "failed"))
        document_text(document, MARK_BAD,
                      "Not ready: the files are written, but the sample failed.");
    else if (text_equal(status, "built"))
        document_text(document, MARK_NOTE,
                      "%s and %s built the sample. With no GPU, it was not run.", cuda, cxx);
    else if (findings_forbid(findings))
        document_text(document, MARK_WARNING, "A kernel ran and was right, but a problem remains.");
    else
        document_text(document, MARK_GOOD,
                      "Ready: a kernel built with %s and %s ran and was right.", cuda, cxx);
}

static void describe_next(const Wizard *wizard, Document *document)
{
    if (!wizard->written)
        return;
    const Places *places = wizard->invocation->places;
    g_autofree char *folder = host_abbreviate(wizard->invocation->host, places->config);
    g_autofree char *command = exports_activation(places, wizard->session->machine->shell,
                                                  session_python(wizard->session));
    document_gap(document);
    document_text(document, MARK_NONE,
                  wizard->changed ? "The set-up is in %s." : "The set-up in %s is unchanged.",
                  folder);
    document_text(document, MARK_NONE, "To use it in this terminal:");
    document_command(document, command);
}

void result_describe(const Wizard *wizard, Document *document)
{
    g_autoptr(GPtrArray) findings = wizard_findings(wizard);
    describe_verdict(wizard, findings, document);
    install_describe(wizard, document);
    if (wizard->sample && wizard->sample->devices->len > 0) {
        sample_describe(wizard->sample, document);
    } else {
        Subject subject = session_subject(wizard->session);
        document_gap(document);
        describe_subject(&subject, document);
    }
    if (wizard->sample && wizard->sample->devices->len == 0) /* the verdict has said so */
        g_ptr_array_remove(findings, (void *)findings_get(findings, "no-gpu"));
    document_gap(document);
    findings_describe(findings, document);
    describe_next(wizard, document);
}

void result_summarize(const Wizard *wizard, Document *document)
{
    g_autoptr(GPtrArray) findings = wizard_findings(wizard);
    describe_verdict(wizard, findings, document);
    install_describe(wizard, document);
    if (wizard->sample)
        FOR_EACH (const Device, device, wizard->sample->devices)
            if (device->bandwidth_gbs->read > 0)
                document_detail(document, "%s reads its memory at %.0f GB/s.", device->name,
                                device->bandwidth_gbs->read);
    /* The fix is a command to type, so it must outlast the screen. */
    g_ptr_array_set_size(findings, findings_primary(findings) ? 1 : 0);
    findings_describe(findings, document);
    describe_next(wizard, document);
}

Go step_result(Wizard *wizard)
{
    g_autoptr(Page) page = wizard_page(wizard, PAGE_DOCUMENT, NULL, NULL);
    page->can_go_back = false;
    result_describe(wizard, page->body);
    workshop_describe_closing(wizard, page->body);
    page_add_option(page, "finish", MARK_NONE, CELLS("Finish"));
    const Python *python = session_python(wizard->session);
    bool broken = wizard->pycuda && library_check_failed(wizard->pycuda);
    if (python && (!python->pycuda || broken) && !wizard->invocation->places->self_contained)
        page_add_option(page, OPTION_PYCUDA, MARK_NONE,
                        CELLS(broken ? "Rebuild PyCUDA…" : "Install PyCUDA…"));
    page_add_option(page, "again", MARK_NONE, CELLS("Choose differently"));

    Answer answer = wizard_show(wizard, page, NULL, NULL);
    if (answer.kind != ANSWER_ACCEPT || text_equal(page->cursor, "finish"))
        return GO_QUIT;
    g_ptr_array_set_size(wizard->findings, 0);
    wizard_leave_repair(wizard);
    wizard->wants_pycuda = text_equal(page->cursor, OPTION_PYCUDA);
    wizard->step = wizard->wants_pycuda ? STEP_PYCUDA : STEP_PYTHON;
    return GO_AGAIN;
}
