/* Which compiler and linker options of an earlier site config still make sense. */
#pragma once

#include "detect/python/old_config.h"

/* The options of a CXXFLAGS or LDFLAGS setting. Each is a Texts: the option, and any value. */
GPtrArray *old_flags_split(const OldSetting *setting);
/* Why one of those is dropped, as a phrase; NULL if it is kept. Checks that its path exists. */
const char *old_flag_objection(const OldSetting *setting, const Texts *words);
