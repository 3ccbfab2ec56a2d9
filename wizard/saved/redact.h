/* Removes private data from a report, so that it can be shared. */
#pragma once

#include "detect/machine.h"

/* A copy of a valid report that gives the same findings. No text in it has the user's names, the
 * host name, a home folder, a GPU's serial number, a token of an address, or a part of a variable
 * or start-up line that is not about CUDA. The top-level key "name" stays, because the user chose
 * to give that label. */
json_t *report_redact(const json_t *report);

/* The rest are the parts of report_redact(). */

/* Finds the names that identify a machine and its user. */
typedef struct Names Names;

Names *names_new(const Machine *machine);
void names_free(Names *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Names, names_free)
/* `text` with neutral names instead. A name always gets the same replacement. */
char *names_hide(Names *names, const char *text);
/* Whether our own messages or templates have this word, in any case. Then it is no secret. */
bool is_own_word(const char *word);

/* Finds the web addresses in a text, and their paths where a log prints them without the host.
 * `all_text` is the whole report, which shows what those paths are. */
GRegex *addresses_pattern(const char *all_text);
/* `text` without the user, query and fragment of each address, and without each part of its path
 * that could be a token. */
char *addresses_hide(const GRegex *pattern, const char *text);

/* Removes what is not about CUDA from the machine's variables and start-up lines. Returns the
 * changed texts in pairs, the old and then the new, so that findings that quote them can follow. */
Texts *settings_trim(Machine *machine);
