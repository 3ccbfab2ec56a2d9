/* Recognises assignments in each shell's syntax, including those that are written wrongly. */
#pragma once

#include "detect/shell/script.h"

typedef struct {
    char *name;
    Texts *values; /* the words as written; several for a list */
    char *text;    /* the whole assignment as written */
    Flaw flaw;
    bool extends; /* it adds to the earlier value without naming it, as += does */
    bool exported;
} Assignment;
RECORD_DECLARE(Assignment, assignment)

/* The Assignments in the words of one statement. */
GPtrArray *assignments_parse(const Texts *words, Syntax syntax);
