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

void options_clear(Options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

/* Reads `words`, the first of which is the program's name. `accepted` are the long names of the
 * options that may occur. With `stop_at_argument`, all from the first argument on are arguments. */
bool options_parse(Options *options, const Texts *accepted, const Texts *words,
                   bool stop_at_argument, GError **error);
/* Whether `word` is an option whose value is the word after it. */
bool option_takes_next_word(const char *word);
/* A line of help for each. */
void options_print(const Texts *names);
