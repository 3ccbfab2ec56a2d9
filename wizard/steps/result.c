#include "wizard/output/exports.h"
#include "wizard/rules/describe.h"
#include "wizard/steps/install.h"
#include "wizard/steps/pages.h"
#include "wizard/steps/workshop.h"
#include "wizard/text/advice.h"

#define OPTION_FINISH "finish"
#define OPTION_AGAIN "again"

static void describe_verdict(const Wizard *wizard, const GPtrArray *findings, Document *document)
{
    const Sample *sample = wizard->sample;
    const char *test = advice_command("sample");
    if (!wizard->written)
        document_text(document, MARK_NOTE, "No set-up was written.");
    else if (!sample)
        document_text(document, MARK_WARNING, "The files are written, but not tested. Run: %s",
                      test);
    else if (sample_failed(sample))
        document_text(document, MARK_BAD,
                      "Not ready: the files are written, but the sample failed.");
    else if (!sample_passed(sample))
        document_text(document, MARK_NOTE, "%s built the sample. There is no GPU to run it on.",
                      wizard->tested_with);
    else if (findings_forbid(findings))
        document_text(
            document, MARK_WARNING,
            "A test kernel gave correct results on your GPU, but there is still a problem.");
    else
        document_text(
            document, MARK_GOOD,
            "Ready: a test kernel gave correct results on your GPU. It was built with %s.",
            wizard->tested_with);
}

static void describe_installs(const Wizard *wizard, Document *document)
{
    const Host *host = wizard->invocation->host;
    const InstallHistory *history = &wizard->session->history;
    FOR_EACH (const LibraryCheck, check, wizard->checks)
        library_check_describe(check, host, document);
    conflicts_describe(history->conflicts, host, document);
    if (wizard->invocation->options->dry_run && history->actions->len > 0)
        document_text(document, MARK_NOTE, "Without --dry-run, this would be installed.");
    FOR_EACH (const Action, action, history->actions) {
        g_autofree char *prefix = host_abbreviate(host, action->prefix);
        if (action->status == ACTION_PLANNED)
            action_describe(action, host, document);
        else if (action_changed_anything(action))
            document_detail(document, "Installed into %s: %s.", prefix, action->label);
    }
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

static void describe_all(const Wizard *wizard, GPtrArray *findings, Document *document)
{
    describe_verdict(wizard, findings, document);
    describe_installs(wizard, document);
    if (wizard->sample && wizard->sample->devices->len > 0) {
        sample_describe(wizard->sample, document);
    } else {
        Subject subject = session_subject(wizard->session);
        document_gap(document);
        describe_subject(&subject, document);
    }
    if (wizard->sample && wizard->sample->devices->len == 0) /* the first line already says this */
        g_ptr_array_remove(findings, (void *)findings_get(findings, "no-gpu"));
    document_gap(document);
    findings_describe(findings, document);
    describe_next(wizard, document);
}

void result_describe(const Wizard *wizard, Document *document)
{
    g_autoptr(GPtrArray) findings = wizard_findings(wizard);
    describe_all(wizard, findings, document);
}

void result_summarize(const Wizard *wizard, Document *document)
{
    g_autoptr(GPtrArray) findings = wizard_findings(wizard);
    describe_verdict(wizard, findings, document);
    describe_installs(wizard, document);
    if (wizard->sample)
        FOR_EACH (const Device, device, wizard->sample->devices)
            if (device->bandwidth_gbs->read > 0)
                document_detail(document, "%s reads its memory at %.0f GB/s.", device->name,
                                device->bandwidth_gbs->read);
    /* The fix is a command to type, so it must stay visible after the screen closes. */
    g_ptr_array_set_size(findings, findings_primary(findings) ? 1 : 0);
    findings_describe(findings, document);
    describe_next(wizard, document);
}

/* The option's id is the library's name. */
static void offer_library(const Wizard *wizard, const Library *library, Page *page)
{
    const char *verb = "Install";
    FOR_EACH (const LibraryCheck, check, wizard->checks)
        if (text_equal(check->name, library->name))
            verb = check->status == CHECK_FAILED ? "Rebuild" : NULL;
    g_autofree char *label = verb ? g_strdup_printf("%s %s…", verb, library->title) : NULL;
    if (label)
        page_add_option(page, library->name, MARK_NONE, CELLS(label));
}

Go step_result(Wizard *wizard)
{
    g_autoptr(Page) page = wizard_page(wizard, PAGE_DOCUMENT, NULL, NULL);
    page->can_go_back = false;
    wizard->saw_result = true;
    page_add_shortcut(page, KEY_ADD_EXTRAS, "add parts");
    g_autoptr(GPtrArray) findings = wizard_findings(wizard);
    g_autoptr(GPtrArray) shown = records_new();
    FOR_EACH (const Finding, finding, findings)
        g_ptr_array_add(shown, finding_for_page(finding));
    describe_all(wizard, shown, page->body);
    workshop_describe_closing(wizard, page->body);
    page_add_option(page, OPTION_FINISH, MARK_NONE, CELLS("Finish"));
    bool were_checked = wizard->sample && !sample_failed(wizard->sample);
    if (were_checked && session_python(wizard->session) &&
        !wizard->invocation->places->self_contained)
        FOR_EACH (const Library, library, libraries())
            offer_library(wizard, library, page);
    page_add_option(page, OPTION_AGAIN, MARK_NONE, CELLS("Choose differently"));

    Answer answer = wizard_show(wizard, page, NULL, NULL);
    if (answer.kind == ANSWER_SHORTCUT) {
        Go go = install_add_extras(wizard);
        if (go == GO_ON || wizard_files_differ(wizard)) /* it may have chosen another toolkit */
            wizard->step = STEP_TEST_COMPILE;
        return go == GO_QUIT ? GO_QUIT : GO_AGAIN;
    }
    if (answer.kind != ANSWER_ACCEPT || text_equal(page->cursor, OPTION_FINISH))
        return GO_QUIT;
    g_ptr_array_set_size(wizard->findings, 0);
    wizard_leave_repair(wizard);
    wizard->step = text_equal(page->cursor, OPTION_AGAIN) ? STEP_PYTHON : STEP_INSTALL;
    if (wizard->step == STEP_INSTALL) {
        texts_add_unique(wizard->session->goals->libraries, page->cursor);
        text_set(&wizard->declined_for, NULL);
    }
    return GO_AGAIN;
}
