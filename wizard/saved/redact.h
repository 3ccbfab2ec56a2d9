/* The two halves of report_redact(). */
#pragma once

#include "detect/machine.h"

/* Knows the names by which a machine and its user could be recognised. */
typedef struct Names Names;

Names *names_new(const Machine *machine);
void names_free(Names *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Names, names_free)
/* `text` with neutral names in their place. A name always gets the same stand-in. */
char *names_hide(Names *names, const char *text);

/* Takes out of the machine's variables and start-up lines what is not about CUDA. Returns the
 * texts that changed as pairs, each old one followed by the new, so that quotations can follow. */
Texts *settings_trim(Machine *machine);
