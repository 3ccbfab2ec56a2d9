/* Single files and folders. Links are followed and never replaced, and errors name the file. */
#pragma once

#include "detect/sys/list.h"

/* Sets the error "Cannot VERB PATH", with the reason from errno. Returns false. */
bool fail_errno(GError **error, const char *verb, const char *path);

/* Replaces the file in one step, and makes its folder if needed. Does nothing if it already holds
 * `text`. Undo does not restore it, so use it only for cudawiz's own records, logs and reports. */
bool disk_write(const char *path, const char *text, GError **error);

/* The file that writing to `path` reaches, whether or not it exists. */
char *disk_target(const char *path);
/* A whole text file and its permissions. A missing file gives NULL and 0, and is no error. */
bool disk_read(const char *path, char **text, int *mode, GError **error);
/* Whether the user may replace or create it. A read-only file is refused, even for root. */
bool disk_check_writable(const char *path, GError **error);

/* Adds to `dirs` the folders above `path` that do not exist, outermost first. */
void disk_missing_dirs(const char *path, Texts *dirs);
bool disk_make_dirs(const Texts *dirs, int mode, GError **error);
/* Removes those that are empty, innermost first. */
void disk_prune_dirs(const Texts *dirs);

/* Replacing a file in two steps, so that several can be prepared before any is touched. The new
 * file keeps the owner of the old. The umask applies to `mode` only if `fresh` is true. */
bool disk_prepare(const char *path, const char *text, int mode, bool fresh, GError **error);
bool disk_install(const char *path, GError **error);
/* Removes what disk_prepare() left, in this run or a killed one. */
void disk_discard(const char *path);
/* Makes a symbolic link and its folder. It replaces another link, but nothing else. */
bool disk_link(const char *path, const char *target, GError **error);
bool disk_remove(const char *path, GError **error);
