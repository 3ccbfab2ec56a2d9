/* Our own lines in a file of the user's. The rest of the file is never changed.
 *
 *     # >>> NAME >>>
 *     the body
 *     # <<< NAME <<<
 */
#pragma once

#include "detect/sys/list.h"

/* The body of the block, with plain line ends; NULL if `text` (which may be NULL) has none. */
char *block_get(const char *text, const char *name);
/* `text` with the block replaced in place, added at the end, or removed if `body` is NULL.
 * The block gets the text's line endings. NULL if the markers do not pair up. */
char *block_set(const char *text, const char *name, const char *body);

/* `text` with line `number` (from 1) commented out, or NULL if that line does not start with
 * `expected`. `line` gets the original line. */
char *line_disable(const char *text, int number, const char *expected, char **line);
/* `text` with that line restored, wherever it is now. */
char *line_enable(const char *text, const char *line);
