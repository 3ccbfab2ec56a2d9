/* Recognises assignments in each shell's syntax, and attempts at them. */
#pragma once

#include "detect/shell/script.h"

typedef struct {
    char *name;
    Texts *values;    /* words as written; several for a list */
    char *text;       /* all of it as written */
    const char *flaw; /* as in Setting */
    bool extends;     /* adds to the earlier value without naming it */
    bool exported;
} Assignment;

/* The Assignments that a statement's words make. */
GPtrArray *assignments_parse(const Texts *words, const char *syntax);
