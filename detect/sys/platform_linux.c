#include "detect/sys/platform.h"

#include <fcntl.h>
#include <glib.h>
#include <gnu/libc-version.h>
#include <signal.h>
#include <unistd.h>

char *platform_own_path(void)
{
    return g_file_read_link("/proc/self/exe", NULL);
}

const char *platform_glibc(void)
{
    return gnu_get_libc_version();
}

void platform_die_with_parent(int lifeline)
{
    /* PR_SET_PDEATHSIG would spare the child's own children, which do a compiler's work. */
    fcntl(lifeline, F_SETOWN, -getpid());
    fcntl(lifeline, F_SETSIG, SIGKILL);
    fcntl(lifeline, F_SETFL, O_ASYNC);
    fcntl(lifeline, F_SETFD, 0);
}
