/* Picks a few lines to show from a log that matches no known symptom. */
#pragma once

#include "detect/sys/list.h"

/* Appends the compiler's first error to `evidence`, or else the last lines of the log. `log` may be
 * NULL. */
void log_excerpt(const char *log, Texts *evidence);
