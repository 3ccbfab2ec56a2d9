#include "wizard/steps/wizard.h"

#include "detect/sys/error.h"
#include "detect/sys/interrupt.h"
#include "detect/sys/process.h"
#include "wizard/output/transaction.h"
#include "wizard/rules/stale.h"
#include "wizard/saved/checklist.h"
#include "wizard/steps/install.h"
#include "wizard/steps/pages.h"
#include "wizard/steps/workshop.h"
#include "wizard/text/advice.h"

#include <unistd.h>

enum { NUMBERED_STEPS = 7 };

static const struct {
    const char *title;
    int number;
    bool only_asks; /* so it is skipped with --yes */
    Go (*run)(Wizard *wizard);
} steps[STEP_COUNT] = {
    [STEP_INSTALL_TOOLCHAIN] = {"Install", 0, false, step_install_toolchain},
    [STEP_CHANGES] = {"What changed", 0, false, step_changes},
    [STEP_WELCOME] = {"Workshop", 0, true, step_welcome},
    [STEP_OVERVIEW] = {"Overview", 1, true, step_overview},
    [STEP_PYTHON] = {"Python", 2, true, step_python},
    [STEP_COMPILER] = {"Compiler", 3, true, step_compiler},
    [STEP_CUDA] = {"CUDA", 4, true, step_cuda},
    [STEP_ARCHITECTURES] = {"Architectures", 5, true, step_architectures},
    [STEP_TEST_COMPILE] = {"Test compile", 6, false, step_test_compile},
    [STEP_INSTALL] = {"Install", 6, false, step_install},
    [STEP_TIDY] = {"Old settings", 6, true, step_tidy},
    [STEP_PREVIEW] = {"Preview", 6, false, step_preview},
    [STEP_RUN] = {"Build and run", 7, false, step_run},
    [STEP_RESULT] = {"Result", 0, true, step_result},
};

static bool choose_mode(Wizard *wizard, GError **error)
{
    const Options *options = wizard->invocation->options;
    if (options->yes || options->dry_run)
        wizard->mode = SCREEN_UNATTENDED;
    else if (options->json)
        return fail(error, ERROR_INPUT, "--json cannot ask questions. Add --yes or --dry-run.");
    else if (options->plain)
        wizard->mode = SCREEN_LINES;
    else if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return fail(error, ERROR_INPUT,
                    "The wizard needs a terminal. To set up without questions, run: %s",
                    advice_command("setup --yes"));
    else
        wizard->mode = text_equal(host_env(wizard->invocation->host, "TERM"), "dumb")
                           ? SCREEN_LINES
                           : SCREEN_CURSES;
    return true;
}

static bool read_output_options(Wizard *wizard, GError **error)
{
    const Options *options = wizard->invocation->options;
    bool self_contained = wizard->invocation->places->self_contained;
    if (options->shell_init && self_contained)
        return fail(error, ERROR_INPUT,
                    "--output writes nowhere else, so it cannot be combined with --shell-init.");
    g_autofree char *home = host_account(wizard->invocation->host, ACCOUNT_HOME);
    if (!home && !self_contained)
        return fail(
            error, ERROR_INPUT,
            "There is no home folder to write to. Set HOME, or name a folder with --output.");
    bool offered = wizard->mode != SCREEN_UNATTENDED && !wizard->repairing && !self_contained &&
                   !wizard->invocation->places->name;
    wizard->shell_init = options->shell_init || offered;
    if (options->emit)
        return (wizard->emit = emit_parse(options->emit, error));
    wizard->emit = texts_new();
    if (wizard->session->saved)
        texts_add_all(wizard->emit, wizard->session->saved->emit);
    return true;
}

/* On a page, either option may still be used later. Without questions, it would be ignored. */
static bool check_install_options(const Wizard *wizard, GError **error)
{
    const Goals *goals = wizard->session->goals;
    if (wizard->mode != SCREEN_UNATTENDED || wizard->repairing)
        return true;
    if (goals->toolkit_source && !goals->toolkit)
        return fail(error, ERROR_INPUT, "--install-from has no effect without --install toolkit.");
    return !goals->build_source || goals->libraries->len > 0 ||
           fail(error, ERROR_INPUT, "--pycuda-source has no effect without --install pycuda.");
}

static void keep_to_workshop(Session *session)
{
    const LastGood *last_good = session->last_good;
    Requirements *required = session->wishes->requirements;
    text_set(&required->python, last_good ? last_good->python_range : NULL);
    text_set(&required->cuda, last_good ? last_good->cuda_range : NULL);
}

void wizard_leave_repair(Wizard *wizard)
{
    Session *session = wizard->session;
    Wishes *wishes = session->wishes;
    if (wizard->repairing && (wishes->requirements->python || wishes->requirements->cuda)) {
        record_replace(&wishes->preferred, record_copy(session->choice));
        record_replace(&wishes->requirements, record_new(&requirements_type));
        session_advance(session);
    }
    wizard->repairing = advice_context.repairing = false;
    Goals *goals = session->goals;
    text_set(&goals->dead_venv, NULL);
    g_ptr_array_set_size(goals->earlier_packages, 0);
    if (!goals->named)
        g_ptr_array_set_size(goals->libraries, 0);
    goals->rebuild = false;
    wizard->automatic = false;
}

Go wizard_leave_automatic(Wizard *wizard)
{
    wizard_leave_repair(wizard);
    wizard->step = STEP_OVERVIEW;
    return GO_AGAIN;
}

bool wizard_skips(const Wizard *wizard, StepId step)
{
    bool chooses = step >= STEP_OVERVIEW && step <= STEP_ARCHITECTURES;
    return (wizard->mode == SCREEN_UNATTENDED && steps[step].only_asks) ||
           (wizard->repairing && chooses) ||
           (wizard->automatic && (chooses || step == STEP_WELCOME));
}

/* Without this check, a mistyped name would make a new set-up. */
static bool check_named_setup(const Wizard *wizard, Start start, GError **error)
{
    const Places *places = wizard->invocation->places;
    if (start != START_REPAIR || wizard->session->saved || !places->name)
        return true;
    g_autoptr(Texts) names = places_list(places);
    return names->len == 0 || places_fail_missing(places, ERROR_INPUT, error);
}

Wizard *wizard_new(const Invocation *invocation, Start start, GError **error)
{
    g_autoptr(Wizard) wizard = g_new0(Wizard, 1);
    wizard->invocation = invocation;
    wizard->install_rows = records_new();
    wizard->checks = records_new();
    wizard->findings = records_new();
    wizard->obstacles = records_new();
    wizard->log = g_string_new(NULL);
    bool ready = choose_mode(wizard, error) &&
                 (invocation->options->dry_run || transaction_recover(invocation->places, error)) &&
                 (wizard->session = session_new(invocation, SESSION_COMPILE_AND_BUILD, error)) &&
                 check_named_setup(wizard, start, error);
    if (!ready)
        return NULL;
    wizard->repairing = start == START_REPAIR ? wizard->session->saved != NULL
                                              : start != START_SETUP && wizard->session->last_good;
    advice_context.repairing = wizard->repairing;
    if (wizard->repairing)
        keep_to_workshop(wizard->session);
    ready = read_output_options(wizard, error) && check_install_options(wizard, error) &&
            workshop_read_options(wizard, error);
    if (ready && !invocation->options->dry_run)
        installer_recover(invocation->places);
    return ready ? g_steal_pointer(&wizard) : NULL;
}

void wizard_free(Wizard *wizard)
{
    if (!wizard)
        return;
    session_free(wizard->session);
    g_clear_error(&wizard->error);
    g_clear_pointer(&wizard->comparisons, g_ptr_array_unref);
    g_clear_pointer(&wizard->repair_steps, g_ptr_array_unref);
    g_clear_pointer(&wizard->emit, g_ptr_array_unref);
    g_clear_pointer(&wizard->stale_lines, g_ptr_array_unref);
    g_clear_pointer(&wizard->changes, g_ptr_array_unref);
    record_free(wizard->sample);
    g_free(wizard->tested_with);
    g_free(wizard->declined_for);
    g_ptr_array_unref(wizard->install_rows);
    g_ptr_array_unref(wizard->checks);
    g_ptr_array_unref(wizard->obstacles);
    record_free(wizard->workshop);
    g_ptr_array_unref(wizard->findings);
    g_string_free(wizard->log, TRUE);
    g_free(wizard);
}

static StepId first_step(const Wizard *wizard)
{
    return wizard->session->profile ? STEP_WELCOME : STEP_OVERVIEW;
}

static void walk_steps(Wizard *wizard)
{
    bool forward = true;
    while (wizard->step < STEP_COUNT && !interrupted()) {
        if (wizard->automatic && !forward && wizard->step < STEP_TEST_COMPILE)
            wizard_leave_automatic(wizard);
        Go go = wizard_skips(wizard, wizard->step) ? GO_SKIP : steps[wizard->step].run(wizard);
        if (go == GO_QUIT)
            return;
        if (go != GO_SKIP)
            forward = go != GO_BACK;
        if (go != GO_AGAIN && (forward || wizard->step > STEP_CHANGES))
            wizard->step += forward ? 1 : -1;
    }
}

void wizard_run(Wizard *wizard)
{
    g_autoptr(Screen) screen =
        screen_open(wizard->mode, "cudawiz", tasks_news_fd(), interrupt_fd());
    wizard->screen = screen;
    if (wizard->mode == SCREEN_CURSES)
        processes_yield_to_screen();
    /* The scan's page has the title of the page that usually follows it. */
    wizard->step = wizard->repairing ? STEP_CHANGES : first_step(wizard);
    bool scanned = wizard_scan(wizard) != GO_QUIT;
    wizard->step = STEP_INSTALL_TOOLCHAIN;
    if (scanned)
        walk_steps(wizard);
    wizard->screen = NULL;
}

GPtrArray *wizard_findings(const Wizard *wizard)
{
    Subject subject = session_subject(wizard->session);
    GPtrArray *findings = check_for_setup(&subject);
    if (wizard->session->wishes->no_python) {
        g_autoptr(GPtrArray) waived = judge_python(&subject);
        FOR_EACH (const Finding, finding, waived)
            g_ptr_array_remove(findings, (void *)findings_get(findings, finding->code));
    }
    if (wizard->written && wizard->stale_lines)
        findings_drop_stale(findings, wizard->stale_lines);
    FOR_EACH (const Finding, finding, wizard->findings)
        if (!findings_get(findings, finding->code))
            g_ptr_array_add(findings, record_copy(finding));
    /* Why something could not be installed comes before the fact that it is missing. */
    int place = 0;
    FOR_EACH (const Finding, finding, wizard->obstacles)
        g_ptr_array_remove(findings, (void *)findings_get(findings, finding->code));
    FOR_EACH (const Finding, finding, wizard->obstacles)
        g_ptr_array_insert(findings, place++, record_copy(finding));
    findings_settle(findings);
    workshop_check(wizard->session->profile, &subject, findings);
    return findings;
}

Setup wizard_setup(const Wizard *wizard)
{
    return (Setup){.choice = wizard->session->choice, .emit = wizard->emit};
}

bool wizard_files_differ(const Wizard *wizard)
{
    const Invocation *invocation = wizard->invocation;
    Setup setup = wizard_setup(wizard);
    g_autoptr(GPtrArray) changes = changes_new();
    return !session_passed(wizard->session) ||
           !render_setup(invocation->host, wizard->session->machine, &setup, invocation->places,
                         changes, NULL) ||
           changes_pending(changes);
}

Page *wizard_page(const Wizard *wizard, PageKind kind, const char *title, const char *intro)
{
    Page *page = page_new(kind, title ? title : steps[wizard->step].title, intro);
    /* The numbers count the usual way through the pages. On any other, they would jump. */
    bool is_numbered = !wizard->repairing && !wizard->automatic && !wizard->saw_result;
    page->step = is_numbered ? steps[wizard->step].number : 0;
    page->step_count = NUMBERED_STEPS;
    page->can_go_back = wizard->automatic || wizard->step > first_step(wizard);
    return page;
}
