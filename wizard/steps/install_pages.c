#include "wizard/steps/install_pages.h"

#include "detect/sys/error.h"
#include "wizard/findings/failure.h"
#include "wizard/output/disk.h"
#include "wizard/steps/pages.h"
#include "wizard/text/template.h"

#define TITLE "Install"
#define OPTION_YES "yes"
#define OPTION_NO "no"
#define OPTION_EXTRAS "extras"

static const char help[] =
    "Nothing here takes root, and nothing of the system is changed. The commands follow your own "
    "settings for mirrors and proxies.\n\n"
    "If you cancel, or if it fails, nothing half-made is left, and the next try keeps what was "
    "downloaded.\n\n"
    "NVIDIA's packages come under NVIDIA's own licence.";

Proposal proposal_new(void)
{
    return (Proposal){
        .plans = records_new(), .refusals = records_new(), .alternative = records_new()};
}

void proposal_clear(Proposal *proposal)
{
    g_ptr_array_unref(proposal->plans);
    g_ptr_array_unref(proposal->refusals);
    g_ptr_array_unref(proposal->alternative);
}

void proposal_add(Proposal *proposal, Plan *plan)
{
    if (plan)
        g_ptr_array_add(proposal->plans, plan);
}

static void describe_alternative(const GPtrArray *steps, Document *document)
{
    if (steps->len > 0)
        document_heading(document, "Or, with the system's own packages");
    fix_describe(steps, NULL, document);
}

static void keep_obstacles(Wizard *wizard, const GPtrArray *findings)
{
    FOR_EACH (const Finding, finding, findings)
        g_ptr_array_add(wizard->installs->obstacles, record_copy(finding));
}

/* With nobody to ask, the findings end the run. Else the user may try again, which is GO_AGAIN. */
static Go tell_trouble(Wizard *wizard, GPtrArray *findings, const Texts *alternative,
                       const char *retry)
{
    findings_settle(findings);
    if (wizard->mode == SCREEN_UNATTENDED) {
        keep_obstacles(wizard, findings);
        return GO_QUIT;
    }
    g_autoptr(Page) page = wizard_page(wizard, PAGE_DOCUMENT, TITLE, NULL);
    findings_describe(findings, page->body);
    if (alternative)
        describe_alternative(alternative, page->body);
    page_add_option(page, OPTION_NO, MARK_NONE, CELLS("Not now"));
    page_add_option(page, OPTION_YES, MARK_NONE, CELLS(retry));
    Go go = wizard_follow(wizard, wizard_show(wizard, page, NULL, NULL));
    if (go == GO_QUIT) /* the fix is a command to type, so it must outlast the screen */
        keep_obstacles(wizard, findings);
    return go != GO_ON ? go : text_equal(page->cursor, OPTION_YES) ? GO_AGAIN : GO_BACK;
}

static Go choose_extras(Wizard *wizard)
{
    Texts *extras = wizard->installs->extras;
    g_autoptr(Page) page = wizard_page(wizard, PAGE_CHOOSE_MANY, TITLE,
                                       "PyCUDA needs none of these. Which would you like as well?");
    for (const Extra *extra = toolkit_extras; extra->name; extra++)
        page_add_option(page, extra->name, MARK_NONE, CELLS(extra->description))->ticked =
            texts_contain(extras, extra->name);
    Answer answer = wizard_show(wizard, page, NULL, NULL);
    if (answer.kind == ANSWER_ACCEPT)
        page_list_ticked(page, extras);
    return answer.kind == ANSWER_QUIT ? GO_QUIT : GO_AGAIN;
}

/* A second plan may lie out of sight, so their sum comes first. */
static char *consent_intro(const GPtrArray *plans)
{
    if (plans->len == 1)
        return g_strdup("This is installed for you alone, without root.");
    int download_mb = 0;
    FOR_EACH (const Plan, plan, plans)
        download_mb += MAX(plan->download_mb, 0);
    return g_strdup_printf("These are installed for you alone, without root: a download of %d MB.",
                           download_mb);
}

static Go ask_consent(Wizard *wizard, const Proposal *proposal)
{
    const Plan *first = proposal->plans->pdata[0];
    bool pointless = wizard->session->machine->gpus->len == 0 &&
                     g_strv_contains(ARGV("toolkit", "compiler"), first->what);
    g_autofree char *intro = consent_intro(proposal->plans);
    g_autoptr(Page) page = wizard_page(wizard, PAGE_DOCUMENT, TITLE, intro);
    page->help = help;
    if (pointless)
        document_text(
            page->body, MARK_WARNING,
            "This machine has no NVIDIA GPU, so it can compile CUDA code but not run it.");
    FOR_EACH (const Plan, plan, proposal->plans)
        plan_describe(plan, wizard->invocation->host, page->body);
    describe_alternative(proposal->alternative, page->body);
    page_add_option(page, OPTION_YES, MARK_NONE, CELLS("Install"));
    if (proposal->offers_extras)
        page_add_option(page, OPTION_EXTRAS, MARK_NONE, CELLS("Add cuBLAS or debugging tools…"));
    page_add_option(page, OPTION_NO, MARK_NONE, CELLS("Not now"));
    page_set_cursor(page, pointless ? OPTION_NO : OPTION_YES);

    Go go = wizard_follow(wizard, wizard_show(wizard, page, NULL, NULL));
    if (go == GO_ON && text_equal(page->cursor, OPTION_EXTRAS))
        return choose_extras(wizard);
    return go == GO_ON && text_equal(page->cursor, OPTION_NO) ? GO_BACK : go;
}

Go install_review(Wizard *wizard, Proposal *proposal)
{
    const System *system = wizard->session->machine->system;
    means_report(&proposal->lacking, system, proposal->refusals);
    if (proposal->refusals->len > 0 ||
        !plans_check_room(proposal->plans, wizard->invocation->places, system,
                          proposal->refusals)) {
        Go go = tell_trouble(wizard, proposal->refusals, proposal->alternative,
                             "I have done that: look again");
        return go == GO_AGAIN && wizard_scan(wizard) == GO_QUIT ? GO_QUIT : go;
    }
    if (proposal->plans->len == 0)
        return GO_SKIP;
    if (wizard->mode != SCREEN_UNATTENDED)
        return ask_consent(wizard, proposal);

    bool dry_run = wizard->invocation->options->dry_run;
    g_autoptr(Document) document = document_new();
    FOR_EACH (const Plan, plan, proposal->plans) {
        if (dry_run)
            g_ptr_array_add(wizard->installs->plans, record_copy(plan));
        else
            plan_describe(plan, wizard->invocation->host, document);
    }
    document_print(document, stderr);
    return dry_run ? GO_SKIP : GO_ON;
}

typedef struct {
    Wizard *wizard;
    const Plan *plan;
    InstallFunc install;
    bool succeeded;
    GError *error;
} Running;

static void run(Task *task, void *data)
{
    Running *running = data;
    running->succeeded = running->install(running->wizard, running->plan, task, &running->error);
}

static Go tell_failure(Wizard *wizard, const GError *error)
{
    const char *output = wizard->installs->installer.output->str;
    g_autoptr(GPtrArray) known = wizard_findings(wizard);
    g_autoptr(GPtrArray) findings = records_new();
    failure_explain(output, "install-failed", values_of("why", error->message, NULL),
                    wizard->session->machine->system, known, findings);
    findings_settle(findings);
    g_autofree char *log = path_join(wizard->invocation->places->state, "logs/install.log");
    if (*output && disk_write(log, output, NULL))
        texts_addf(((Finding *)findings->pdata[0])->evidence, "The whole log is in %s", log);
    return tell_trouble(wizard, findings, NULL, "Try again");
}

Go install_run(Wizard *wizard, Plan *plan, InstallFunc install)
{
    g_string_truncate(wizard->installs->installer.output, 0);
    g_autofree char *intro =
        g_strdup_printf("Installing %s. Cancelling leaves nothing half-made.", plan->label);
    Running running = {wizard, plan, install, false, NULL};
    Go go = wizard_work(wizard, intro, run, &running);
    g_autoptr(GError) error = running.error;
    if (!running.succeeded && (go != GO_ON || error->code == ERROR_CANCELLED))
        return go == GO_BACK ? GO_BACK : GO_QUIT;

    text_set(&plan->status, running.succeeded ? "installed" : "failed");
    g_ptr_array_add(wizard->installs->plans, record_copy(plan));
    wizard->changed |= running.succeeded;
    if (!running.succeeded)
        return tell_failure(wizard, error);
    return go == GO_QUIT ? GO_QUIT : GO_ON;
}
