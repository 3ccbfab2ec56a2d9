/* Splits a shell script into commands and words, just far enough to see what it assigns. */
#pragma once

#include "detect/sys/list.h"

typedef struct {
    Texts *words; /* as written, quotes included; never empty */
    int line;
    bool guarded; /* inside a block, or after && or || */
    bool alone;   /* fills one whole line, but for a comment */
} Statement;

/* The Statements of `text`, which has LF line ends. `syntax` is as in Setting. */
GPtrArray *script_parse(const char *text, const char *syntax);

/* In an expanded word, these stand for the assigned variable's earlier value, and for what only
 * running the script would tell. */
#define EARLIER_VALUE "\x01"
#define UNKNOWN_VALUE "\x02"

/* The value of a variable, or one of the above; borrowed. */
typedef const char *Lookup(const char *name, void *data);
/* The word without its quotes, and with ~ and variables replaced. */
char *script_expand(const char *word, Lookup *lookup, void *data);
