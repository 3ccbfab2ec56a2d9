/* The three parts of a choice that are chosen by path, for code that treats them alike. A part's
 * key is the path that a Choice stores for it: a program, or a toolkit's root folder. */
#pragma once

#include "wizard/model/choice.h"

typedef enum { PART_PYTHON, PART_COMPILER, PART_TOOLKIT, PART_COUNT } Part;

typedef struct {
    const char *title;
    const char *option;
} PartNames;
extern const PartNames parts[PART_COUNT];

char **part_slot(Choice *choice, Part part);
/* The keys of all the parts of this kind that the machine has. */
Texts *part_keys(const Machine *machine, Part part);
/* Its name and version, such as "gcc 13.2"; NULL if the machine has no such key. */
char *part_label(const Machine *machine, Part part, const char *key);
/* Whether the machine has it, and the scan did not skip running it for safety. */
bool part_is_examined(const Machine *machine, Part part, const char *key);

/* What the user typed, as an absolute path. A bare name is looked up on their PATH. */
char *part_expand(const Host *host, Part part, const char *typed);
/* Calls machine_adopt_python() or its counterpart. Returns the key, borrowed from the machine. */
const char *part_adopt(Machine *machine, const Host *host, Part part, const char *path, Task *task,
                       GError **error);
