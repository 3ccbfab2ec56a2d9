/* The guided set-up. Each step shows pages. It is written once for curses, line mode and --yes. */
#pragma once

#include "screens/screen.h"
#include "wizard/model/parts.h"
#include "wizard/session/session.h"
#include "wizard/verify/library.h"

typedef enum {
    STEP_INSTALL_TOOLCHAIN,
    STEP_CHANGES,
    STEP_WELCOME,
    STEP_OVERVIEW,
    STEP_PYTHON,
    STEP_COMPILER,
    STEP_CUDA,
    STEP_ARCHITECTURES,
    STEP_TEST_COMPILE,
    STEP_INSTALL,
    STEP_TIDY,
    STEP_PREVIEW,
    STEP_RUN,
    STEP_RESULT,
    STEP_COUNT,
} StepId;

typedef enum {
    GO_ON,
    GO_SKIP, /* there is nothing to ask; continue in the same direction */
    GO_BACK,
    GO_AGAIN,
    GO_QUIT, /* with the wizard's `error` if something went wrong */
} Go;

typedef struct Workshop Workshop;

typedef struct {
    Session *session;
    const Invocation *invocation;
    Screen *screen;
    ScreenKind mode;
    StepId step; /* to jump to another step, set this and return GO_AGAIN */
    GError *error;
    bool scanned; /* the last scan was completed */

    bool repairing;         /* the pages that choose are skipped */
    bool automatic;         /* "Set it up for me"; those pages are skipped too */
    GPtrArray *comparisons; /* these two are NULL unless the run began as a repair */
    GPtrArray *repair_steps;

    Texts *emit;
    bool shell_init;
    GPtrArray *stale_lines;  /* those that the user agreed to comment out; NULL if not asked */
    char *declined_for;      /* the Python for which the user declined an install, or NULL */
    GPtrArray *install_rows; /* InstallRow, while installs are under way */
    Workshop *workshop;

    GPtrArray *changes; /* as last previewed; NULL before that */
    bool overtaken;     /* writing failed because another program had changed a shared file */
    bool saw_result;
    bool changed;         /* something was written or installed */
    bool written;         /* the set-up's files are written */
    Sample *sample;       /* NULL until it was tried */
    char *tested_with;    /* its toolkit and compiler, in words; the choice may change afterwards */
    GPtrArray *checks;    /* LibraryCheck, for each library that the chosen Python has */
    GPtrArray *findings;  /* problems that the steps themselves met */
    GPtrArray *obstacles; /* findings that kept an install from running, and so ended the run */
    GString *log;
} Wizard;

/* Without a saved set-up, all three start a first set-up. */
typedef enum { START_SETUP, START_REPAIR, START_REPAIR_IF_VERIFIED } Start;

Wizard *wizard_new(const Invocation *invocation, Start start, GError **error);
void wizard_free(Wizard *wizard);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Wizard, wizard_free)

/* Opens the screen, scans, and runs the steps. The terminal is restored on return. */
void wizard_run(Wizard *wizard);
/* Ends a repair, or "Set it up for me". From now on the user chooses, and a workshop's ranges no
 * longer apply. */
void wizard_leave_repair(Wizard *wizard);
/* Ends "Set it up for me", and returns the Go that leads back to the overview. */
Go wizard_leave_automatic(Wizard *wizard);
/* Whether that step shows no page in this run. */
bool wizard_skips(const Wizard *wizard, StepId step);
/* The current findings of the steps and of the rules, except those that the written files fix. */
GPtrArray *wizard_findings(const Wizard *wizard);
/* What would be saved now. Borrows from the wizard. */
Setup wizard_setup(const Wizard *wizard);
/* Whether writing that would change a file. True also if the test compile has not passed. */
bool wizard_files_differ(const Wizard *wizard);
/* A page of the current step. With a NULL title, it gets the step's title. */
Page *wizard_page(const Wizard *wizard, PageKind kind, const char *title, const char *intro);

Go step_changes(Wizard *wizard);
Go step_overview(Wizard *wizard);
Go step_python(Wizard *wizard);
Go step_compiler(Wizard *wizard);
Go step_cuda(Wizard *wizard);
Go step_architectures(Wizard *wizard);
Go step_test_compile(Wizard *wizard);
Go step_tidy(Wizard *wizard);
Go step_preview(Wizard *wizard);
Go step_run(Wizard *wizard);
Go step_result(Wizard *wizard);

/* What has changed, and how to repair it. The wizard must have `repair_steps`. */
void repair_describe(const Wizard *wizard, Document *document);
/* The whole result, and the short one that is printed after the screen closes. */
void result_describe(const Wizard *wizard, Document *document);
void result_summarize(const Wizard *wizard, Document *document);
