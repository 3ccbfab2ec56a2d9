/* Downloads micromamba for a machine that has no conda. The user's pip or uv puts py-rattler into a
 * temporary folder, and py-rattler installs micromamba into cudawiz's cache folder. No Python of
 * the user's is changed. */
#pragma once

#include "wizard/install/installer.h"

/* Where the downloaded program is, or will be. */
char *micromamba_path(const Places *places);
/* Whether it is there already, or can be downloaded. A profile's wheelhouse must have py-rattler,
 * and its channel must have micromamba. */
bool micromamba_is_obtainable(const Installer *installer);
/* Adds the jobs that download it from `channel`, unless it is there already. If several actions
 * run these jobs at the same time, one downloads and the others wait. */
void micromamba_add_jobs(Action *action, const Installer *installer, const char *channel);
