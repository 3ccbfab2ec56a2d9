/* What the planners and the runner work with. */
#pragma once

#include "wizard/install/plan.h"
#include "wizard/model/goals.h"
#include "wizard/rules/solve.h"

/* What has been done and learned so far in this run of cudawiz. */
typedef struct {
    GPtrArray *actions;   /* those that ran or, with --dry-run, would run */
    GPtrArray *conflicts; /* Conflict */
    GString *output;      /* what the last failed command printed */
} InstallHistory;

/* All is borrowed. */
typedef struct {
    const Host *host;
    const Places *places;
    const Goals *goals;
    const Wishes *wishes;
    Subject subject;
    const char *exports_dir; /* the choice's exports; NULL unless its test compile has passed */
    bool toolchain_only;     /* the Python is not settled yet, so planners must not start it */
    InstallHistory *history;
    GPtrArray *findings; /* gets what the user must know after an action that succeeded */
    Task *task;
} Installer;

/* The folder of one of cudawiz's environments. `number` counts from 1, and is for when the name is
 * taken. */
char *installer_prefix(const Places *places, const char *name, int number);
/* Whether a finished environment, or anything else, is in that place. */
bool installer_prefix_is_taken(const char *prefix);
/* Removes the environments that killed runs left unfinished. */
void installer_recover(const Places *places);
/* Adds a symbolic link to what was installed, unless that name is taken. */
bool installer_link(const char *target, const char *path, GError **error);
