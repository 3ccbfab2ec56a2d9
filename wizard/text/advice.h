/* The cudawiz commands that we suggest to the user. They must act on the same set-up and profile
 * as this run, so those options are added here, at the moment when a command is shown. */
#pragma once

#include "detect/sys/list.h"

typedef struct {
    const char *setup;   /* the name given to --use; NULL for the default set-up */
    const char *profile; /* the path of the workshop profile, or NULL */
    bool repairing;
} AdviceContext;

/* The context of this run. Only the main thread changes it. Its strings must be interned. */
extern AdviceContext advice_context;

/* The arguments as a line for a shell, quoted where needed. If they are a cudawiz command, it gets
 * --use and --profile, and "setup --install" becomes "repair --install" during a repair. */
char *advice_line(const Texts *arguments);
/* The same for use in a message: "repair" gives "cudawiz repair --use NAME". Never free it. */
const char *advice_command(const char *words);
