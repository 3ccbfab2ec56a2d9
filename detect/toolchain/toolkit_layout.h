/* Where a toolkit keeps its parts, and what can be read from its files. Runs nothing. */
#pragma once

#include "detect/toolchain/toolkit.h"

/* The root of the toolkit whose own nvcc this is, without links. */
char *toolkit_root_of(const char *nvcc);
/* Where the toolkit at `root` would keep its nvcc. */
char *toolkit_nvcc_in(const char *root);
/* Its folder of CUDA headers, or NULL. */
char *toolkit_headers_in(const char *root);
/* Whether the folder holds at least CUDA's headers, its runtime library or its assembler. */
bool toolkit_has_any_part(const char *root);
/* The release that the cuda.h there is from, or NULL. */
char *toolkit_header_version(const char *include_dir);
/* Fills in all that can be read from files. `root` and `nvcc` must be set. */
void toolkit_read(const Host *host, Toolkit *toolkit);
