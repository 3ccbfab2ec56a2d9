/* Which toolkits can build the extensions of an installed PyTorch. Its torch.utils.cpp_extension
 * refuses another major version of CUDA, and warns about another minor version. */
#pragma once

#include "wizard/model/releases.h"
#include "wizard/rules/check.h"

typedef enum { PYTORCH_REFUSES, PYTORCH_WARNS, PYTORCH_ACCEPTS } PytorchFit;

/* The CUDA release that its PyTorch was built for. NULL if there is none, or `python` is NULL. */
const char *pytorch_cuda(const Python *python);
/* Without a PyTorch for CUDA, every version is accepted. */
PytorchFit pytorch_fit(const Python *python, const char *version);
/* The Releases that the chosen Python's PyTorch does not refuse, the closest first. They are no
 * newer than `newest`, support the same GPUs and meet the requirements. None without PyTorch. */
GPtrArray *pytorch_releases(const Subject *subject, const Release *newest);
