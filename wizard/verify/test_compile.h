/* The test compile. It includes the sample's kernels, so it can also build the sample. */
#pragma once

#include "wizard/verify/sample.h"

/* Writes the exports of `choice` into the workspace, and compiles there with only those exports.
 * If the toolkit clashes with glibc, it tries again with an include overlay; `choice->overlay` is
 * ignored. A compile error gives a TestCompile that did not pass. NULL and `error` mean that it
 * could not run (cancelled, or no disk space). If it passes and `sample` is not NULL, it also
 * builds the sample, and sets `sample`. */
TestCompile *test_compile_run(const Workspace *workspace, const Choice *choice, Sample **sample,
                              GError **error);

/* Adds the functions that glibc and the toolkit both declare, as `log` shows. True if any was new.
 */
bool overlay_extend(Texts *overlay, const char *log);
