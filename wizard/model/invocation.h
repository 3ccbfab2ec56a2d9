/* What one run of the program was started with. */
#pragma once

#include "detect/sys/host.h"
#include "wizard/model/options.h"
#include "wizard/model/places.h"

/* All three are borrowed, and live until the program ends. */
typedef struct {
    const Options *options;
    const Host *host;
    const Places *places;
} Invocation;
