/* On a first run, takes over the settings that the user made before they had cudawiz. */
#pragma once

#include "detect/python/old_config.h"
#include "wizard/rules/check.h"

typedef struct {
    char *file; /* NULL for an environment variable */
    int line;
    char *setting; /* "CUDA_ROOT /usr/local/cuda-8.0" */
    bool kept;
    char *reason; /* why it was dropped, as a phrase */
} EarlierSetting;
RECORD_DECLARE(EarlierSetting, earlier_setting)

/* Adds to `preferred` what is still useful in `old` (OldSetting records) and in the shell's
 * settings. A toolkit that the user's own files name is added to the machine, if it is safe to run.
 */
void earlier_prefer(const GPtrArray *old, Machine *machine, const Host *host, Choice *preferred,
                    Task *task);
/* An EarlierSetting for each of those settings, which says whether the final choice kept it. */
GPtrArray *earlier_review(const GPtrArray *old, const Subject *subject, const Host *host);
void earlier_describe(const GPtrArray *review, const Host *host, Document *document);
