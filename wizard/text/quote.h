/* Turns any text into a literal of another language, so that it stays text there. */
#pragma once

#include <glib.h>

/* `filter` names the language:
 *
 *     sh, fish, csh   one word; bare where that is safe
 *     verbatim        no change, for a command line that cudawiz has already quoted
 *     python, json    a string; bytes that are not UTF-8 as Python's os.fsdecode() gives them
 *     aksetup         a Python string for PyCUDA's site config, which expands ${NAME}
 *     yaml            a string; bytes that are not UTF-8 as text_to_json() gives them
 *     cmake           one path, never a list
 *     make            one shell word within the value of a variable
 *     tcl, cabal      one word of a modulefile, and of a cabal project file
 *
 * The result is one whole word or literal, with its quotes where it needs them. Text that the
 * language cannot hold is an ERROR_INPUT that names it. An unknown filter aborts. */
char *quote(const char *filter, const char *text, GError **error);
