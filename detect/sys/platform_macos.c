#include "detect/sys/platform.h"

#include <limits.h>
#include <mach-o/dyld.h>
#include <stdlib.h>

char *platform_own_path(void)
{
    char path[PATH_MAX];
    uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? realpath(path, NULL) : NULL;
}

const char *platform_glibc(void)
{
    return NULL;
}

void platform_die_with_parent(int lifeline)
{
    (void)lifeline;
}
