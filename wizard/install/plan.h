/* What would be installed, as data. A plan is a list of actions, and an action is a list of jobs.
 * Planners make plans (planner.h), and the one runner carries out their actions (runner.h). */
#pragma once

#include "wizard/findings/finding.h"
#include "wizard/install/conflict.h"
#include "wizard/install/pip.h"
#include "wizard/install/pycuda_origin.h"
#include "wizard/model/parts.h"

typedef struct Job Job;
typedef struct Run Run;
typedef bool JobFunc(Run *run, const Job *job, GError **error);

struct Job {
    char *doing;      /* "Installing CUDA 13.2": the status line, and the subject of an error */
    Texts *argv;      /* the command that is shown and run; empty if cudawiz does the work itself */
    JobFunc *run;     /* NULL to run the command as it is */
    int growth_mb;    /* how much it writes to the disk, for the progress bar; 0 if unknown */
    bool is_parallel; /* a plain command that runs at the same time as the job before it */
};

typedef enum { ACTION_PLANNED, ACTION_INSTALLED, ACTION_FAILED } ActionStatus;

typedef struct {
    const char *what;   /* for JSON: "toolkit", "compiler", "venv", "packages" or a library */
    const char *source; /* for JSON: "conda", "wheels" or "source" */
    Part part;          /* the part of the choice that it provides */
    char *label;        /* "CUDA 13.2" */
    char *prefix;       /* the environment that it installs into */
    /* What a cancel or a failure means. A new `prefix` is removed. An existing one stays as it is,
     * because packages wait in `stage` until they are complete. */
    bool is_new;
    char *stage;
    GPtrArray *jobs;
    int download_mb; /* about; -1 if unknown */
    int unpacked_mb;

    /* For Python packages. */
    Pip *pip;
    GPtrArray *changes;   /* PackageChange; NULL until the packages are resolved */
    PycudaOrigin *origin; /* for a build; else NULL */
    char *replaces;       /* the version that the build replaces, or NULL */

    ActionStatus status;
    char *result; /* once installed: the toolkit's root, or the compiler's or Python's path */
} Action;

/* Takes `label`. */
Action *action_new(const char *what, const char *source, Part part, char *label);
void action_free(Action *action);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Action, action_free)
/* Takes `argv`, which may be NULL. The job is borrowed. */
Job *action_add_job(Action *action, JobFunc *run, Texts *argv, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* An empty array that owns the actions put into it. */
GPtrArray *actions_new(void);
/* False also if pip found that all packages were there already. */
bool action_changed_anything(const Action *action);

/* Whether it can start now: it needs nothing from the `earlier` actions of its plan, and if it
 * compiles, there is a toolchain whose test compile has passed. */
bool action_is_ready(const Action *action, const GPtrArray *earlier, bool has_toolchain);

/* Says what it installs and where, with its size and its commands. */
void action_describe(const Action *action, const Host *host, Document *document);
json_t *action_to_json(const Action *action);

/* What is missing that only the system's package manager can install. All planners add to it, so
 * that the user gets one command for everything. */
typedef struct {
    bool compiler;
    bool python;
    char *venv_module; /* the version of the Python that has none, or NULL */
    char *headers;     /* likewise */
} SystemNeeds;

typedef struct {
    GPtrArray *actions;  /* in the order in which they run */
    GPtrArray *refusals; /* Finding: why the plan cannot run */
    GPtrArray *left_out; /* Finding: goals that are skipped, without stopping the others */
    Choice *reuse;       /* parts that an earlier run installed, and that meet the goals */
    SystemNeeds system;
    GPtrArray *alternative; /* FixStep: how to get the same from the system's own packages */
} Plan;

/* About how many megabytes its actions download. */
int plan_download_mb(const Plan *plan);
/* The action that provides that part of the choice, or NULL. */
const Action *plan_action_for(const Plan *plan, Part part);

Plan *plan_new(void);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)
