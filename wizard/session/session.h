/* One run's model, under every front end: the machine, the wishes, the choice that follows from
 * them, and its proof, which is worked out in the background. Writes none of the user's files. */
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
    bool try_every_compiler; /* once the choice is proved, go on to its alternatives */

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

/* Scans, or scans again, which forgets all proofs. Solves, and starts on the proof. Blocks; a
 * wished-for path or architecture that cannot be accepted is an ERROR_INPUT. */
bool session_scan(Session *session, Task *task, GError **error);
/* Takes in a finished proof, solves again, and starts whatever the choice now needs. Call after
 * changing the wishes or the machine, and on news from tasks. Does not block. */
void session_advance(Session *session);
/* Whether a test compile has ended that session_advance() has yet to take in. */
bool session_has_news(const Session *session);
/* Whether the choice still awaits its proof. */
bool session_busy(const Session *session);
/* Advances until it does not. Fails only if nothing could be learned. */
bool session_settle(Session *session, GError **error);
/* Fixes the architectures. Failures seen with the earlier ones are forgotten. */
void session_fix_archs(Session *session, const Texts *archs);
/* The chosen Python; NULL if there is none. */
const Python *session_python(const Session *session);
/* Borrows from the session, until its next change. */
Subject session_subject(const Session *session);
/* The same for planning and installing. Its `findings` and `task` are for the caller to set. */
Installer session_installer(Session *session);
/* The passed attempt at the current choice, with its staged exports; NULL if there is none. */
const Attempt *session_passed(const Session *session);
/* What became of the settings made before cudawiz: EarlierSetting records, on a first run. */
GPtrArray *session_earlier(const Session *session);
/* The output of all test compiles so far. */
char *session_log(const Session *session);
