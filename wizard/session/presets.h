/* Brings what the user named, on the command line or in an earlier run, into a session. */
#pragma once

#include "wizard/session/session.h"

/* Turns the options and the saved set-up into wishes. */
bool presets_read(Session *session, GError **error);
/* After a scan: examines the wished-for paths, which a scan need not have found. */
bool presets_adopt(Session *session, Task *task, GError **error);
/* After solving: whether the chosen toolkit can build the architectures that the user fixed. */
bool presets_check_archs(const Session *session, GError **error);
