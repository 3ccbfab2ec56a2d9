/* The shortest way from a saved set-up back to a working one. Pure. */
#pragma once

#include "wizard/rules/check.h"
#include "wizard/saved/last_good.h"

typedef struct {
    /* "manual" (for the user to do), "switch", "venv", "pycuda", "write" or "sample". */
    char *action;
    char *text;
    Texts *fix;  /* of a manual step, as in a Finding */
    char *needs; /* "root" or "reboot", or NULL */
} RouteStep;
RECORD_DECLARE(RouteStep, route_step)

/* The steps, in order, from `saved` to the subject's choice, which has been proved or refused.
 * `last_good` may be NULL. `files_differ` says that the files on disk are not that choice's. */
GPtrArray *route_plan(const Choice *saved, const LastGood *last_good, const Subject *subject,
                      bool files_differ);
/* The first step with that action, or NULL. */
const RouteStep *route_find(const GPtrArray *route, const char *action);
void route_describe(const GPtrArray *route, Document *document);

/* The saved Python if it is a venv that no longer starts, else NULL. */
const Python *route_dead_venv(const Machine *machine, const Choice *saved);
/* The Python to make it again from: of the same release if there is one. NULL if none can. */
const Python *route_new_base(const Subject *subject, const Python *dead);
