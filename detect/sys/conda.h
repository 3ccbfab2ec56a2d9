/* Finds conda, mamba and pixi environments, which may hold Pythons, compilers and toolkits. */
#pragma once

#include "detect/sys/host.h"

/* The folder of every environment, active or not, each once. Includes those that cudawiz
 * installed, which are directly in $XDG_DATA_HOME/cudawiz/envs. Runs nothing. */
Texts *conda_prefixes(const Host *host);
/* Whether the folder is such an environment. */
bool conda_is_prefix(const char *dir);
