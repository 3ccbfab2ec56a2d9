/* Packages are first installed into a stage: a folder inside the environment that Python does not
 * import from. When they are complete, a few renames move them into place. So an install that fails
 * or is stopped leaves the environment as it was. */
#pragma once

#include "wizard/install/runner.h"

/* Where the stage is, for an existing Python or, if that is NULL, for a new venv at `prefix`. */
char *stage_path(const Python *python, const char *prefix);
/* The stage's site-packages folder; NULL while nothing is staged. */
char *stage_site(const char *stage);

/* Runs the job's pip_stage_command(). */
bool stage_fill(Run *run, const Job *job, const JobSettings *settings, GError **error);
/* Moves all that is staged into the action's Python, and removes the older versions of the same
 * packages. Any other file that is in the way is a conflict, and then nothing is moved. So is a
 * file that the user has edited. */
JobFunc stage_move_in;
