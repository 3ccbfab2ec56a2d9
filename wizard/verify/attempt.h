/* One attempt with a choice, in the background: its test compile and, if that passes, the sample's
 * build. */
#pragma once

#include "wizard/verify/sample.h"

typedef struct {
    Choice *choice;
    char *dir; /* holds the staged exports and the sample */
    Task *task;

    /* Set once the task is done. */
    TestCompile *compile; /* NULL, with `error`, if it could not run */
    Sample *sample;
    GError *error;

    /* Private. */
    const Host *host;
    Toolkit *toolkit;
    bool build;
} Attempt;

/* Works on copies of `choice` and its `toolkit`, in a new folder below `parent_dir`. */
Attempt *attempt_start(const Host *host, const Toolkit *toolkit, const Choice *choice,
                       const char *parent_dir, bool build_sample);
/* Cancels it if it still runs. */
void attempt_free(Attempt *attempt);
/* Whether it compiles what `choice` would. */
bool attempt_serves(const Attempt *attempt, const Choice *choice);
