/* What becomes of the settings of someone who set up CUDA before they had cudawiz. */
#pragma once

#include "detect/python/old_config.h"
#include "wizard/rules/check.h"

typedef struct {
    char *file;
    int line;
    char *setting; /* "CUDA_ROOT /usr/local/cuda-8.0" */
    bool kept;
    char *reason; /* why not, as a phrase */
} EarlierSetting;
RECORD_DECLARE(EarlierSetting, earlier_setting)

/* Makes what still makes sense of the OldSetting records and the machine's start-up lines part of
 * `preferred`. A toolkit that the user's own files name is added to the machine, if it may be run.
 */
void earlier_prefer(const GPtrArray *old, Machine *machine, const Host *host, Choice *preferred,
                    Task *task);
/* An EarlierSetting for each of them, given what was chosen in the end. */
GPtrArray *earlier_review(const GPtrArray *old, const Subject *subject, const Host *host);
void earlier_describe(const GPtrArray *review, const Host *host, Document *document);
