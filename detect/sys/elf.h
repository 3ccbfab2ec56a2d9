/* Reads what a 64-bit ELF program or library needs from the loader, without loading it. */
#pragma once

#include "detect/sys/list.h"

typedef struct {
    Texts *needed;   /* the names of its libraries */
    Texts *run_path; /* its own folders to find them in, with $ORIGIN filled in */
    /* The older kind of run path, which comes before LD_LIBRARY_PATH and also serves the libraries
     * that this file loads. */
    bool is_rpath;
    GMappedFile *file;
} Elf;

/* NULL for any other kind of file, and for a damaged one. */
Elf *elf_open(const char *path);
void elf_free(Elf *elf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Elf, elf_free)

/* The dynamic symbols starting with `prefix` that it defines, or else that it requires. */
Texts *elf_symbols(const Elf *elf, const char *prefix, bool defined);
/* The highest number that follows `prefix` in a symbol version ("GLIBCXX_3.4."), or 0. */
int elf_newest_version(const Elf *elf, const char *prefix);
/* Whether `text` is among its constants. */
bool elf_holds_text(const Elf *elf, const char *text);
