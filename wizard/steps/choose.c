/* The Python, Compiler and CUDA pages: one list, with what each entry would lead to. */
#include "detect/sys/error.h"
#include "wizard/rules/verdict.h"
#include "wizard/steps/install.h"
#include "wizard/steps/pages.h"

#define OPTION_TYPE "type"
#define OPTION_SKIP "skip"
#define OPTION_RESCAN "rescan"

static const struct {
    const char *intro;
    const char *prompt;
    const char *help;
} wording[PART_COUNT] = {
    [PART_PYTHON] = {"PyCUDA is built for one Python. Which one will you use it from?",
                     "Type the path of a Python, or of its environment's folder.",
                     "Each Python, venv and conda environment has packages of its own, so pick the "
                     "one that runs your programs.\n\nIf your system does not let pip install into "
                     "it, cudawiz offers to make a venv from it. To write CUDA in C or C++ only, "
                     "choose \"No Python\"."},
    [PART_COMPILER] = {"nvcc uses a C++ compiler for the CPU part of your code. Which one?",
                       "Type the path of a C++ compiler, such as /usr/bin/g++-12.",
                       "Each CUDA release accepts compilers only up to the versions that existed "
                       "when it came out.\n\nThe one that you pick is used for CUDA only. Your "
                       "default compiler stays as it is for everything else."},
    [PART_TOOLKIT] = {"The CUDA toolkit holds nvcc, which compiles code for the GPU. Which one?",
                      "Type the toolkit's folder: the one that holds bin/nvcc.",
                      "The toolkit is not the driver. It must be new enough to know your GPU, "
                      "still support it, and be no newer than your driver can run.\n\nSeveral "
                      "toolkits can be installed side by side."},
};

/* The choice that would follow if `key` were picked; NULL leaves the part to the solver. */
static Choice *supposing(const Session *session, Part part, const char *key)
{
    if (part == PART_PYTHON && key) {
        Choice *choice = record_copy(session->choice);
        text_set(&choice->python, key);
        return choice;
    }
    g_autoptr(Wishes) wishes = record_copy(session->wishes);
    text_set(part_slot(wishes->fixed, part), key);
    wishes->no_python = part != PART_PYTHON;
    return solve(session->machine, wishes, session->compiles);
}

static char *recommendation(const Session *session, Part part)
{
    g_autoptr(Choice) choice = supposing(session, part, NULL);
    return g_steal_pointer(part_slot(choice, part));
}

static char *explain_entry(const Subject *subject, Part part, const Verdict *verdict)
{
    g_autoptr(GPtrArray) together =
        part == PART_TOOLKIT ? judge_toolchain(subject) : g_ptr_array_ref(verdict->findings);
    g_autoptr(Finding) worst =
        together->len > 0 ? finding_for_page(findings_worst(together)) : NULL;
    if (worst)
        return worst->severity == SEVERITY_NOTE ? g_strdup(worst->message)
                                                : fix_to_text(worst->message, worst->fix);
    if (part != PART_COMPILER)
        return NULL;
    FOR_EACH (const Compiler, usual, subject->machine->compilers) {
        if (!usual->is_default || text_equal(usual->path, subject->choice->cxx))
            continue;
        g_autofree char *chosen = part_label(subject->machine, part, subject->choice->cxx);
        g_autofree char *kept = part_label(subject->machine, part, usual->path);
        return g_strdup_printf("%s will be used for CUDA only; your other builds keep %s.", chosen,
                               kept);
    }
    return NULL;
}

static Option *add_entry(const Session *session, Page *page, Part part, const char *key)
{
    g_autofree char *label = part_label(session->machine, part, key);
    g_autofree char *path = host_abbreviate(session->invocation->host, key);
    g_autoptr(Choice) choice = supposing(session, part, key);
    Subject subject = session_subject(session);
    subject.choice = choice;
    g_auto(Verdict) verdict = verdict_on(&subject, part);
    bool testing = part != PART_PYTHON && verdict.mark == MARK_NONE && session->running &&
                   attempt_serves(session->running, choice);
    Option *option = page_add_option(page, key, testing ? MARK_BUSY : verdict.mark,
                                     CELLS(label, path, testing ? "testing" : verdict.brief));
    option->detail = explain_entry(&subject, part, &verdict);
    option->refused = verdict.mark == MARK_BAD && part_is_examined(session->machine, part, key);
    return option;
}

static int compare_entries(const void *first, const void *second)
{
    const Option *a = *(Option *const *)first;
    const Option *b = *(Option *const *)second;
    return a->recommended != b->recommended ? b->recommended - a->recommended
                                            : a->refused - b->refused;
}

static void add_ways_out(Page *page, Part part, bool stuck)
{
    if (stuck)
        page_add_option(page, OPTION_RESCAN, MARK_NONE, CELLS("I have installed one: look again"));
    page_add_option(page, OPTION_TYPE, MARK_NONE, CELLS("Another path…"));
    if (part == PART_PYTHON)
        page_add_option(page, OPTION_SKIP, MARK_NONE, CELLS("No Python: only C and C++"));
    if (part == PART_COMPILER && stuck)
        page_add_option(page, OPTION_SKIP, MARK_NONE, CELLS("Choose CUDA first"));
}

static void fill(Wizard *wizard, Page *page, void *data)
{
    Part part = *(const Part *)data;
    const Session *session = wizard->session;
    g_autofree char *best = recommendation(session, part);
    g_autoptr(Texts) keys = part_keys(session->machine, part);
    bool stuck = true;
    FOR_EACH (const char, key, keys) {
        Option *option = add_entry(session, page, part, key);
        option->recommended = option->mark != MARK_BAD && text_equal(key, best);
        stuck &= option->mark == MARK_BAD;
    }
    g_ptr_array_sort(page->options, compare_entries);
    if (keys->len == 0) {
        Subject subject = session_subject(session);
        g_auto(Verdict) verdict = verdict_on(&subject, part);
        page_describe_findings(page, verdict.findings);
    } else if (stuck) {
        document_text(page->body, MARK_BAD,
                      "None of these works. %s one to see why, and what to install.",
                      wizard->mode == SCREEN_LINES ? "Enter the number of" : "Move to");
    }
    if (stuck)
        install_offer(wizard, page, part);
    add_ways_out(page, part, stuck);
}

/* Accepting the recommendation does not fix the part, so a later choice may still change it. */
static void pick(Session *session, Part part, const char *key)
{
    g_autofree char *best = recommendation(session, part);
    bool advised = text_equal(key, best);
    text_set(part_slot(session->wishes->fixed, part), advised ? NULL : key);
    if (advised)
        text_set(part_slot(session->wishes->preferred, part), key);
    if (part == PART_PYTHON)
        session->wishes->no_python = false;
    session_advance(session);
}

typedef struct {
    Session *session;
    Part part;
    const char *typed;
    const char *key;
    GError *error;
} Examination;

static void examine(Task *task, void *data)
{
    Examination *examination = data;
    const Host *host = examination->session->invocation->host;
    task_progress(task, -1, "Checking %s", examination->typed);
    g_autofree char *path = part_expand(host, examination->part, examination->typed);
    examination->key = part_adopt(examination->session->machine, host, examination->part, path,
                                  task, &examination->error);
}

static Go take_path(Wizard *wizard, const char *typed, void *data, GError **error)
{
    Part part = *(const Part *)data;
    Session *session = wizard->session;
    if (!*typed) {
        fail(error, ERROR_INPUT, "%s", wording[part].prompt);
        return GO_AGAIN;
    }
    Examination examination = {.session = session, .part = part, .typed = typed};
    Go go = wizard_work(wizard, "Finding out what that path holds.", examine, &examination);
    g_autoptr(GError) refusal = examination.error;
    const char *key = examination.key;
    if (!key && go == GO_ON)
        g_propagate_error(error, g_steal_pointer(&refusal));
    if (!key)
        return go == GO_ON ? GO_AGAIN : go;
    /* The path may be another name for one that was chosen before. */
    char **fixed = part_slot(session->wishes->fixed, part);
    if (*fixed && !part_is_examined(session->machine, part, *fixed))
        text_set(fixed, key);
    session_advance(session);
    if (go != GO_ON)
        return go;

    g_autoptr(Choice) choice = supposing(session, part, key);
    Subject subject = session_subject(session);
    subject.choice = choice;
    g_auto(Verdict) verdict = verdict_on(&subject, part);
    if (verdict.mark == MARK_BAD) {
        fail(error, ERROR_INPUT, "%s", findings_primary(verdict.findings)->message);
        return GO_AGAIN;
    }
    pick(session, part, key);
    return GO_ON;
}

static Go take_option(Wizard *wizard, Part part, const char *id)
{
    Session *session = wizard->session;
    if (text_equal(id, OPTION_INSTALL))
        return install_picked(wizard, part);
    if (text_equal(id, OPTION_RESCAN))
        return wizard_follow(wizard, (Answer){ANSWER_SHORTCUT, KEY_RESCAN});
    if (text_equal(id, OPTION_TYPE))
        return wizard_ask(wizard, wording[part].prompt, true, take_path, &part) == GO_QUIT
                   ? GO_QUIT
                   : GO_AGAIN;
    if (text_equal(id, OPTION_SKIP)) {
        session->wishes->no_python |= part == PART_PYTHON;
        text_set(part_slot(session->wishes->fixed, part), NULL);
        session_advance(session);
    } else if (part_is_examined(session->machine, part, id)) {
        pick(session, part, id);
    } else {
        Go go = take_path(wizard, id, &part, NULL);
        return go == GO_BACK ? GO_AGAIN : go;
    }
    return GO_ON;
}

static Go choose(Wizard *wizard, Part part)
{
    Session *session = wizard->session;
    g_autoptr(Page) page = wizard_page(wizard, PAGE_CHOOSE_ONE, NULL, wording[part].intro);
    page->help = wording[part].help;
    page_add_shortcut(page, KEY_RESCAN, "rescan");
    if (part == PART_TOOLKIT)
        page_add_shortcut(page, KEY_ADD_EXTRAS, "add parts");
    bool skipped = part == PART_PYTHON && session->wishes->no_python;
    page->cursor = g_strdup(skipped ? OPTION_SKIP : *part_slot(session->wishes->fixed, part));

    session->try_every_compiler = part == PART_COMPILER && wizard->mode == SCREEN_CURSES;
    Answer answer = wizard_show(wizard, page, fill, &part);
    session->try_every_compiler = false;
    if (answer.kind == ANSWER_SHORTCUT && answer.key == KEY_ADD_EXTRAS)
        return install_add_extras(wizard) == GO_QUIT ? GO_QUIT : GO_AGAIN;
    return answer.kind == ANSWER_ACCEPT ? take_option(wizard, part, page->cursor)
                                        : wizard_follow(wizard, answer);
}

Go step_python(Wizard *wizard)
{
    g_ptr_array_set_size(wizard->session->history.conflicts, 0);
    return choose(wizard, PART_PYTHON);
}

Go step_compiler(Wizard *wizard)
{
    return choose(wizard, PART_COMPILER);
}

Go step_cuda(Wizard *wizard)
{
    return choose(wizard, PART_TOOLKIT);
}
