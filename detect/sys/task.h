/* Slow work is written as plain blocking code that takes a Task. The task runs it on a thread,
 * carries its progress and log to whoever watches, and cancels the processes it starts.
 * Functions that take a Task accept NULL: nobody watches, and only an interrupt cancels. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Task Task;
typedef void (*TaskFunc)(Task *task, void *data);

/* `data` belongs to the task's thread until task_done() or task_wait(). */
Task *task_start(TaskFunc work, void *data);
bool task_done(Task *task);
void task_wait(Task *task);
void task_cancel(Task *task);
/* Cancels, waits and frees. */
void task_free(Task *task);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Task, task_free)

/* For the thread that does the work. True after task_cancel() or an interrupt. */
bool task_cancelled(Task *task);
/* Sets the status text and the progress: 0 to 1, or negative if unknown. */
void task_progress(Task *task, double fraction, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Appends raw text. Only the last megabyte is kept. */
void task_log(Task *task, const char *text);
/* A descriptor that becomes readable on task_cancel(); -1 for NULL. */
int task_cancel_fd(Task *task);

/* For the thread that watches. The strings are copies. */
char *task_status(Task *task, double *fraction);
char *task_log_text(Task *task);
/* Readable whenever some task has ended, progressed or logged since tasks_clear_news(). */
int tasks_news_fd(void);
void tasks_clear_news(void);

/* Calls `each` for every item on up to `threads` threads, and returns when all are done. */
void parallel_for(const GPtrArray *items, int threads, GFunc each, void *data);
