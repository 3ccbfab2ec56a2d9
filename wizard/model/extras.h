/* Extras are the optional parts of a toolkit, such as cuBLAS. assets/install.yaml lists them. */
#pragma once

#include "detect/sys/yaml.h"
#include "detect/toolchain/toolkit.h"

/* A YamlNode for each extra. Its key is the name that --install takes. */
const GPtrArray *toolkit_extras(void);
/* NULL for an unknown name. */
const YamlNode *extra_find(const char *name);
/* The names of those that a new toolkit gets without being asked. */
Texts *extras_default(void);
/* The names and all that they need, in the order of the table. A name that only stands for others,
 * such as "full", is replaced by them. */
Texts *extras_with_needs(const Texts *names);
/* For a sentence: "cuBLAS, cuFFT and the profilers". */
char *extras_titles(const Texts *names);

bool toolkit_has_extra(const Toolkit *toolkit, const char *name);
