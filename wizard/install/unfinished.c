#include "wizard/install/unfinished.h"

#include "detect/sys/error.h"
#include "detect/sys/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define SUFFIX ".cudawiz-unfinished"

enum { RETRY_US = 100 * 1000 };

struct Unfinished {
    char *path;
    char *marker; /* locked while the run lives; not empty while `path` may be removed */
    int lock;
};

static char *marker_of(const char *path)
{
    g_autofree char *dir = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    return g_strconcat(dir, "/.", name, SUFFIX, NULL);
}

/* If the marker was deleted between open() and flock(), another run has just finished. */
static Unfinished *lock_marker(const char *path)
{
    g_autofree char *marker = marker_of(path);
    int lock = open(marker, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600);
    if (lock < 0)
        return NULL;
    struct stat status;
    if ((flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) ||
        fstat(lock, &status) != 0 || status.st_nlink == 0) {
        close(lock);
        errno = EWOULDBLOCK;
        return NULL;
    }
    Unfinished *folder = g_new(Unfinished, 1);
    *folder = (Unfinished){g_strdup(path), g_steal_pointer(&marker), lock};
    return folder;
}

/* True if nothing unfinished is left. */
static bool remove_unfinished(const Unfinished *folder)
{
    return lseek(folder->lock, 0, SEEK_END) == 0 ||
           (tree_remove(folder->path) && ftruncate(folder->lock, 0) == 0);
}

/* Locks the marker, and removes what a killed run has left. On failure, errno says why. */
static Unfinished *take_over(const char *path)
{
    g_autofree char *dir = g_path_get_dirname(path);
    g_autoptr(Unfinished) folder = g_mkdir_with_parents(dir, 0755) == 0 ? lock_marker(path) : NULL;
    return folder && remove_unfinished(folder) ? g_steal_pointer(&folder) : NULL;
}

static bool mark(const Unfinished *folder)
{
    return pwrite(folder->lock, "\n", 1, 0) == 1;
}

static bool fail_to_make(const char *path, GError **error)
{
    if (errno == EWOULDBLOCK)
        return fail(error, ERROR_FAILED,
                    "Another cudawiz is making %s. Wait until it has finished.", path);
    return fail(error, ERROR_FAILED, "%s cannot be made: %s.", path, g_strerror(errno));
}

Unfinished *unfinished_begin(const char *path, GError **error)
{
    g_autoptr(Unfinished) folder = take_over(path);
    if (folder && lstat(path, &(struct stat){0}) == 0)
        errno = EEXIST;
    else if (folder && mark(folder))
        return g_steal_pointer(&folder);
    fail_to_make(path, error);
    return NULL;
}

Unfinished *unfinished_wait(const char *path, Task *task, GError **error)
{
    while (!task_cancelled(task)) {
        Unfinished *folder = take_over(path);
        if (folder)
            return folder;
        if (errno != EWOULDBLOCK) {
            fail_to_make(path, error);
            return NULL;
        }
        g_usleep(RETRY_US);
    }
    fail(error, ERROR_CANCELLED, "Waiting for %s was cancelled.", path);
    return NULL;
}

bool unfinished_restart(Unfinished *folder, GError **error)
{
    return (mark(folder) && tree_remove(folder->path)) || fail_to_make(folder->path, error);
}

void unfinished_keep(Unfinished *folder)
{
    if (ftruncate(folder->lock, 0) != 0)
        unlink(folder->marker);
    g_clear_pointer(&folder->path, g_free);
}

void unfinished_free(Unfinished *folder)
{
    if (!folder)
        return;
    if (!folder->path || remove_unfinished(folder))
        unlink(folder->marker);
    close(folder->lock);
    g_free(folder->path);
    g_free(folder->marker);
    g_free(folder);
}

bool path_is_unfinished(const char *path)
{
    g_autofree char *marker = marker_of(path);
    return path_exists(marker);
}

void unfinished_recover(const char *dir)
{
    g_autoptr(Texts) markers = dir_glob(dir, ".?*" SUFFIX);
    FOR_EACH (char, marker, markers) {
        marker[strlen(marker) - strlen(SUFFIX)] = '\0';
        g_autofree char *path = path_join(dir, strrchr(marker, '/') + strlen("/."));
        unfinished_free(lock_marker(path));
    }
}
