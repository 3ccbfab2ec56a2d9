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
/* Whether something in `dir` has that name, and is neither a link that `listed` names nor a folder
 * of such links. What is seen only through a link to a folder does not count. */
bool links_is_users(const char *dir, const json_t *listed, const char *name);

/* Whether every link in `text` exists beside the list at `path`. */
bool links_exist(const char *path, const char *text);
/* Fails if something of the user's is in the way of a link in `after`. */
bool links_check_free(const char *path, const char *before, const char *after, GError **error);
/* Removes the links that only `before` lists, and makes those of `after`. Either may be NULL.
 * What is the user's stays, and its link is skipped, so that an undo can always finish. */
bool links_update(const char *path, const char *before, const char *after, GError **error);
