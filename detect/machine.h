/* Everything that is known about one machine, as plain data that can be saved and loaded. */
#pragma once

#include "detect/driver/driver.h"
#include "detect/python/python.h"
#include "detect/shell/shell.h"
#include "detect/sys/system.h"
#include "detect/toolchain/compiler.h"
#include "detect/toolchain/nvcc.h"
#include "detect/toolchain/toolkit.h"

typedef struct {
    System *system;
    Shell *shell;
    Driver *driver;
    Nvcc *nvcc;
    GPtrArray *gpus;
    GPtrArray *pythons;
    GPtrArray *compilers;
    GPtrArray *toolkits;
    Texts *account_names; /* empty in a shared report */
} Machine;
RECORD_DECLARE(Machine, machine)

typedef void (*MachineFunc)(Machine *machine, void *data);

/* Runs all detectors in parallel. Compiles nothing and writes nothing. Starting the driver is by
 * far the slowest part, so `meanwhile` (may be NULL) gets the machine as soon as everything else is
 * known. */
Machine *machine_scan(const Host *host, MachineFunc meanwhile, void *data, Task *task);

/* Each examines a path that the user named and adds it to the machine. If the scan already found
 * the same thing, that record is replaced. The result is borrowed. */
const Python *machine_adopt_python(Machine *machine, const Host *host, const char *path, Task *task,
                                   GError **error);
const Compiler *machine_adopt_compiler(Machine *machine, const Host *host, const char *path,
                                       Task *task, GError **error);
const Toolkit *machine_adopt_toolkit(Machine *machine, const Host *host, const char *path,
                                     Task *task, GError **error);

/* Look-ups by the exact path or root that a record holds; NULL for none, or for a NULL key. */
const Python *machine_python(const Machine *machine, const char *path);
const Compiler *machine_compiler(const Machine *machine, const char *path);
const Toolkit *machine_toolkit(const Machine *machine, const char *root);
/* The one that a plain `nvcc` starts, or NULL. */
const Toolkit *machine_default_toolkit(const Machine *machine);
