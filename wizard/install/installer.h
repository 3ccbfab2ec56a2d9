/* Runs conda, pip and uv. They follow the user's own settings for mirrors and proxies, and keep
 * their downloads in the cache folder, so that a retry does not fetch them again. */
#pragma once

#include "detect/sys/process.h"
#include "wizard/model/places.h"

enum { MEGABYTE = 1000 * 1000 };

/* All is borrowed. */
typedef struct {
    const Host *host;
    const Places *places;
    const char *wheelhouse; /* a folder that stands in for the package index, or NULL */
    const char *channel;    /* a folder that stands in for conda-forge, or NULL */
    GString *output;        /* gets what the command that failed has printed; may be NULL */
} Installer;

typedef struct {
    const char *doing; /* "Installing CUDA 13.2": the status, and the subject of the error */
    const Texts *argv;
    char **env;              /* NULL for the user's, less what steers Python and compilers */
    const char *exports_dir; /* holds exports to run it under; may be NULL */
    const char *cwd;         /* NULL for a temporary folder */
    /* Progress is the growth of the caches and of `prefix`, against the expected megabytes. */
    const char *prefix;
    int growth_mb;
    /* Or the job tells it: this file holds a fraction, a space and a status. */
    const char *progress_file;
} Job;

/* A command that does not succeed is ERROR_FAILED or ERROR_CANCELLED. */
bool installer_run(const Installer *installer, const Job *job, Task *task, GError **error);
/* The folder for the environment of that name. */
char *installer_prefix(const Installer *installer, const char *name);
/* Removes what a killed run left half-made among those. */
void installer_recover(const Installer *installer);
/* The program of that name on PATH or in ~/.local/bin, if it may be run; else NULL. */
char *installer_find(const Host *host, const char *name);
/* The command as one would type it. */
char *installer_command_line(const Texts *argv);
/* Adds a symbolic link to what was installed, unless that name is taken. */
bool installer_link(const char *target, const char *path, GError **error);
