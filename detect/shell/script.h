/* Splits a shell script into commands and words, just far enough to see what it assigns. */
#pragma once

#include "detect/shell/shell.h"

typedef struct {
    Texts *words; /* as written, quotes included; never empty */
    int line;
    bool guarded; /* inside a block, or after && or || */
    bool alone;   /* there is nothing else on its line, except a comment */
} Statement;
RECORD_DECLARE(Statement, statement)

/* The Statements of `text`, which has LF line ends. */
GPtrArray *script_parse(const char *text, Syntax syntax);

/* Marks in an expanded word. The first is the earlier value of the variable that is being assigned.
 * The second is a value that is only known when the script runs. */
#define EARLIER_VALUE "\x01"
#define UNKNOWN_VALUE "\x02"

/* The value of a variable, or one of these marks. Borrowed. */
typedef const char *Lookup(const char *name, void *data);
/* The word without its quotes, and with ~ and variables replaced. */
char *script_expand(const char *word, Lookup *lookup, void *data);
