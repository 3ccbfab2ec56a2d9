/* What was chosen, what a test compile showed, and what a workshop requires. */
#pragma once

#include "detect/machine.h"

typedef struct {
    char *python; /* a Python's path; NULL for CUDA without Python */
    char *cxx;    /* a Compiler's path; NULL if there is none */
    char *cuda;   /* a Toolkit's root; NULL if there is none */
    Texts *archs; /* "sm_86" for machine code, "compute_86" for PTX */
    /* Math functions whose glibc declarations the include overlay hides; empty for no overlay. */
    Texts *overlay;
    /* The user's own additions to PyCUDA's site config: options, and the switches that are on. */
    Texts *cxxflags;
    Texts *ldflags;
    Texts *switches;
} Choice;
RECORD_DECLARE(Choice, choice)

/* Whether this key of PyCUDA's site config is allowed in `switches`. */
bool is_pycuda_switch(const char *key);

typedef struct {
    char *cuda;
    char *cxx;
    Texts *archs;
    bool passed;
    Texts *overlay; /* the overlay that it needed to pass, as in Choice */
    char *log;      /* the output of the compile without an overlay, if that failed */
} TestCompile;
RECORD_DECLARE(TestCompile, test_compile)

/* The latest test compile of this toolkit with this compiler, or NULL. */
const TestCompile *compiles_find(const GPtrArray *compiles, const char *cuda, const char *cxx);

typedef struct {
    char *python; /* version ranges; NULL accepts any */
    char *cuda;
    char *capability;
    gint64 gpu_memory_mib; /* minimums; 0 accepts any */
    gint64 free_disk_mib;
    Texts *archs; /* to build for, in addition to those of the machine's GPUs */
} Requirements;
RECORD_DECLARE(Requirements, requirements)
