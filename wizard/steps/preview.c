#include "wizard/output/exports.h"
#include "wizard/output/startup.h"
#include "wizard/output/transaction.h"
#include "wizard/rules/stale.h"
#include "wizard/steps/pages.h"

#define OPTION_WRITE "write"
#define OPTION_TOGGLE "toggle"
#define EMIT_VENV "venv"

enum { KEY_EXTRAS = 'e', KEY_VENV = 'v' };

static const char help[] =
    "siteconf.py, and its block in ~/.aksetup-defaults.py, tell \"pip install pycuda\" where CUDA "
    "is.\n\n"
    "The exports (env.sh, env.fish and env.csh) put a small nvcc launcher on your PATH. "
    "It runs the chosen toolkit with the chosen compiler. Your default gcc and python stay as they "
    "are.\n\n"
    "The line in your shell's start-up file loads the exports in each new terminal. Without it, "
    "you load them yourself when you need them.\n\n"
    "\"cudawiz undo\" undoes all of this.";

/* If the start-up line cannot be added, and --shell-init was not given, `trouble` gets the reason.
 */
static bool propose(Wizard *wizard, GError **trouble)
{
    const Invocation *invocation = wizard->invocation;
    const Machine *machine = wizard->session->machine;
    Setup setup = wizard_setup(wizard);
    list_replace(&wizard->changes, changes_new());
    if (!render_setup(invocation->host, machine, &setup, invocation->places, wizard->changes,
                      &wizard->error))
        return false;
    if (wizard->stale_lines && !wizard->written)
        FOR_EACH (const StaleLine, stale, wizard->stale_lines)
            if (!changes_comment_out(wizard->changes, stale->path, stale->line, stale->text,
                                     &wizard->error))
                return false;
    if (wizard->shell_init)
        wizard->shell_init =
            startup_add_line(invocation->host, machine->shell, invocation->places, wizard->changes,
                             invocation->options->shell_init ? &wizard->error : trouble);
    return !wizard->error;
}

static Go choose_extras(Wizard *wizard)
{
    g_autoptr(Page) page =
        wizard_page(wizard, PAGE_CHOOSE_MANY, "Extras",
                    "cudawiz can write settings for other tools too. Which do you use?");
    const Python *python = session_python(wizard->session);
    for (const Emitter *emitter = emitters; emitter->name; emitter++)
        if (emitter_applies(emitter, python, wizard->invocation->places))
            page_add_option(page, emitter->name, MARK_NONE,
                            CELLS(emitter->name, emitter->description))
                ->ticked = texts_contain(wizard->emit, emitter->name);
    Answer answer = wizard_show(wizard, page, NULL, NULL);
    if (answer.kind == ANSWER_ACCEPT)
        page_list_ticked(page, wizard->emit);
    return answer.kind == ANSWER_QUIT ? GO_QUIT : GO_AGAIN;
}

/* False where the line is there already, so that there is nothing to choose. */
static bool startup_line_is_missing(const Wizard *wizard)
{
    const Invocation *invocation = wizard->invocation;
    g_autoptr(GPtrArray) changes = changes_new();
    return !invocation->places->self_contained &&
           (!startup_add_line(invocation->host, wizard->session->machine->shell, invocation->places,
                              changes, NULL) ||
            changes_pending(changes));
}

/* It changes which Python a terminal finds, so it is off unless the user turns it on. */
static void offer_venv(const Wizard *wizard, Page *page)
{
    Setup setup = wizard_setup(wizard);
    g_autofree char *venv = exports_venv(&setup, wizard->invocation->places);
    if (!venv || !wizard->shell_init)
        return;
    g_autofree char *shown = host_abbreviate(wizard->invocation->host, venv);
    bool is_on = texts_contain(wizard->emit, EMIT_VENV);
    page_add_shortcut(page, KEY_VENV, "venv");
    document_text(
        page->body, MARK_NOTE,
        is_on ? "New terminals will use the Python in %s. Press v to turn that off."
              : "Your packages are in %s. Press v to use that Python in every new terminal.",
        shown);
}

static Go toggle_venv(Wizard *wizard)
{
    guint index;
    if (g_ptr_array_find_with_equal_func(wizard->emit, EMIT_VENV, g_str_equal, &index))
        g_ptr_array_remove_index(wizard->emit, index);
    else
        texts_add(wizard->emit, EMIT_VENV);
    return GO_AGAIN;
}

static Page *preview_page(const Wizard *wizard, const GError *trouble)
{
    bool pending = changes_pending(wizard->changes);
    Page *page =
        wizard_page(wizard, PAGE_DOCUMENT, NULL,
                    pending ? "These files will be written. \"cudawiz undo\" can undo that."
                            : "Your files are already up to date. Nothing will be written.");
    page->help = help;
    page_add_shortcut(page, KEY_EXTRAS, "extras");
    if (wizard->overtaken)
        document_text(page->body, MARK_WARNING,
                      "Another program has just changed one of them, so nothing is written yet.");
    if (trouble)
        document_text(page->body, MARK_WARNING,
                      "Your shell's start-up file will not be changed. %s", trouble->message);
    offer_venv(wizard, page);
    changes_describe(wizard->changes, wizard->invocation->host->home, page->body);
    page_add_option(page, OPTION_WRITE, MARK_NONE,
                    CELLS(pending ? "Write, then run the sample" : "Run the sample"));
    if (!trouble && startup_line_is_missing(wizard))
        page_add_option(page, OPTION_TOGGLE, MARK_NONE,
                        CELLS(wizard->shell_init ? "Leave my start-up file alone"
                                                 : "Load it in every new terminal"));
    return page;
}

static const Change *change_of(const GPtrArray *changes, const char *path)
{
    FOR_EACH (const Change, change, changes)
        if (text_equal(change->path, path))
            return change;
    return NULL;
}

/* Whether a proposal is out of date only in files that it shares with others, as when several
 * set-ups are made at once in one home folder. */
static bool was_overtaken(const GPtrArray *old, const GPtrArray *fresh)
{
    bool overtaken = false;
    FOR_EACH (const Change, change, old) {
        const Change *now = change_of(fresh, change->path);
        bool moved = now && !text_equal(now->before, change->before);
        if (moved && change->blocks->len == 0 && !text_equal(now->before, change->after))
            return false;
        overtaken |= moved;
    }
    return overtaken;
}

/* Takes `failure`. The user has not seen the new proposal, so it goes through the preview again. */
static Go recover(Wizard *wizard, GError *failure)
{
    g_autoptr(GPtrArray) old = g_ptr_array_ref(wizard->changes);
    wizard->overtaken = propose(wizard, NULL) && was_overtaken(old, wizard->changes);
    if (wizard->overtaken) {
        g_error_free(failure);
        return GO_AGAIN;
    }
    g_clear_error(&wizard->error);
    wizard->error = failure;
    return GO_QUIT;
}

static Go commit(Wizard *wizard)
{
    bool pending = changes_pending(wizard->changes);
    GError *failure = NULL;
    if (!transaction_commit(wizard->invocation->places, wizard->changes, "setup", &failure))
        return recover(wizard, failure);
    wizard->overtaken = false;
    wizard->changed |= pending;
    wizard->written = true;
    return GO_ON;
}

Go step_preview(Wizard *wizard)
{
    g_autoptr(GError) trouble = NULL;
    if (!propose(wizard, &trouble) || wizard->invocation->options->dry_run)
        return GO_QUIT;
    if (wizard->repairing && !changes_pending(wizard->changes))
        return commit(wizard);

    g_autoptr(Page) page = preview_page(wizard, trouble);
    Answer answer = wizard_show(wizard, page, NULL, NULL);
    if (answer.kind == ANSWER_SHORTCUT)
        return answer.key == KEY_VENV ? toggle_venv(wizard) : choose_extras(wizard);
    if (answer.kind != ANSWER_ACCEPT)
        return wizard_follow(wizard, answer);
    if (text_equal(page->cursor, OPTION_WRITE))
        return commit(wizard);
    wizard->shell_init = !wizard->shell_init;
    return GO_AGAIN;
}
