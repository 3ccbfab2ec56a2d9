/* Helpers that all steps use to show pages. */
#pragma once

#include "wizard/steps/wizard.h"

enum { KEY_RESCAN = 'r' };

typedef void (*FillFunc)(Wizard *wizard, Page *page, void *data);
/* Shows the page while the test compile continues. `fill` (may be NULL) writes the page's body and
 * options, at first and again whenever a test compile ends. */
Answer wizard_show(Wizard *wizard, Page *page, FillFunc fill, void *data);
/* Turns an answer that needs no special handling into a Go. KEY_RESCAN scans again. */
Go wizard_follow(Wizard *wizard, Answer answer);

/* A copy of the finding without fix steps that only start the wizard, since the user is in it. */
Finding *finding_for_page(const Finding *finding);
/* Adds such copies to the page's body. */
void page_describe_findings(Page *page, const GPtrArray *findings);
/* Replaces the contents of `ids` with those of the ticked options. */
void page_list_ticked(const Page *page, Texts *ids);

/* Runs `work` as a task, and shows a progress page. Only the task uses the session meanwhile.
 * Returns GO_ON if it finished. After Esc (GO_BACK) or quitting, it was cancelled and has ended. */
Go wizard_work(Wizard *wizard, const char *intro, TaskFunc work, void *data);
/* Scans, and shows a progress page. Returns GO_ON or GO_QUIT. */
Go wizard_scan(Wizard *wizard);
/* Shows a progress page until the choice's test compile has ended. */
Go wizard_settle(Wizard *wizard);

/* Returns GO_ON to accept the typed text, or GO_QUIT to quit. Anything else asks again, with
 * `error` as the reason if it is set. Do slow checks with wizard_work(). */
typedef Go (*TakeFunc)(Wizard *wizard, const char *text, void *data, GError **error);
/* Asks for one line until `take` accepts it, and then returns GO_ON. */
Go wizard_ask(Wizard *wizard, const char *intro, bool is_path, TakeFunc take, void *data);
