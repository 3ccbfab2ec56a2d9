/* A private folder that holds the sample's sources, in which commands run under a set of exports
 * and nothing else. The test compile and the sample share it. */
#pragma once

#include "detect/sys/process.h"
#include "wizard/model/choice.h"

#define SAMPLE_TEMPLATES "templates/sample/"
#define SAMPLE_KERNELS "kernels.cu"
#define SAMPLE_PROGRAM "./sample"

typedef struct {
    char *path;
    char *exports_dir;
    GStrv env;
    Task *task;
} Workspace;

/* The workspace within `dir`. Creates nothing. */
Workspace *workspace_new(const Host *host, const char *exports_dir, const char *dir, Task *task);
void workspace_free(Workspace *workspace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workspace, workspace_free)

/* The names of the sample's files that end in `suffix`, and the text of one. */
Texts *sample_sources(const char *suffix);
const char *sample_source_text(const char *name);

/* Empties the folder, and writes the sources. */
bool workspace_reset(const Workspace *workspace, GError **error);
bool workspace_write(const Workspace *workspace, const char *name, const char *text,
                     GError **error);

/* Runs a command there. `merge_stderr` puts its standard error into its output. */
Process *workspace_run(const Workspace *workspace, const char *const *argv, double deadline,
                       bool merge_stderr);

/* Each of these returns NULL if it succeeded, else the command that failed and its output. */

/* Runs one build command. */
char *workspace_try(const Workspace *workspace, const char *const *argv);
/* Compiles `source` to its object file. `flags` may be NULL. */
char *workspace_compile(const Workspace *workspace, const Toolkit *toolkit, const char *source,
                        const Texts *flags);
/* Compiles all the sample's sources in parallel, the kernels with `flags`, and links them.
 * `kernels_compiled` may be NULL. */
char *workspace_build(const Workspace *workspace, const Toolkit *toolkit, const Texts *flags,
                      bool *kernels_compiled);
