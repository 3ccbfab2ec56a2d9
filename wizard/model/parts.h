/* The three parts of a choice that are picked by path, for code that treats them alike. A part's
 * key is what a Choice holds for it: a path, or a toolkit's root. */
#pragma once

#include "wizard/model/choice.h"

typedef enum { PART_PYTHON, PART_COMPILER, PART_TOOLKIT, PART_COUNT } Part;

typedef struct {
    const char *title;
    const char *option;
} PartNames;
extern const PartNames parts[PART_COUNT];

char **part_slot(Choice *choice, Part part);
/* The key of each that the machine has. */
Texts *part_keys(const Machine *machine, Part part);
/* Its name and version, such as "gcc 13.2"; NULL if the machine has no such key. */
char *part_label(const Machine *machine, Part part, const char *key);
/* Whether the machine has it, and the scan did not hold back from running it. */
bool part_is_examined(const Machine *machine, Part part, const char *key);

/* What the user typed, as an absolute path. A bare name is looked up as their shell would. */
char *part_expand(const Host *host, Part part, const char *typed);
/* The machine_adopt function of the part. Returns the key, borrowed from the machine. */
const char *part_adopt(Machine *machine, const Host *host, Part part, const char *path, Task *task,
                       GError **error);
