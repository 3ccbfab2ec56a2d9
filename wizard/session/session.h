/* The state of one run: the machine, the user's wishes, the choice that follows from them, and its
 * test compile, which runs in the background. Writes none of the user's files. */
#pragma once

#include "detect/sys/scratch.h"
#include "wizard/install/installer.h"
#include "wizard/model/invocation.h"
#include "wizard/output/render.h"
#include "wizard/rules/solve.h"
#include "wizard/saved/last_good.h"
#include "wizard/saved/profile.h"
#include "wizard/verify/attempt.h"

typedef enum { SESSION_COMPILE, SESSION_COMPILE_AND_BUILD } SessionDepth;

typedef struct {
    const Invocation *invocation;
    Setup *saved;            /* NULL on a first run */
    LastGood *last_good;     /* this machine's, if there is a saved set-up; else NULL */
    GPtrArray *old_settings; /* OldSetting, on a first run; else NULL */
    Profile *profile;        /* NULL without --profile */
    Wishes *wishes;
    Goals *goals;
    InstallHistory history;
    Machine *machine; /* NULL before the first scan */
    GPtrArray *compiles;
    Choice *choice;
    bool try_every_compiler; /* after the choice, also test the other compilers */

    /* Private. */
    SessionDepth depth;
    Scratch *scratch;
    GPtrArray *attempts; /* finished */
    Attempt *running;
    GError *error;
} Session;

/* Loads the saved set-up, and takes --python, --cxx, --cuda, --arch and --no-python as wishes. */
Session *session_new(const Invocation *invocation, SessionDepth depth, GError **error);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

/* Scans, solves, and starts the test compile. Earlier test compiles are forgotten. Blocks. A path
 * or architecture that the user named and that cannot be used is an ERROR_INPUT. */
bool session_scan(Session *session, Task *task, GError **error);
/* Records a finished test compile, solves again, and starts the next one if it is needed. Call it
 * after changing the wishes or the machine, and when a task ends. Does not block. */
void session_advance(Session *session);
/* Whether a test compile has ended, and session_advance() has not recorded it yet. */
bool session_has_news(const Session *session);
/* Whether the choice is still waiting for its test compile. */
bool session_busy(const Session *session);
/* Waits until the session is not busy. Fails only if a test compile could not run. */
bool session_settle(Session *session, GError **error);
/* Sets the architectures. Test compiles that failed with other ones are forgotten. */
void session_fix_archs(Session *session, const Texts *archs);
/* The chosen Python; NULL if there is none. */
const Python *session_python(const Session *session);
/* Borrows from the session, until its next change. */
Subject session_subject(const Session *session);
/* The same for planning and installing. Its `findings` and `task` are for the caller to set. */
Installer session_installer(Session *session);
/* The passed attempt at the current choice, with its staged exports; NULL if there is none. */
const Attempt *session_passed(const Session *session);
/* On a first run, an EarlierSetting for each setting that the user made before cudawiz. */
GPtrArray *session_earlier(const Session *session);
/* The output of all test compiles so far. */
char *session_log(const Session *session);
