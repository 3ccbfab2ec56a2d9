#include "detect/sys/list.h"
#include "detect/sys/process.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

static Process *shell(const char *script, double deadline, Task *task)
{
    return process_run(&(Command){.argv = ARGV("sh", "-c", script), .deadline = deadline}, task);
}

static void test_output_and_status(void)
{
    g_autoptr(Process) process = shell("cat; echo out; echo err >&2; exit 3", 0, NULL);
    g_assert_cmpint(process->end, ==, PROCESS_EXITED);
    g_assert_cmpint(process->code, ==, 3);
    g_assert_false(process->ok);
    g_assert_cmpstr(process->out, ==, "out\n");
    g_assert_cmpstr(process->err, ==, "err\n");
}

static void test_missing_and_crashing(void)
{
    g_autoptr(Process) missing = process_run(&(Command){.argv = ARGV("/no/such/program")}, NULL);
    g_assert_cmpint(missing->end, ==, PROCESS_NOT_STARTED);
    g_assert_cmpint(missing->code, ==, ENOENT);
    g_autoptr(Process) crashed = shell("kill -ABRT $$", 0, NULL);
    g_assert_cmpint(crashed->end, ==, PROCESS_CRASHED);
    g_assert_cmpint(crashed->code, ==, SIGABRT);
}

static void test_unknown_status_is_a_failure(void)
{
    signal(SIGCHLD, SIG_IGN);
    g_autoptr(Process) process = shell("exit 0", 0, NULL);
    signal(SIGCHLD, SIG_DFL);
    g_assert_cmpint(process->end, ==, PROCESS_LOST);
    g_assert_false(process->ok);
}

static void test_ignored_signal_is_not_passed_on(void)
{
    signal(SIGUSR1, SIG_IGN);
    g_autoptr(Process) process = shell("kill -USR1 $$", 0, NULL);
    g_assert_cmpint(process->end, ==, PROCESS_CRASHED);
}

static void test_flood_meets_deadline(void)
{
    g_autoptr(Process) process = shell("yes", 0.3, NULL);
    g_assert_cmpint(process->end, ==, PROCESS_TIMED_OUT);
    g_assert_cmpuint(strlen(process->out), <=, PROCESS_MAX_OUTPUT);
}

static bool is_running(const char *pid)
{
    g_autofree char *path = g_strdup_printf("/proc/%s/stat", pid);
    g_autofree char *status = NULL;
    return g_file_get_contents(path, &status, NULL, NULL) && !strstr(status, ") Z");
}

static void test_grandchild_does_not_outlive(void)
{
    g_autoptr(Process) process = shell("sleep 600 & printf $!", 0, NULL);
    g_assert_true(process->ok);
    for (int tries = 0; tries < 5000 && is_running(process->out); tries++)
        g_usleep(1000);
    g_assert_false(is_running(process->out));
}

static void sleep_long(Task *task, void *result)
{
    *(Process **)result = shell("sleep 600", 600, task);
}

static void test_cancel(void)
{
    g_autoptr(Process) process = NULL;
    task_free(task_start(sleep_long, &process));
    g_assert_cmpint(process->end, ==, PROCESS_CANCELLED);
}

static void collect(const char *line, void *lines)
{
    texts_add(lines, line);
}

static void test_lines(void)
{
    g_autoptr(Texts) lines = texts_new();
    process_free(process_run(
        &(Command){.argv = ARGV("printf", "a\\n\\nlast"), .on_line = collect, .data = lines},
        NULL));
    g_autofree char *joined = texts_join(lines, "|");
    g_assert_cmpstr(joined, ==, "a||last");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/process/output-and-status", test_output_and_status);
    g_test_add_func("/process/missing-and-crashing", test_missing_and_crashing);
    g_test_add_func("/process/unknown-status", test_unknown_status_is_a_failure);
    g_test_add_func("/process/ignored-signal", test_ignored_signal_is_not_passed_on);
    g_test_add_func("/process/flood", test_flood_meets_deadline);
    g_test_add_func("/process/grandchild", test_grandchild_does_not_outlive);
    g_test_add_func("/process/cancel", test_cancel);
    g_test_add_func("/process/lines", test_lines);
    return g_test_run();
}
