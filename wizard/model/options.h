/* The command line, parsed. Strings are NULL when not given; paths are as typed. */
#pragma once

#include "detect/sys/list.h"

typedef struct {
    gboolean help;
    gboolean version;
    gboolean json;
    gboolean yes;
    gboolean dry_run;
    gboolean plain;
    gboolean markdown;
    gboolean csv;
    gboolean all;
    gboolean unused;
    gboolean shell_init;
    gboolean no_python;
    char *use;
    char *python;
    char *cxx;
    char *cuda;
    char *arch;
    char *output;
    char *emit;
    char *install;
    char *install_from;
    char *pycuda_source;
    char *profile;
    char *report;
    char *name;
    char *machine;
    char *shell;
    char *keep;
    GStrv arguments; /* what is left after the options; never NULL */
} Options;

/* Reads `words`, the first of which is the program's name. `accepted` are the long names of the
 * options that are allowed. With `stop_at_argument`, no word after the first argument is an option.
 * Call it once. The result lives until the program ends. */
const Options *options_parse(const Texts *accepted, const Texts *words, bool stop_at_argument,
                             GError **error);
/* Whether `word` is an option whose value is the word after it. */
bool option_takes_next_word(const char *word);
/* A line of help for each. */
void options_print(const Texts *names);
