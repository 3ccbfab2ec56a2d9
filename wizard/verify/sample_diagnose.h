#include "wizard/verify/sample.h"
