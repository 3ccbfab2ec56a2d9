/* Reading the file system. A missing file and an unreadable one give the same result: NULL, false
 * or empty. Every `path` may be NULL. */
#pragma once

#include "detect/sys/list.h"

/* Joins path pieces into a new string. */
#define path_join(...) g_build_filename(__VA_ARGS__, NULL)

/* The first 4 MiB of a regular file. Never blocks on a pipe or a device. */
char *file_read(const char *path);
/* Its first line, without surrounding space: the form of /proc and /sys values. */
char *file_read_line(const char *path);
/* Whether it is a regular file that starts with these bytes, of which there may be up to 8. */
bool file_starts_with(const char *path, const char *bytes);
/* A file that the user named, whole ("-" is standard input), followed by an uncounted NUL.
 * Fails with ERROR_INPUT if it is unreadable, or larger than `limit`. */
GBytes *file_read_input(const char *path, gsize limit, GError **error);
/* The same for a file that cudawiz saved. A pipe or a device is refused. */
GBytes *file_read_saved(const char *path, gsize limit, GError **error);

/* These follow links. */
bool path_exists(const char *path);
bool path_is_dir(const char *path);
bool path_is_program(const char *path);
bool path_same_file(const char *a, const char *b);
/* With every link resolved. */
char *path_resolve(const char *path);
/* Whether `path` is `dir` or is inside it. Only compares the text. */
bool path_is_within(const char *path, const char *dir);
/* For display: `home` written as ~. */
char *path_abbreviate(const char *path, const char *home);

/* path_exists(), file_read() and file_read_line() for the file `name` in `dir`. */
bool dir_has(const char *dir, const char *name);
char *dir_read(const char *dir, const char *name);
char *dir_read_line(const char *dir, const char *name);

/* The full paths in `dir` that match the shell patterns: the sorted matches of the first pattern,
 * then those of the next. A pattern may contain slashes. `dir` itself is not a pattern. */
#define dir_glob(dir, ...) dir_glob_each(dir, STRINGS(__VA_ARGS__))
Texts *dir_glob_each(const char *dir, const char *const *patterns);
/* The first of those paths, or NULL. */
#define dir_first(dir, ...) dir_first_match(dir, STRINGS(__VA_ARGS__))
char *dir_first_match(const char *dir, const char *const *patterns);

/* The free space for this user on the disk where `path` is or would be made; -1 if unknown. */
gint64 disk_free_mib(const char *path);
