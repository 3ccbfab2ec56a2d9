/* The one runner. It carries out any action, completely or not at all.
 *
 * conda, pip and uv follow the user's own settings for mirrors and proxies. They keep their
 * downloads in cudawiz's cache folder, so that a retry does not fetch them again. */
#pragma once

#include "wizard/install/installer.h"

/* One action while it runs. */
struct Run {
    const Installer *installer;
    Action *action;
    const char *dir; /* a temporary folder, and the current folder of its commands */
};

/* Runs the jobs in order. If one fails or is cancelled, what the action has made is removed. A job
 * that finds a conflict adds it to the history and fails, and the caller then plans again. */
bool action_run(const Installer *installer, Action *action, GError **error);

/* For a JobFunc: how to run a command. All members may be NULL. */
typedef struct {
    const Texts *argv;         /* replaces the job's own command */
    char **env;                /* replaces the user's environment, which is cleaned by default */
    const char *exports_dir;   /* exports to load first */
    const char *progress_file; /* the command writes a fraction, a space and a status there */
    char **output;             /* gets all that the command printed */
} JobSettings;

/* `settings` may be NULL. Fails with ERROR_FAILED or ERROR_CANCELLED. */
bool job_run_command(const Run *run, const Job *job, const JobSettings *settings, GError **error);
