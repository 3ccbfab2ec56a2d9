/* GPU architectures, written as "sm_86" (machine code) or "compute_86" (PTX). */
#pragma once

#include "detect/machine.h"

/* Reads a list as people type it: 86, 8.6, sm_86, sm_90a, compute_86 or 8.6+PTX, separated by
 * commas, semicolons or spaces. The result is sorted, without repeats. */
Texts *archs_parse(const char *typed, GError **error);
/* The architectures that a setting of CUDAARCHS or TORCH_CUDA_ARCH_LIST names. Words such as
 * "native" and "all" name none. Empty for any other setting. */
Texts *archs_of_setting(const Setting *setting);
void archs_sort(Texts *archs);
/* "8.6" gives "sm_86". */
char *arch_from_capability(const char *capability);
/* 86 for "sm_86" and "compute_86". */
int arch_number(const char *arch);
bool arch_is_ptx(const char *arch);
/* Whether the toolkit can build it; true if its list is unknown. */
bool arch_supported(const Toolkit *toolkit, const char *arch);
/* Fails with ERROR_INPUT if the toolkit cannot build one of them, and lists what it can build. */
bool archs_check(const Texts *archs, const Toolkit *toolkit, GError **error);
/* Whether code built for `archs` runs on a GPU of that capability. */
bool archs_run_on(const Texts *archs, const char *capability);
/* The architectures of the machine's GPUs that the toolkit (which may be NULL) can build. If there
 * are none, a few common ones. */
Texts *archs_default(const Machine *machine, const Toolkit *toolkit);
/* nvcc's -gencode options for them. Each option is one word. */
Texts *archs_nvcc_flags(const Texts *archs);
/* The value of CMAKE_CUDA_ARCHITECTURES, and of TORCH_CUDA_ARCH_LIST. */
char *archs_for_cmake(const Texts *archs);
char *archs_for_torch(const Texts *archs);
