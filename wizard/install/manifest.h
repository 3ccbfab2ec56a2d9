/* Tells the files that cudawiz installed into one of its environments from those that the user has
 * added or changed there. Each environment holds a list of the first kind: its manifest. */
#pragma once

#include "wizard/install/plan.h"
#include "wizard/model/places.h"

typedef struct ManifestUpdate ManifestUpdate;

/* For the runner, before an action. NULL if the action's prefix is not one of cudawiz's. */
ManifestUpdate *manifest_update_begin(const Places *places, const Action *action);
/* Adds what has appeared since then to the manifest, also if the action failed. Frees `update`. */
void manifest_update_end(ManifestUpdate *update);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ManifestUpdate, manifest_update_end)

/* The user's own files in the environment, relative to `prefix`. Bytecode and links are left out.
 *
 * The first release wrote no manifests. There, a file counts as the user's unless conda's or pip's
 * records show that it came with a toolkit, a compiler or PyCUDA. In an --output folder, where
 * the user may have environments too, every file counts as the user's. */
Texts *manifest_users_files(const Places *places, const char *prefix);
bool manifest_exists(const char *prefix);
