/* Environments made by micromamba, mamba or conda. */
#pragma once

#include "wizard/install/installer.h"

/* The fastest of the three that the user has, on PATH or not; else the micromamba beside this
 * program. NULL if there is none. */
char *conda_find(const Host *host);
/* Whether there is one, or micromamba can be downloaded. Starts no program. */
bool conda_is_obtainable(const Installer *installer);
/* Adds the jobs that install the packages from conda-forge, or from the profile's channel. They
 * create the action's prefix if it `is_new`, and else add to it. If micromamba must be downloaded
 * first, that is added too, with its size. Call it only if conda_is_obtainable(), and after the
 * action's own sizes are set.
 *
 * Actions with different prefixes can run at the same time. */
void conda_add_jobs(Action *action, const Installer *installer, const Texts *packages);
/* Runs the last of those jobs, which is the conda command itself. */
JobFunc conda_run;
/* The folder that keeps the downloads for the environment at `prefix`. */
char *conda_cache_dir(const Places *places, const char *prefix);
