#include "detect/sys/scratch.h"

#include "detect/sys/error.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define PREFIX "cudawiz-scratch-"
#define MARKER ".in-use"

/* A little more than building the sample needs. */
enum { MIN_FREE_MIB = 16, MIN_FREE_FILES = 200 };

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int type G_GNUC_UNUSED, struct FTW *walk G_GNUC_UNUSED)
{
    remove(path);
    return 0;
}

bool tree_remove(const char *path)
{
    /* A compiler that was just killed can still add a file during the first pass. */
    for (int pass = 0; pass < 3; pass++) {
        nftw(path, remove_entry, 32, FTW_DEPTH | FTW_PHYS);
        struct stat status;
        if (lstat(path, &status) != 0)
            return true;
        g_usleep(10000);
    }
    return false;
}

static int open_locked(const char *dir)
{
    int fd = open(dir, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) != 0) {
        close(fd);
        return -1;
    }
    return fd;
}

/* The marker is made after the lock is taken, so a folder that is being created is not removed. */
static void remove_leftovers(const char *place)
{
    g_autoptr(Texts) markers = dir_glob(place, PREFIX "*/" MARKER);
    FOR_EACH (const char, marker, markers) {
        g_autofree char *dir = g_path_get_dirname(marker);
        struct stat status;
        int lock = lstat(dir, &status) == 0 && status.st_uid == geteuid() ? open_locked(dir) : -1;
        if (lock >= 0) {
            tree_remove(dir);
            close(lock);
        }
    }
}

/* Some file systems have no fixed number of files, and report 0. */
static bool has_room(const char *place)
{
    struct statvfs disk;
    return statvfs(place, &disk) == 0 && disk_free_mib(place) >= MIN_FREE_MIB &&
           (disk.f_files == 0 || disk.f_favail >= MIN_FREE_FILES);
}

/* On a noexec mount, even an executable file fails the test. */
static bool mark_and_test(const char *dir)
{
    g_autofree char *marker = path_join(dir, MARKER);
    int fd = open(marker, O_WRONLY | O_CREAT | O_CLOEXEC, 0700);
    bool written = fd >= 0 && write(fd, "\n", 1) == 1;
    if (fd >= 0)
        close(fd);
    return written && access(marker, X_OK) == 0;
}

/* nvcc hands its paths to a shell, and splits some of them at commas and colons. */
static bool nvcc_can_take(const char *place)
{
    return place && *place == '/' &&
           !place[strspn(place, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "/._+-")];
}

Scratch *scratch_new(const Host *host, GError **error)
{
    const char *places[] = {host_env(host, "TMPDIR"),          "/tmp",     "/var/tmp",
                            host_env(host, "XDG_RUNTIME_DIR"), "/dev/shm", host->home};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        if (!nvcc_can_take(places[i]))
            continue;
        remove_leftovers(places[i]);
        g_autofree char *path = path_join(places[i], PREFIX "XXXXXX");
        if (!has_room(places[i]) || !g_mkdtemp(path))
            continue;
        Scratch *scratch = g_new(Scratch, 1);
        scratch->lock = open_locked(path);
        scratch->path = g_steal_pointer(&path);
        if (mark_and_test(scratch->path))
            return scratch;
        scratch_free(scratch);
    }
    fail(error, ERROR_FAILED,
         "No temporary folder has enough free space and allows running programs. Set TMPDIR to one "
         "that does, with only letters, digits and / . _ + - in its name.");
    return NULL;
}

void scratch_free(Scratch *scratch)
{
    if (!scratch)
        return;
    tree_remove(scratch->path);
    if (scratch->lock >= 0)
        close(scratch->lock);
    g_free(scratch->path);
    g_free(scratch);
}
