/* Written by cudawiz. This CUDA toolkit and this C library (glibc) have conflicting declarations of
 * the functions below. In CUDA sources, this file renames glibc's, so that CPU and GPU code use the
 * toolkit's. <math.h> includes it once for each floating-point type, so it has no include guard. */
#pragma GCC system_header

#ifdef __CUDACC__
{{#overlay}}
#define {{.}}(...) __cudawiz_hidden_{{.}}(__VA_ARGS__)
{{/overlay}}
#endif

#include_next <bits/mathcalls.h>

#ifdef __CUDACC__
{{#overlay}}
#undef {{.}}
{{/overlay}}
#endif
