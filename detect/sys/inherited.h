/* A program inherits state from its caller that can break it or its children: an ignored SIGCHLD
 * loses every exit status, a closed standard descriptor is reused for the next file, and so on. */
#pragma once

/* Makes that state safe for our own work. Call once, before a file is opened or a thread starts. */
void inherited_reset(void);
/* Restores it. Call just before exec(), so that the user's command gets what the user had. */
void inherited_restore(void);
