/* The functions that differ between operating systems. */
#pragma once

/* This program's own file, newly allocated. */
char *platform_own_path(void);
/* The version of the glibc that this process runs on. NULL on a system without glibc. */
const char *platform_glibc(void);
/* In a child that leads a process group and is about to exec. `lifeline` is the reading end of a
 * pipe that nobody writes to: the whole group is killed once the other end closes, as it does when
 * the parent is killed. Does nothing on a system that cannot do this. */
void platform_die_with_parent(int lifeline);
