/* Compares a machine and its choice with a profile. With a NULL profile, nothing is done. */
#pragma once

#include "wizard/rules/check.h"
#include "wizard/saved/profile.h"

/* Adds the finding for the profile's missing packages, and settles the findings. */
void workshop_check(const Profile *profile, const Subject *subject, GPtrArray *findings);
/* A table of what the workshop needs, and what is there. */
void checklist_describe(const Profile *profile, const Subject *subject, Document *document);
/* Sets "profile", and "checklist": [{"what", "needed", "found", "met": true | false | null}]. */
void checklist_add_json(const Profile *profile, const Subject *subject, json_t *answer);
/* Whether there is no GPU that meets the profile's requirements. */
bool checklist_lacks_gpu(const Subject *subject);
