/* Environments made by micromamba, mamba or conda. */
#pragma once

#include "wizard/install/plan.h"

/* The fastest of the three that is installed, on PATH or not. NULL if there is none. */
char *conda_find(const Host *host);
/* Adds the job that makes the action's prefix. `channel` is a folder, or NULL for conda-forge. */
void conda_add_job(Action *action, const char *conda, const char *channel, const Texts *packages);
