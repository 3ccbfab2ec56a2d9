/* Compares the saved set-up with the machine as it is now. */
#pragma once

#include "wizard/model/parts.h"
#include "wizard/model/places.h"
#include "wizard/rules/check.h"

/* Adds that part of a saved choice to the machine, if the scan did not examine it. Returns false if
 * it is gone. */
bool saved_part_find(Machine *machine, const Host *host, Choice *choice, Part part);
/* Reads the files that were written for `choice`. */
SavedSetup *saved_setup_inspect(const Places *places, const Machine *machine, const Choice *choice);
