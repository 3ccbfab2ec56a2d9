#pragma once

#include "wizard/findings/failure.h"
