/* The pages of the install step: consent, and what is in the way. */
#include "wizard/steps/install.h"
#include "wizard/steps/pages.h"

#define TITLE "Install"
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
    g_autoptr(Page) page = wizard_page(wizard, PAGE_DOCUMENT, TITLE, NULL);
    page->unattended = UNATTENDED_QUIT;
    findings_describe(findings, page->body);
    describe_alternative(alternative, page->body);
    page_add_option(page, OPTION_NO, MARK_NONE, CELLS("Not now"));
    page_add_option(page, OPTION_YES, MARK_NONE, CELLS(retry_label));
    Go go = wizard_follow(wizard, wizard_show(wizard, page, NULL, NULL));
    if (go == GO_QUIT) /* the fix is a command to type, so it is printed after the screen closes */
        FOR_EACH (const Finding, finding, findings)
            g_ptr_array_add(wizard->obstacles, record_copy(finding));
    return go != GO_ON ? go : text_equal(page->cursor, OPTION_YES) ? GO_AGAIN : GO_BACK;
}

static Go choose_extras(Wizard *wizard)
{
    Texts *extras = wizard->session->goals->extras;
    g_autoptr(Page) page = wizard_page(wizard, PAGE_CHOOSE_MANY, TITLE,
                                       "These parts are optional. Which do you want as well?");
    FOR_EACH (const YamlNode, extra, toolkit_extras())
        page_add_option(page, extra->key, MARK_NONE, CELLS(yaml_text(extra, "description")))
            ->ticked = texts_contain(extras, extra->key);
    Answer answer = wizard_show(wizard, page, NULL, NULL);
    if (answer.kind == ANSWER_ACCEPT)
        page_list_ticked(page, extras);
    return answer.kind == ANSWER_QUIT ? GO_QUIT : GO_AGAIN;
}

/* Later actions may be below the edge of the screen, so the total comes first. */
static char *consent_intro(const GPtrArray *actions)
{
    int download_mb = 0;
    FOR_EACH (const Action, action, actions)
        download_mb += MAX(action->download_mb, 0);
    if (actions->len == 1 || download_mb == 0)
        return g_strdup("This is installed only for you. It does not need root.");
    return g_strdup_printf("This is installed only for you, without root. The download is %d MB.",
                           download_mb);
}

Go install_ask(Wizard *wizard, const Plan *plan)
{
    const Session *session = wizard->session;
    const Host *host = wizard->invocation->host;
    g_autofree char *intro = consent_intro(plan->actions);
    g_autoptr(Page) page = wizard_page(wizard, PAGE_DOCUMENT, TITLE, intro);
    page->help = help;
    page->unattended = UNATTENDED_ANNOUNCE;

    bool has_toolkit = false;
    bool has_toolchain = false;
    FOR_EACH (const Action, action, plan->actions) {
        has_toolkit |= action->part == PART_TOOLKIT;
        has_toolchain |= action->part != PART_PYTHON;
    }
    bool cannot_run = has_toolchain && session->machine->gpus->len == 0;
    if (cannot_run)
        document_text(
            page->body, MARK_WARNING,
            "This machine has no NVIDIA GPU, so it can compile CUDA code but not run it.");
    const Python *python = session_python(session);
    Conflict *conflict = python && !has_toolchain
                             ? conflicts_find(session->history.conflicts, python->prefix)
                             : NULL;
    if (!has_toolchain)
        conflicts_describe(session->history.conflicts, host, page->body);
    if (conflict)
        document_detail(page->body,
                        "The set-up will use the venv below instead. Your other packages "
                        "are not copied into it.");
    FOR_EACH (const Action, action, plan->actions)
        action_describe(action, host, page->body);
    describe_alternative(plan->alternative, page->body);

    page_add_option(page, OPTION_YES, MARK_NONE, CELLS("Install"));
    if (has_toolkit)
        page_add_option(page, OPTION_EXTRAS, MARK_NONE, CELLS("Add cuBLAS or debugging tools…"));
    if (conflict && !conflict->file)
        page_add_option(page, OPTION_CHANGE, MARK_NONE, CELLS("Change my packages instead…"));
    page_add_option(page, OPTION_NO, MARK_NONE, CELLS("Not now"));
    page_set_cursor(page, cannot_run && !session->goals->named ? OPTION_NO : OPTION_YES);

    Go go = wizard_follow(wizard, wizard_show(wizard, page, NULL, NULL));
    if (go != GO_ON || text_equal(page->cursor, OPTION_YES))
        return go;
    if (conflict && text_equal(page->cursor, OPTION_CHANGE)) {
        conflict->accepted = true;
        return GO_AGAIN;
    }
    return text_equal(page->cursor, OPTION_EXTRAS) ? choose_extras(wizard) : GO_BACK;
}
