/* The pages of the install step: consent, and what is in the way. */
#include "wizard/install/toolchain.h"
#include "wizard/steps/install.h"
#include "wizard/steps/pages.h"

#define OPTION_YES "yes"
#define OPTION_NO "no"
#define OPTION_EXTRAS "extras"
#define OPTION_CHANGE "change"

static const char help[] =
    "These commands do not need root, and they do not change the system. They use your own "
    "settings for mirrors and proxies.\n\n"
    "cudawiz does not change a Python package that you already have, unless you ask for that. It "
    "uses a new venv instead.\n\n"
    "If you cancel, or if the install fails, nothing unfinished is left. The next try reuses what "
    "was downloaded.\n\n"
    "NVIDIA's packages come under NVIDIA's own licence.";

static void describe_alternative(const GPtrArray *steps, Document *document)
{
    if (!steps || steps->len == 0)
        return;
    document_heading(document, "Or use the system's own packages");
    fix_describe(steps, NULL, document);
}

Go install_show_obstacles(Wizard *wizard, const GPtrArray *findings, const GPtrArray *alternative,
                          const char *retry_label)
{
    g_autoptr(Page) page = wizard_page(wizard, PAGE_DOCUMENT, INSTALL_TITLE, NULL);
    page->unattended = UNATTENDED_QUIT;
    page_describe_findings(page, findings);
    describe_alternative(alternative, page->body);
    page_add_option(page, OPTION_NO, MARK_NONE, CELLS("Not now"));
    page_add_option(page, OPTION_YES, MARK_NONE, CELLS(retry_label));
    Go go = wizard_follow(wizard, wizard_show(wizard, page, NULL, NULL));
    if (go == GO_QUIT) /* the fix is a command to type, so it is printed after the screen closes */
        FOR_EACH (const Finding, finding, findings)
            g_ptr_array_add(wizard->obstacles, record_copy(finding));
    return go != GO_ON ? go : text_equal(page->cursor, OPTION_YES) ? GO_AGAIN : GO_BACK;
}

Go install_choose_extras(Wizard *wizard)
{
    Texts *extras = wizard->session->goals->extras;
    Installer installer = session_installer(wizard->session);
    g_autoptr(GPtrArray) offers = toolchain_extra_offers(&installer);
    g_autoptr(Page) page = wizard_page(
        wizard, PAGE_CHOOSE_MANY, INSTALL_TITLE,
        "These parts of CUDA are optional. Which do you want? You see the total size next.");
    FOR_EACH (const ExtraOffer, offer, offers) {
        /* The size is 0 for a part that comes with the toolkit that cudawiz would install. */
        g_autofree char *size = offer->download_mb > 0
                                    ? g_strdup_printf("%d MB", offer->download_mb)
                                    : g_strdup("with a new toolkit");
        if (!offer->is_there)
            page_add_option(page, offer->name, MARK_NONE, CELLS(offer->description, size))->ticked =
                texts_contain(extras, offer->name);
    }
    if (page->options->len == 0) {
        page->kind = PAGE_DOCUMENT;
        text_set(&page->intro, "There is no part that cudawiz could add to this toolkit.");
    }
    Go go = wizard_follow(wizard, wizard_show(wizard, page, NULL, NULL));
    if (go == GO_ON)
        page_list_ticked(page, extras);
    return go;
}

/* Later actions may be below the edge of the screen, so the total comes first. */
static char *consent_intro(const Plan *plan)
{
    int download_mb = plan_download_mb(plan);
    if (plan->actions->len == 1 || download_mb == 0)
        return g_strdup("This is installed only for you. It does not need root.");
    return g_strdup_printf("This is installed only for you, without root. The download is %d MB.",
                           download_mb);
}

static void summarize(const Plan *plan, Document *document)
{
    document_columns(document, CELLS("What", "Download", "On disk"));
    FOR_EACH (const Action, action, plan->actions) {
        bool is_known = action->download_mb >= 0 && action->unpacked_mb > 0;
        g_autofree char *download = g_strdup_printf("%d MB", action->download_mb);
        g_autofree char *disk = g_strdup_printf("%d MB", action->download_mb + action->unpacked_mb);
        document_row(document, MARK_NONE,
                     CELLS(action->label, is_known ? download : "unknown", is_known ? disk : ""));
    }
}

Go install_ask(Wizard *wizard, const Plan *plan)
{
    const Session *session = wizard->session;
    const Host *host = wizard->invocation->host;
    g_autofree char *intro = consent_intro(plan);
    g_autoptr(Page) page = wizard_page(wizard, PAGE_DOCUMENT, INSTALL_TITLE, intro);
    page->help = help;
    page->unattended = UNATTENDED_ANNOUNCE;

    bool has_toolkit = plan_action_for(plan, PART_TOOLKIT);
    bool has_toolchain = has_toolkit || plan_action_for(plan, PART_COMPILER);
    bool cannot_run = has_toolchain && session->machine->gpus->len == 0;
    if (cannot_run)
        document_text(
            page->body, MARK_WARNING,
            "This machine has no NVIDIA GPU, so it can compile CUDA code but not run it.");
    const Python *python = session_python(session);
    Conflict *conflict = python ? conflicts_find(session->history.conflicts, python->prefix) : NULL;
    conflicts_describe(session->history.conflicts, host, page->body);
    if (conflict)
        document_detail(page->body,
                        "The set-up will use the venv below instead. Your other packages "
                        "are not copied into it.");
    if (plan->actions->len > 1)
        summarize(plan, page->body);
    FOR_EACH (const Action, action, plan->actions)
        action_describe(action, host, page->body);
    describe_alternative(plan->alternative, page->body);

    page_add_option(page, OPTION_YES, MARK_NONE, CELLS("Install"));
    if (has_toolkit)
        page_add_option(page, OPTION_EXTRAS, MARK_NONE, CELLS("Add cuBLAS or other parts…"));
    if (conflict && !conflict->file)
        page_add_option(page, OPTION_CHANGE, MARK_NONE, CELLS("Change my packages instead…"));
    page_add_option(page, OPTION_NO, MARK_NONE, CELLS("Not now"));
    page_set_cursor(page, cannot_run && !session->goals->named && !wizard->automatic ? OPTION_NO
                                                                                     : OPTION_YES);

    Go go = wizard_follow(wizard, wizard_show(wizard, page, NULL, NULL));
    if (go != GO_ON || text_equal(page->cursor, OPTION_YES))
        return go;
    if (conflict && text_equal(page->cursor, OPTION_CHANGE)) {
        conflict->accepted = true;
        return GO_AGAIN;
    }
    if (text_equal(page->cursor, OPTION_EXTRAS))
        return install_choose_extras(wizard) == GO_QUIT ? GO_QUIT : GO_AGAIN;
    return GO_BACK;
}
