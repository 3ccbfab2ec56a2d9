/* A private folder that holds the sample's sources, in which commands run under a set of exports
 * and nothing else. The test compile and the sample share it. */
#pragma once

#include "detect/sys/process.h"
#include "wizard/model/choice.h"

#define SAMPLE_KERNELS "kernels.cu"
#define SAMPLE_PROGRAM "./sample"

/* Everything is borrowed. */
typedef struct {
    const Host *host;
    const Toolkit *toolkit; /* only needed for compiling */
    const char *exports_dir;
    const char *dir;
    Task *task;
} Workspace;

/* The names of the sample's files that end in `suffix`, and the text of one. */
Texts *sample_sources(const char *suffix);
const char *sample_source_text(const char *name);

/* Makes the folder, and writes the sample's sources into it. */
bool workspace_prepare(const Workspace *workspace, GError **error);
bool workspace_write(const Workspace *workspace, const char *name, const char *text,
                     GError **error);

/* Runs a command there. `merge_stderr` puts its standard error into its output. */
Process *workspace_run(const Workspace *workspace, const char *const *argv, double deadline,
                       bool merge_stderr);

/* Each of these gives NULL if it succeeded, else the command that failed and its output. */

/* Runs one build command. */
char *workspace_try(const Workspace *workspace, const char *const *argv);
/* Starts to compile `source` to its object file. g_thread_join() gives the result. `flags` may be
 * NULL. */
GThread *workspace_start_compile(const Workspace *workspace, const char *source,
                                 const Texts *flags);
/* Compiles all the sample's sources in parallel, the kernels with `flags`, and links them. */
char *workspace_build(const Workspace *workspace, const Texts *flags, bool *kernels_compiled);
