#include "wizard/verify/attempt.h"

#include "wizard/verify/test_compile.h"

static void work(Task *task, void *data)
{
    Attempt *attempt = data;
    Workspace workspace = {attempt->host, attempt->toolkit, attempt->dir, attempt->dir, task};
    attempt->compile = test_compile_run(&workspace, attempt->choice,
                                        attempt->build ? &attempt->sample : NULL, &attempt->error);
    g_clear_pointer(&attempt->toolkit, record_free);
}

Attempt *attempt_start(const Host *host, const Toolkit *toolkit, const Choice *choice,
                       const char *parent_dir, bool build_sample)
{
    static int count;
    Attempt *attempt = g_new0(Attempt, 1);
    attempt->choice = record_copy(choice);
    attempt->dir = g_strdup_printf("%s/%d", parent_dir, ++count);
    attempt->host = host;
    attempt->toolkit = record_copy(toolkit);
    attempt->build = build_sample;
    attempt->task = task_start(work, attempt);
    return attempt;
}

void attempt_free(Attempt *attempt)
{
    if (!attempt)
        return;
    task_free(attempt->task);
    record_free(attempt->choice);
    g_free(attempt->dir);
    record_free(attempt->compile);
    record_free(attempt->sample);
    g_clear_error(&attempt->error);
    g_free(attempt);
}

bool attempt_serves(const Attempt *attempt, const Choice *choice)
{
    return text_equal(attempt->choice->cuda, choice->cuda) &&
           text_equal(attempt->choice->cxx, choice->cxx) &&
           texts_equal(attempt->choice->archs, choice->archs);
}
