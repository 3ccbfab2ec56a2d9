/* Which compiler and linker options of an earlier site config still make sense. */
#pragma once

#include "detect/python/old_config.h"

typedef struct {
    Texts *words;    /* an option with its value */
    char *objection; /* why it is dropped, as a phrase; NULL if it is kept */
} OldFlag;
RECORD_DECLARE(OldFlag, old_flag)

/* An OldFlag for each option of a CXXFLAGS or LDFLAGS setting. Checks that paths exist. */
GPtrArray *old_flags_judge(const OldSetting *setting);
/* Sets `flags` to the words that are kept. */
void old_flags_keep(const OldSetting *setting, Texts *flags);
