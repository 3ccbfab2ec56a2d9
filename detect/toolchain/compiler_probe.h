/* Asks one compiler what it is. */
#pragma once

#include "detect/toolchain/compiler.h"

/* Fills in all that the program at `compiler->path` can tell, or why it is broken. */
void compiler_probe(const Host *host, Compiler *compiler, Task *task);
