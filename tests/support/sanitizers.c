/* Settings for the sanitizers, linked into build/checked/cudawiz. */
#include <stdio.h>

const char *__asan_default_options(void);
const char *__ubsan_default_options(void);
const char *__lsan_default_suppressions(void);
int __lsan_is_turned_off(void);

/* No test accepts exit status 99. ASan's strstr() measures the whole text on every call, so
 * splitting a large log into lines would take minutes. */
const char *__asan_default_options(void)
{
    return "exitcode=99:handle_abort=1:intercept_strstr=0:print_suppressions=0";
}

const char *__ubsan_default_options(void)
{
    return "exitcode=99:print_stacktrace=1";
}

/* ncurses itself leaks this when newterm() does not know the terminal. */
const char *__lsan_default_suppressions(void)
{
    return "leak:new_prescr\n";
}

/* The leak check needs /proc, and cannot run in a process that strace or a debugger traces. */
int __lsan_is_turned_off(void)
{
    int tracer = -1;
    char line[256];
    FILE *status = fopen("/proc/self/status", "re");
    if (!status)
        return 1;
    while (fgets(line, sizeof line, status))
        sscanf(line, "TracerPid: %d", &tracer);
    fclose(status);
    return tracer != 0;
}
