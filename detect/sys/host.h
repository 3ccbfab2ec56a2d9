/* The program's view of the machine: an environment, and a root folder for well-known paths such as
 * /proc. Tests set both to describe a fake machine. */
#pragma once

#include "detect/sys/files.h"

typedef struct {
    char *root; /* "" for the real machine */
    GStrv env;
    char *home; /* $HOME, else the account's home folder, else / */
    char *cwd;
} Host;

/* Copies `env`. The root is the value of its CUDAWIZ_SYSROOT, if any. */
Host *host_new(char **env);
void host_free(Host *host);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Host, host_free)

/* Borrowed; NULL if unset. */
const char *host_env(const Host *host, const char *name);
/* $USER, $HOME or $SHELL, else what the user's account says. NULL if there is neither, as in a
 * container that was started with a bare user number. */
typedef enum { ACCOUNT_NAME, ACCOUNT_HOME, ACCOUNT_SHELL } AccountPart;
char *host_account(const Host *host, AccountPart part);
/* Where a well-known absolute path, such as /proc/version, really is. Paths that come from the
 * environment, from the user or from a Machine need no such lookup. */
char *host_path(const Host *host, const char *well_known);
/* The functions of files.h, for well-known paths. */
#define host_has(host, path) dir_has((host)->root, path)
#define host_read(host, path) dir_read((host)->root, path)
#define host_read_line(host, path) dir_read_line((host)->root, path)
#define host_glob(host, ...) dir_glob((host)->root, __VA_ARGS__)
#define host_first(host, ...) dir_first((host)->root, __VA_ARGS__)

/* The absolute entries of PATH in order, each once. */
Texts *host_path_dirs(const Host *host);
/* The first program of that name in those. */
char *host_which(const Host *host, const char *name);
/* An XDG folder: `variable` if it is absolute, else `fallback` under the home folder. */
char *host_xdg_dir(const Host *host, const char *variable, const char *fallback);

/* A path as a user typed it, made absolute: ~ is expanded, links are kept. */
char *host_expand(const Host *host, const char *typed);
/* For display: the home folder written as ~. */
char *host_abbreviate(const Host *host, const char *path);

/* Why the program at `path` must not run without asking, as a phrase; NULL if it may. This refuses
 * programs in the current folder or its own environments (unless they are on PATH by an absolute
 * name), and those that another ordinary user could replace. */
const char *host_distrust(const Host *host, const char *path);
