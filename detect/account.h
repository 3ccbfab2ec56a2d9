/* The names of the user's account. They are recorded so that a shared report can leave them out. */
#pragma once

#include "detect/sys/host.h"

/* The login names, full names and home folder names of the user, and of the person who ran sudo. */
Texts *account_names(const Host *host);
