/* Lets a symptom name the files of a toolkit's extras, which assets/install.yaml lists. In a
 * symptom, {{headers}}, {{libraries}} or {{programs}} stands for those names. */
#pragma once

#include "detect/sys/record.h"

/* The regular expressions for one symptom, with the name of each one's extra at the same index of
 * `extras`. A symptom without such a tag gives itself, and the name "". */
void symptom_expand(const char *symptom, Texts *patterns, Texts *extras);
/* Sets {{extras}}, for --install, and {{titles}}, unless there are no `extras`. */
void values_set_extras(json_t *values, const Texts *extras);
