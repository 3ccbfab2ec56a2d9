/* What a workshop's attendee reads first and last. */
#include "wizard/steps/workshop.h"

#include "wizard/saved/checklist.h"
#include "wizard/session/status.h"
#include "wizard/steps/pages.h"

static const char help[] =
    "Your instructor's profile says what the workshop needs. cudawiz picks installed "
    "versions that fit, and offers to install what is missing, without root.\n\n"
    "A profile cannot run commands. You see every package and every file before it is installed "
    "or written.\n\n"
    "At the end, even if you are stuck or quit, cudawiz writes a report for you to send back. It "
    "leaves out your user name, your machine's name and your home folder.";

static void describe_without_gpu(const Wizard *wizard, Document *document)
{
    const Profile *profile = wizard->session->profile;
    Subject subject = session_subject(wizard->session);
    if (profile->without_gpu && checklist_lacks_gpu(&subject))
        document_text(document, MARK_NOTE, "%s", profile->without_gpu);
}

static void describe_contact(const Profile *profile, Document *document)
{
    if (profile->contact)
        document_text(document, MARK_NONE, "If you are stuck, ask: %s", profile->contact);
}

void workshop_describe_opening(const Wizard *wizard, Document *document)
{
    const Profile *profile = wizard->session->profile;
    if (!profile)
        return;
    if (profile->title)
        document_heading(document, "%s", profile->title);
    if (profile->welcome)
        document_text(document, MARK_NONE, "%s", profile->welcome);
    Subject subject = session_subject(wizard->session);
    checklist_describe(profile, &subject, document);
}

void workshop_describe_closing(const Wizard *wizard, Document *document)
{
    const Profile *profile = wizard->session->profile;
    if (!profile)
        return;
    g_autoptr(GPtrArray) findings = wizard_findings(wizard);
    document_gap(document);
    describe_without_gpu(wizard, document);
    if (sample_status(wizard->sample, wizard->session->machine, findings) == STATUS_PROBLEM)
        describe_contact(profile, document);
    else if (profile->closing)
        document_text(document, MARK_NONE, "%s", profile->closing);
}

static void fill(Wizard *wizard, Page *page, void *data G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) findings = wizard_findings(wizard);
    workshop_describe_opening(wizard, page->body);
    if (findings_forbid(findings))
        document_text(page->body, MARK_NOTE,
                      "The next pages offer to install what they can, and explain the rest.");
    describe_without_gpu(wizard, page->body);
    describe_contact(wizard->session->profile, page->body);
    page_add_option(page, "continue", MARK_NONE, CELLS("Continue"));
}

static Go take_name(Wizard *wizard, const char *text, void *data G_GNUC_UNUSED, GError **error)
{
    return workshop_set_name(wizard, *text ? text : NULL, error) ? GO_ON : GO_AGAIN;
}

Go step_welcome(Wizard *wizard)
{
    if (!wizard->session->profile)
        return GO_SKIP;
    /* There is someone to ask, so the install step can offer the packages. */
    wizard->session->goals->packages = true;
    g_autoptr(Page) page = wizard_page(wizard, PAGE_DOCUMENT, NULL, NULL);
    page->help = help;
    page_add_shortcut(page, KEY_RESCAN, "rescan");
    Go go = wizard_follow(wizard, wizard_show(wizard, page, fill, NULL));
    if (go != GO_ON || wizard->workshop->name)
        return go;
    return wizard_ask(wizard,
                      "What name should your instructor see in the report? You may leave it empty.",
                      false, take_name, NULL);
}
