/* Checks a workshop's requirements. The rules, the installer and the checklist all use this. */
#pragma once

#include "wizard/model/releases.h"
#include "wizard/rules/check.h"

/* check_toolkit and check_python end with these, so the solver also applies them. */
void check_required_toolkit(const Subject *subject, GPtrArray *findings);
void check_required_python(const Subject *subject, GPtrArray *findings);

/* release_recommended(), within `requirements`, which may be NULL. NULL if no release in their
 * range suits the driver and the GPUs. */
const Release *release_required(const Machine *machine, const Requirements *requirements);
/* Whether it builds for each of the machine's GPUs that `best` builds for. */
bool release_supports_same_gpus(const Release *release, const Release *best,
                                const Machine *machine);
/* The GPU that best meets the requirements, or NULL if there is no GPU. An unknown capability or
 * memory size counts as enough. */
const Gpu *gpu_closest(const Machine *machine, const Requirements *requirements);
