/* Every compatibility rule. Pure: a saved report gives the same findings on any machine. */
#pragma once

#include "wizard/findings/finding.h"
#include "wizard/model/choice.h"

/* What is judged. Everything is borrowed, and only `requirements` may be NULL. */
typedef struct {
    const Machine *machine;
    const Choice *choice;
    const GPtrArray *compiles;
    const Requirements *requirements;
} Subject;

/* The chosen Python and toolkit. Each is NULL if there is none. */
static inline const Python *subject_python(const Subject *subject)
{
    return machine_python(subject->machine, subject->choice->python);
}

static inline const Toolkit *subject_toolkit(const Subject *subject)
{
    return machine_toolkit(subject->machine, subject->choice->cuda);
}

/* What is known about a saved set-up, apart from its choice. */
typedef struct {
    char *name;         /* NULL for the default set-up */
    Texts *file_faults; /* a sentence for each file that is missing or does not match the choice */
} SavedSetup;
RECORD_DECLARE(SavedSetup, saved_setup)

/* The settled findings of all rule sets. */
GPtrArray *check(const Subject *subject);
/* The same for the choice of a saved set-up. With NULL for `saved`, this is check(). */
GPtrArray *check_saved(const Subject *subject, const SavedSetup *saved);
/* Like check(), but without check_defaults, for commands that go on to fix what that finds. */
GPtrArray *check_for_setup(const Subject *subject);

/* Each rule set appends to `findings`. An error from check_toolkit, check_compiler or
 * check_python means that this part of the choice cannot work. A warning means that another would
 * be better. The solver ranks the candidates by them, and the lists of choices show them. */
typedef void RuleSet(const Subject *subject, GPtrArray *findings);

/* The settled findings of one rule set. */
GPtrArray *check_only(const Subject *subject, RuleSet *rules);

/* The platform, the driver and the GPUs, whatever is chosen. */
void check_platform(const Subject *subject, GPtrArray *findings);
void check_driver(const Subject *subject, GPtrArray *findings);
/* The chosen toolkit, or the lack of one: by itself, and with the driver, GPUs and archs. */
void check_toolkit(const Subject *subject, GPtrArray *findings);
/* The chosen compiler, or the lack of one: by itself, and with the toolkit and test compile. */
void check_compiler(const Subject *subject, GPtrArray *findings);
/* The chosen Python, or the lack of any, as a place to build PyCUDA. */
void check_python(const Subject *subject, GPtrArray *findings);
/* The GPU and disk that a workshop needs, and whether it needs Python. Its ranges of CUDA and
 * Python are checked by check_toolkit and check_python. */
void check_requirements(const Subject *subject, GPtrArray *findings);
/* Whether that Python's packages fit the rest of the choice; and environments that are broken. */
void check_packages(const Subject *subject, GPtrArray *findings);
/* What a plain `nvcc` does in the user's shell today, where that differs from the choice. */
void check_defaults(const Subject *subject, GPtrArray *findings);
/* Variables, start-up files and sudo. If one of those causes an earlier finding, it replaces that
 * finding. */
void check_environment(const Subject *subject, GPtrArray *findings);
