/* A workshop's requirements, as the rules, the installer and the checklist share them. */
#pragma once

#include "wizard/model/releases.h"
#include "wizard/rules/check.h"

/* The last rules of check_toolkit and check_python, so that they count wherever those do. */
void check_required_toolkit(const Subject *subject, GPtrArray *findings);
void check_required_python(const Subject *subject, GPtrArray *findings);

/* release_recommended(), within `requirements`, which may be NULL. NULL if no release in their
 * range suits the driver and the GPUs. */
const Release *release_required(const Machine *machine, const Requirements *requirements);
/* The GPU that comes closest to them; NULL if there is none. What is unknown of a GPU is not held
 * against it. */
const Gpu *gpu_closest(const Machine *machine, const Requirements *requirements);
