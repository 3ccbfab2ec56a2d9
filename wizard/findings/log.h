/* Prepares a log for matching, in whatever form people paste it. */
#pragma once

#include <glib.h>

/* Converts UTF-16, which PowerShell saves, to UTF-8, and drops a byte-order mark. */
GBytes *text_decode(GBytes *bytes);
/* The text of `length` bytes, line for line: without colour codes, control characters or
 * indentation, with LF line ends, single spaces and straight quotes. Very long lines are broken,
 * which bounds how far a pattern can backtrack. */
GString *log_clean(const char *bytes, gsize length);
/* Restores a cleaned log to what its tools print in English. Removes HTML entities, backslash
 * escapes and a forum's ">" marks, and repairs quotes in a wrong code page. */
GString *log_restore(const GString *log);
/* Undoes line wrapping. Each line of a cleaned log gives two lines: itself joined to the next line
 * with a space, and without one. Both are empty if it is too short to have been wrapped. */
GString *log_rejoin(const GString *log);
