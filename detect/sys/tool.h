/* Helpers for querying compilers and nvcc. */
#pragma once

#include "detect/sys/host.h"
#include "detect/sys/process.h"

/* How many run at once. With this many, programs that hang all reach their deadline together. */
enum { TOOL_THREADS = 64 };

/* A copy of `host` for asking programs that the user did not pick. They look for their helpers on
 * PATH, so its PATH lacks the folders that host_distrust() refuses. */
Host *tool_wary_host(const Host *host);

/* Runs it with English messages, outside the current folder, and without a compiler cache. */
Process *tool_ask(const Host *host, const char *const *argv, Task *task);
/* Why it failed, as a phrase, with its first error message. */
char *tool_failure(const Process *process);

/* Whether that is the name of ccache or a program like it. */
bool tool_is_cache(const char *path);
/* `path`, or if that is a link to such a program, the one of the same name that it would start.
 * NULL if there is none. */
char *tool_behind_cache(const Host *host, const char *path);
/* The program that a command's word names: an absolute path, or a name on PATH. NULL for none. */
char *tool_locate(const Host *host, const char *word);
/* The text of a script; NULL for any other file. */
char *tool_script(const char *path);
/* The file `name` in the folder of `path`. */
char *tool_sibling(const char *path, const char *name);
