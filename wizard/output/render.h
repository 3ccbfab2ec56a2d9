/* Turns a choice into files. The choice must have a toolkit and a compiler. */
#pragma once

#include "wizard/model/choice.h"
#include "wizard/model/places.h"
#include "wizard/output/change.h"

/* setup.yaml: the answers, saved for the next run. */
typedef struct {
    Choice *choice;
    Texts *emit; /* the optional files, by the names that --emit takes */
} Setup;
RECORD_DECLARE(Setup, setup)

/* The saved set-up. NULL without an error if there is none; a damaged file or a newer format is
 * an ERROR_INPUT. */
Setup *setup_load(const Places *places, GError **error);

/* An optional file for another tool. */
typedef struct {
    const char *name;
    const char *description;
    enum { NEEDS_NOTHING, NEEDS_PYTHON, NEEDS_VENV, NEEDS_ENVIRONMENT_TO_EDIT } needs;
} Emitter;
/* The last row has a NULL name. */
extern const Emitter emitters[];
/* Whether it can be used with `python`, which may be NULL. */
bool emitter_applies(const Emitter *emitter, const Python *python, const Places *places);
/* The names in a list as --emit takes it, in the order of `emitters`; "none" is the empty list.
 * Any other name is an ERROR_INPUT that lists the valid ones. */
Texts *emit_parse(const char *typed, GError **error);

/* Adds every file of the set-up to `changes`, and removes those that it no longer has. */
bool render_setup(const Host *host, const Machine *machine, const Setup *setup,
                  const Places *places, GPtrArray *changes, GError **error);
/* Writes the exports, the root and any overlay directly into the private folder `dir`, where
 * they work as they would in their real place. */
bool render_staged(const Host *host, const Toolkit *toolkit, const Choice *choice, const char *dir,
                   GError **error);
/* The text of siteconf.py, with extra flags for one build. Either list may be NULL. */
char *render_siteconf(const Machine *machine, const Choice *choice, const Texts *cxxflags,
                      const Texts *ldflags, GError **error);
