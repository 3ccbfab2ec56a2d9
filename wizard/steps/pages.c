#include "wizard/steps/pages.h"
#include "wizard/steps/install.h"

#include <string.h>

typedef struct {
    Wizard *wizard;
    FillFunc fill;
    void *data;
    bool filled;
} Showing;

static void refresh_showing(Page *page, void *data)
{
    Showing *showing = data;
    Session *session = showing->wizard->session;
    tasks_clear_news();
    /* Most news is a line of the log, which changes nothing on the page. */
    if (showing->filled && !session_has_news(session))
        return;
    showing->filled = true;
    session_advance(session);
    if (showing->fill) {
        page_clear(page);
        showing->fill(showing->wizard, page, showing->data);
    }
}

static char *whole_log(void *data)
{
    const Wizard *wizard = ((const Showing *)data)->wizard;
    g_autofree char *compiles = session_log(wizard->session);
    return g_strconcat(compiles, wizard->log->str, NULL);
}

Answer wizard_show(Wizard *wizard, Page *page, FillFunc fill, void *data)
{
    Showing showing = {wizard, fill, data, false};
    page->refresh = refresh_showing;
    page->log = whole_log;
    page->data = &showing;
    Answer answer = screen_show(wizard->screen, page);
    page->data = NULL;
    return answer;
}

static Go go_for(Answer answer)
{
    static const Go ways[] = {[ANSWER_ACCEPT] = GO_ON,
                              [ANSWER_SHORTCUT] = GO_AGAIN,
                              [ANSWER_BACK] = GO_BACK,
                              [ANSWER_QUIT] = GO_QUIT};
    return ways[answer.kind];
}

Go wizard_follow(Wizard *wizard, Answer answer)
{
    if (answer.kind == ANSWER_SHORTCUT && answer.key == KEY_RESCAN &&
        wizard_scan(wizard) == GO_QUIT)
        return GO_QUIT;
    return go_for(answer);
}

static bool starts_wizard(const FixStep *step)
{
    const Texts *words = step->arguments;
    return words->len > 0 && text_equal(words->pdata[0], "cudawiz") &&
           (words->len == 1 || text_equal(words->pdata[1], "setup")) &&
           !texts_contain(words, "--pycuda-source");
}

Finding *finding_for_page(const Finding *finding)
{
    Finding *copy = record_copy(finding);
    GPtrArray *fix = copy->fix;
    for (guint i = fix->len; i-- > 0;) {
        if (!starts_wizard(fix->pdata[i]))
            continue;
        const FixStep *before = i > 0 ? fix->pdata[i - 1] : NULL;
        const FixStep *after = i + 1 < fix->len ? fix->pdata[i + 1] : NULL;
        bool has_own_sentence = before && before->kind == FIX_SENTENCE &&
                                g_str_has_suffix(before->text, ":") &&
                                (!after || after->kind == FIX_SENTENCE);
        g_ptr_array_remove_index(fix, i);
        if (has_own_sentence)
            g_ptr_array_remove_index(fix, --i);
    }
    return copy;
}

void page_describe_findings(Page *page, const GPtrArray *findings)
{
    g_autoptr(GPtrArray) shown = records_new();
    FOR_EACH (const Finding, finding, findings)
        g_ptr_array_add(shown, finding_for_page(finding));
    findings_describe(shown, page->body);
}

/* Between two installs, the page keeps its look, so that the user sees one page. */
static Page *progress_page(const Wizard *wizard, const char *intro)
{
    bool installs = wizard->install_rows->len > 0;
    Page *page = wizard_page(wizard, PAGE_PROGRESS, installs ? INSTALL_TITLE : NULL,
                             installs ? INSTALL_INTRO : intro);
    install_rows_describe(wizard, page->body);
    return page;
}

void page_list_ticked(const Page *page, Texts *ids)
{
    g_ptr_array_set_size(ids, 0);
    FOR_EACH (const Option, option, page->options)
        if (option->ticked)
            texts_add(ids, option->id);
}

static void refresh_work(Page *page, void *task)
{
    tasks_clear_news();
    page->finished = task_done(task);
    g_free(page->status);
    page->status = task_status(task, &page->fraction);
}

static char *work_log(void *task)
{
    return task_log_text(task);
}

Go wizard_work(Wizard *wizard, const char *intro, TaskFunc work, void *data)
{
    g_autoptr(Page) page = progress_page(wizard, intro);
    g_autoptr(Task) task = task_start(work, data);
    page->refresh = refresh_work;
    page->log = work_log;
    page->data = task;
    Go go = go_for(screen_show(wizard->screen, page));
    task_cancel(task);
    task_wait(task);
    g_autofree char *log = task_log_text(task);
    g_string_append(wizard->log, log);
    return go;
}

static void scan(Task *task, void *data)
{
    Wizard *wizard = data;
    wizard->scanned = session_scan(wizard->session, task, &wizard->error);
}

Go wizard_scan(Wizard *wizard)
{
    Go go = wizard_work(wizard, "Finding what is installed. Nothing is changed.", scan, wizard);
    return go == GO_ON && !wizard->error ? GO_ON : GO_QUIT;
}

static void fill_settling(Wizard *wizard, Page *page, void *data G_GNUC_UNUSED)
{
    const Session *session = wizard->session;
    g_autofree char *cuda = part_label(session->machine, PART_TOOLKIT, session->choice->cuda);
    g_autofree char *cxx = part_label(session->machine, PART_COMPILER, session->choice->cxx);
    install_rows_describe(wizard, page->body);
    page->finished = !session_busy(session);
    page->fraction = -1;
    if (!page->finished) {
        g_free(page->status);
        page->status = g_strdup_printf("Compiling with %s and %s", cuda, cxx);
    }
}

Go wizard_settle(Wizard *wizard)
{
    g_autoptr(Page) page =
        progress_page(wizard, "A test compile shows whether the combination really works.");
    Go go = go_for(wizard_show(wizard, page, fill_settling, NULL));
    return go != GO_ON || session_settle(wizard->session, &wizard->error) ? go : GO_QUIT;
}

static GStrv complete_path(const char *text, void *data)
{
    const Wizard *wizard = data;
    const char *slash = strrchr(text, '/');
    const char *start = slash ? slash + 1 : text;
    g_autofree char *typed_dir = g_strndup(text, start - text);
    g_autofree char *dir = host_expand(wizard->invocation->host, typed_dir);
    g_autoptr(Texts) entries = dir_glob(dir, *start == '.' ? ".[!.]*" : "*");
    g_autoptr(Texts) completions = texts_of(text_equal(text, "~") ? "~/" : NULL, NULL);
    FOR_EACH (const char, entry, entries) {
        const char *name = strrchr(entry, '/') + 1;
        if (g_str_has_prefix(name, start) && (path_is_dir(entry) || path_is_program(entry)))
            texts_addf(completions, "%s%s%s", typed_dir, name, path_is_dir(entry) ? "/" : "");
    }
    return texts_to_strv(completions);
}

Go wizard_ask(Wizard *wizard, const char *intro, bool is_path, TakeFunc take, void *data)
{
    g_autoptr(Page) page = wizard_page(wizard, PAGE_TEXT_ENTRY, NULL, intro);
    page->complete = is_path ? complete_path : NULL;
    page->data = wizard;
    Go go;
    while ((go = go_for(screen_show(wizard->screen, page))) == GO_ON) {
        g_autofree char *trimmed = g_strstrip(g_strdup(page->text));
        g_autoptr(GError) error = NULL;
        go = take(wizard, trimmed, data, &error);
        if (go == GO_ON || go == GO_QUIT)
            break;
        text_set(&page->objection, error ? error->message : NULL);
    }
    return go;
}
