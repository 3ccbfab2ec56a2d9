/* The rules for a choice that is already written to disk, where the solver cannot change it. */
#pragma once

#include "wizard/model/parts.h"
#include "wizard/rules/check.h"

/* Adds the error of files that are missing or do not match setup.yaml. */
void check_saved_files(const Subject *subject, const SavedSetup *saved, GPtrArray *findings);
/* Runs the rules of one part. If `saved` is not NULL, a part that is gone is reported instead, and
 * errors get `cudawiz repair` as a fix. */
void check_part(const Subject *subject, const SavedSetup *saved, Part part, GPtrArray *findings);
