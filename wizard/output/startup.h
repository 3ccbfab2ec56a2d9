/* The line in a shell's start-up file that loads the exports in every new terminal. */
#pragma once

#include "detect/shell/shell.h"
#include "detect/sys/task.h"
#include "wizard/model/places.h"

/* Proposes to add the line to the file that the user's shell reads. For zsh, this starts the shell
 * to ask where that file is. */
bool startup_add_line(const Host *host, const Shell *shell, const Places *places,
                      GPtrArray *changes, GError **error);
/* Starts the shell as a terminal would, and checks that it finds the launcher as nvcc. Background
 * jobs that the start-up files start keep running. */
bool startup_verify(const Host *host, const Shell *shell, const Places *places, Task *task,
                    GError **error);
