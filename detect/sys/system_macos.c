#include "detect/sys/system.h"

const char *system_running_glibc(void)
{
    return NULL;
}
