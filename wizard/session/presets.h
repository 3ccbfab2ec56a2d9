/* Reads the user's wishes from the command line, a profile and the saved set-up. */
#pragma once

#include "wizard/session/session.h"

/* Turns the options and the saved set-up into wishes. */
bool presets_read(Session *session, GError **error);
/* After a scan: examines the paths in the wishes, because the scan may have missed them. */
bool presets_adopt(Session *session, Task *task, GError **error);
