/* Every compatibility rule. Pure: a saved report gives the same findings on any machine. */
#pragma once

#include "wizard/findings/finding.h"
#include "wizard/model/choice.h"

/* What is judged. All is borrowed, and only `requirements` may be NULL. */
typedef struct {
    const Machine *machine;
    const Choice *choice;
    const GPtrArray *compiles;
    const Requirements *requirements;
} Subject;

/* The chosen Python; NULL if there is none. */
static inline const Python *subject_python(const Subject *subject)
{
    return machine_python(subject->machine, subject->choice->python);
}

/* All findings, settled: those of the rule sets below, in their order. */
GPtrArray *check(const Subject *subject);
/* The same without check_defaults, for commands that go on to cure what it finds. */
GPtrArray *check_for_setup(const Subject *subject);

/* Each rule set appends to `findings`. An error from check_toolkit, check_compiler or
 * check_python means that this part of the choice cannot work, and a warning that another would be
 * better: the solver ranks by them, and the lists of choices show them. */

/* The platform, the driver and the GPUs, whatever is chosen. */
void check_platform(const Subject *subject, GPtrArray *findings);
void check_driver(const Subject *subject, GPtrArray *findings);
/* The chosen toolkit, or the lack of one: by itself, and with the driver, GPUs and archs. */
void check_toolkit(const Subject *subject, GPtrArray *findings);
/* The chosen compiler, or the lack of one: by itself, and with the toolkit and their proof. */
void check_compiler(const Subject *subject, GPtrArray *findings);
/* The chosen Python, or the lack of any, as a place to build PyCUDA. */
void check_python(const Subject *subject, GPtrArray *findings);
/* A workshop's GPU and disk, and its need of some Python. Its ranges of CUDA and Python count in
 * check_toolkit and check_python. */
void check_requirements(const Subject *subject, GPtrArray *findings);
/* What is installed in that Python, against the rest of the choice; and dead environments. */
void check_packages(const Subject *subject, GPtrArray *findings);
/* What a plain `nvcc` does in the user's shell today, where that differs from the choice. */
void check_defaults(const Subject *subject, GPtrArray *findings);
/* Variables, start-up files and sudo. Where one of those is behind an earlier finding, it takes
 * that finding's place. */
void check_environment(const Subject *subject, GPtrArray *findings);
