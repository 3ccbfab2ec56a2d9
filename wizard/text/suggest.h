#pragma once

#include "detect/sys/suggest.h"
