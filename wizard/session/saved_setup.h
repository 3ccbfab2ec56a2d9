/* Compares the saved set-up with the machine as it is now. */
#pragma once

#include "wizard/model/parts.h"
#include "wizard/model/places.h"
#include "wizard/rules/check.h"

/* Adds that part of `choice` to the machine, if the scan did not examine it. Fails if the choice
 * names something that is gone. */
bool choice_find_part(Choice *choice, Part part, Machine *machine, const Host *host, Task *task,
                      GError **error);
/* Reads the files that were written for `choice`. */
SavedSetup *saved_setup_inspect(const Places *places, const Machine *machine, const Choice *choice);
