/* Nothing is written unless the choice passes its test compile. */
#include "wizard/steps/pages.h"

Go step_test_compile(Wizard *wizard)
{
    Go go = wizard_settle(wizard);
    if (go != GO_ON)
        return go;
    Subject subject = session_subject(wizard->session);
    g_autoptr(GPtrArray) findings = judge_toolchain(&subject);
    if (session_passed(wizard->session) && !findings_forbid(findings))
        return GO_SKIP;
    g_ptr_array_set_size(wizard->install_rows, 0);

    g_autoptr(Page) page = wizard_page(
        wizard, PAGE_DOCUMENT, NULL, "This combination does not work, so nothing will be written.");
    page->unattended = UNATTENDED_QUIT;
    page_describe_findings(page, findings);
    page_add_option(page, "choose", MARK_NONE, CELLS("Choose again"));
    page_add_option(page, "quit", MARK_NONE, CELLS("Quit"));
    page_add_shortcut(page, KEY_RESCAN, "rescan");
    Answer answer = wizard_show(wizard, page, NULL, NULL);
    if (answer.kind != ANSWER_ACCEPT)
        return wizard_follow(wizard, answer);
    wizard_leave_repair(wizard);
    wizard->step = STEP_COMPILER;
    return text_equal(page->cursor, "quit") ? GO_QUIT : GO_AGAIN;
}
