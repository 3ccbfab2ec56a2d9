/* What building PyCUDA on an Intel Mac needs beyond the usual. */
#pragma once

#include "wizard/model/choice.h"

/* Appends to both lists. Adds nothing on any other system. */
void macos_build_flags(const Machine *machine, const Choice *choice, Texts *cxxflags,
                       Texts *ldflags);
