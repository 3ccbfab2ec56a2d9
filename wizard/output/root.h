/* The root: links that show a toolkit of any layout in NVIDIA's layout, with the launcher as its
 * bin/nvcc. CUDA_HOME names it. assets/root.yaml lists what is linked. */
#pragma once

#include "detect/toolchain/toolkit.h"

/* The list of the links, in the set-up's folder. See links.h. */
#define ROOT_LIST "links.txt"

/* A list in assets/root.yaml. */
Texts *root_table(const char *key);
/* The root of the set-up in `dir`. It is a folder in `dir` if that is `shared` with the user's
 * project, or if the user has taken a name such as include there. Otherwise it is `dir` itself. */
char *root_dir(const char *dir, bool shared);
/* Adds to a set-up's `values` the text of the list, and what the wrappers need. */
void root_values(json_t *values, const Host *host, const Toolkit *toolkit, const char *cxx,
                 const char *dir, bool shared);
