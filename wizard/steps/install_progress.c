/* Runs actions side by side, and shows one line for each install that the user has agreed to. */
#include "wizard/install/runner.h"
#include "wizard/steps/install.h"
#include "wizard/steps/pages.h"

RECORD_DEFINE(InstallRow, install_row, FIELD(InstallRow, label), FIELD(InstallRow, prefix),
              FIELD(InstallRow, status), FIELD(InstallRow, is_running), FIELD(InstallRow, is_done));

InstallRow *install_row_of(const Wizard *wizard, const Action *action)
{
    FOR_EACH (InstallRow, row, wizard->install_rows)
        if (text_equal(row->label, action->label) && text_equal(row->prefix, action->prefix))
            return row;
    return NULL;
}

void install_rows_describe(const Wizard *wizard, Document *document)
{
    FOR_EACH (const InstallRow, row, wizard->install_rows)
        document_row(document, row->is_done ? MARK_GOOD : row->is_running ? MARK_BUSY : MARK_NONE,
                     CELLS(row->label, row->is_done ? "Installed" : row->status ?: "Waiting"));
}

static void run(Task *task, void *data)
{
    Running *running = data;
    running->installer.task = task;
    running->succeeded = action_run(&running->installer, running->action, &running->error);
}

Running *running_new(Wizard *wizard, Action *action)
{
    Running *running = g_new0(Running, 1);
    running->action = action;
    running->history = wizard->session->history;
    running->history.output = g_string_new(NULL);
    running->installer = session_installer(wizard->session);
    running->installer.history = &running->history;
    running->installer.findings = records_new();
    return running;
}

void running_free(void *data)
{
    Running *running = data;
    task_free(running->task);
    action_free(running->action);
    g_string_free(running->history.output, TRUE);
    g_ptr_array_unref(running->installer.findings);
    g_clear_error(&running->error);
    g_free(running);
}

typedef struct {
    Wizard *wizard;
    const GPtrArray *all;
} Progress;

/* The bar shows the install that is furthest from its end. */
static void refresh(Page *page, void *data)
{
    const Progress *progress = data;
    tasks_clear_news();
    page->finished = true;
    page->fraction = -1;
    text_set(&page->status, NULL);
    FOR_EACH (const Running, running, progress->all) {
        InstallRow *row = install_row_of(progress->wizard, running->action);
        row->is_running = !task_done(running->task);
        row->is_done = !row->is_running && running->succeeded;
        double fraction = -1;
        g_free(row->status);
        row->status = row->is_running ? task_status(running->task, &fraction) : g_strdup("Failed");
        page->finished &= !row->is_running;
        if (row->is_running && (!page->status || fraction < page->fraction)) {
            text_set(&page->status, row->status);
            page->fraction = fraction;
        }
    }
    page_clear(page);
    install_rows_describe(progress->wizard, page->body);
}

static char *whole_log(void *data)
{
    GString *log = g_string_new(NULL);
    FOR_EACH (const Running, running, ((const Progress *)data)->all) {
        g_autofree char *text = task_log_text(running->task);
        g_string_append(log, text);
    }
    return g_string_free(log, FALSE);
}

Go install_run(Wizard *wizard, const GPtrArray *all)
{
    FOR_EACH (Running, running, all)
        running->task = task_start(run, running);
    g_autoptr(Page) page = wizard_page(wizard, PAGE_PROGRESS, INSTALL_TITLE, INSTALL_INTRO);
    Progress progress = {wizard, all};
    page->refresh = refresh;
    page->log = whole_log;
    page->data = &progress;
    Go go = wizard_follow(wizard, screen_show(wizard->screen, page));
    FOR_EACH (Running, running, all)
        task_cancel(running->task);
    FOR_EACH (Running, running, all)
        task_wait(running->task);
    g_autofree char *log = whole_log(&progress);
    g_string_append(wizard->log, log);
    return go;
}
