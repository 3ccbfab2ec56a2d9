/* Tries the PyCUDA of a choice's Python: in a clean environment that has only the exports, away
 * from any source tree, and with its kernel cache off. Writes nothing. */
#pragma once

#include "wizard/findings/finding.h"
#include "wizard/model/choice.h"

typedef struct {
    /* "passed": a SourceModule kernel and a gpuarray sum gave the right numbers on `device`.
     * "compiled": with no GPU, it was imported and compiled a cubin, and no more.
     * "imported": only that was tried. Else "failed", with a `log`. */
    char *status;
    char *python;
    char *version;
    char *cuda; /* the release that it was built against */
    char *device;
    char *log;
} LibraryCheck;
RECORD_DECLARE(LibraryCheck, library_check)

typedef enum { PROVE_IMPORT, PROVE_ALL } ProofDepth;

/* `exports_dir` holds the choice's exports, staged or real. Never NULL. */
LibraryCheck *pycuda_prove(const Host *host, const Machine *machine, const Choice *choice,
                           const char *exports_dir, ProofDepth depth, Task *task);
bool library_check_failed(const LibraryCheck *check);
void library_check_describe(const LibraryCheck *check, const Host *host, Document *document);
