#include "detect/sys/system.h"

#include <gnu/libc-version.h>

const char *system_running_glibc(void)
{
    return gnu_get_libc_version();
}
