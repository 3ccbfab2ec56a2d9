/* The test compile. It includes the sample's kernels, so it can build the sample on the way. */
#pragma once

#include "wizard/verify/sample.h"

/* Stages the exports of `choice` in the private folder `dir`, which it creates, and compiles there
 * with nothing but those. If the toolkit clashes with glibc, it tries again with an include
 * overlay; `choice->overlay` is ignored. A refusal is a TestCompile that did not pass; NULL and
 * `error` mean that nothing was learned (cancelled, or no room to work). Unless `sample` is NULL, a
 * proof that passes also builds that in `dir`, and sets it. */
TestCompile *test_compile_run(const Host *host, const Toolkit *toolkit, const Choice *choice,
                              const char *dir, Sample **sample, Task *task, GError **error);

/* Adds the functions on which `log` shows glibc and the toolkit to clash. True if any was new. */
bool overlay_extend(Texts *overlay, const char *log);
