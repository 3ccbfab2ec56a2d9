/* Symbolic links that are listed in a text file, one "NAME -> TARGET" to a line. The journal holds
 * only the list, and the links are made to match it after each change or undo. Names are relative
 * to the list's folder. A table of links is a JSON object of names and targets. */
#pragma once

#include "detect/sys/record.h"

/* `text` may be NULL. Lines that are not links are skipped. */
json_t *links_parse(const char *text);
char *links_format(const json_t *links);
/* Replaces any link of that name. The name and the target may hold any bytes. */
void links_add(json_t *links, const char *name, const char *target);
/* Whether there is a link of that name, or one in a folder of that name. */
bool links_cover(const json_t *links, const char *name);

/* Whether every link in `text` exists beside the list at `path`. */
bool links_exist(const char *path, const char *text);
/* Removes the links that only `before` lists, and makes those of `after`. Either may be NULL. */
bool links_update(const char *path, const char *before, const char *after, GError **error);
