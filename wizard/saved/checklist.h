/* A profile, held against one machine and its choice. Each takes a NULL profile, and then does
 * nothing. */
#pragma once

#include "wizard/rules/check.h"
#include "wizard/saved/profile.h"

/* Adds what the rules cannot see, which is missing packages, and settles the findings. Every fix
 * that runs the set-up again is made to name the profile. */
void workshop_check(const Profile *profile, const Subject *subject, GPtrArray *findings);
/* A table of what the workshop needs, and what is there. */
void checklist_describe(const Profile *profile, const Subject *subject, Document *document);
/* Sets "profile", and "checklist": [{"what", "needed", "found", "met": true | false | null}]. */
void checklist_add_json(const Profile *profile, const Subject *subject, json_t *answer);
/* Whether the profile's words for those without a GPU apply: there is none, or none that will do.
 */
bool checklist_lacks_gpu(const Subject *subject);
