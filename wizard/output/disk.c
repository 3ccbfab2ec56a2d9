#include "wizard/output/disk.h"

#include "detect/sys/error.h"
#include "detect/sys/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40, MAX_TEXT_BYTES = 4 << 20 };

bool fail_errno(GError **error, const char *verb, const char *path)
{
    return fail(error, ERROR_FAILED, "Cannot %s %s: %s.", verb, path, g_strerror(errno));
}

char *disk_target(const char *path)
{
    g_autofree char *target = g_strdup(path);
    for (int links = 0; links < MAX_LINKS; links++) {
        g_autofree char *parent = g_path_get_dirname(target);
        g_autofree char *real_parent = path_resolve(parent);
        g_autofree char *next = g_file_read_link(target, NULL);
        g_autofree char *name = g_path_get_basename(target);
        if (!next)
            return path_join(real_parent ?: parent, name);
        g_free(target);
        target = g_path_is_absolute(next) ? g_strdup(next) : path_join(parent, next);
    }
    return g_strdup(path);
}

bool disk_read(const char *path, char **text, int *mode, GError **error)
{
    *text = NULL;
    *mode = 0;
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT || errno == ENOTDIR || fail_errno(error, "read", path);
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) bytes = file_read_saved(path, MAX_TEXT_BYTES, &cause);
    if (!bytes)
        return fail(error, ERROR_FAILED, "%s", cause->message);
    gsize length;
    const char *data = g_bytes_get_data(bytes, &length);
    if (length && memchr(data, '\0', length))
        return fail(error, ERROR_FAILED,
                    "cudawiz will not change %s, because it is not plain text. If it is UTF-16, "
                    "save it as UTF-8.",
                    path);
    *text = g_strndup(data ?: "", length);
    *mode = (int)(status.st_mode & 07777);
    return true;
}

bool disk_check_writable(const char *path, GError **error)
{
    g_autofree char *target = disk_target(path);
    struct stat status;
    if (stat(target, &status) == 0) {
        const char *problem =
            status.st_uid != geteuid() && geteuid() != 0 ? "it belongs to another user"
            : !(status.st_mode & S_IWUSR) ? "it is read-only. To allow the change, use chmod u+w"
            : status.st_nlink > 1         ? "replacing it would break its hard links"
                                          : NULL;
        if (problem)
            return fail(error, ERROR_FAILED, "cudawiz will not change %s, because %s.", path,
                        problem);
    }
    g_autoptr(Texts) missing = texts_new();
    disk_missing_dirs(target, missing);
    g_autofree char *dir = g_path_get_dirname(missing->len ? missing->pdata[0] : target);
    if (!path_is_dir(dir))
        return fail(error, ERROR_FAILED, "Cannot write %s, because %s is not a folder.", path, dir);
    return access(dir, W_OK | X_OK) == 0 || fail_errno(error, "write to the folder", dir);
}

void disk_missing_dirs(const char *path, Texts *dirs)
{
    g_autofree char *parent = g_path_get_dirname(path);
    struct stat status;
    if (text_equal(parent, path) || lstat(parent, &status) == 0)
        return;
    disk_missing_dirs(parent, dirs);
    texts_add_unique(dirs, parent);
}

/* Under sudo, new files in a user's folder must belong to that user. */
static void adopt_folder_owner(const char *path)
{
    g_autofree char *parent = g_path_get_dirname(path);
    struct stat status;
    if (geteuid() == 0 && stat(parent, &status) == 0 && status.st_uid != 0)
        (void)!lchown(path, status.st_uid, status.st_gid);
}

bool disk_make_dirs(const Texts *dirs, int mode, GError **error)
{
    FOR_EACH (const char, dir, dirs) {
        if (mkdir(dir, (mode_t)mode) == 0)
            adopt_folder_owner(dir);
        else if (errno != EEXIST)
            return fail_errno(error, "make the folder", dir);
    }
    return true;
}

void disk_prune_dirs(const Texts *dirs)
{
    for (guint i = dirs->len; i-- > 0;)
        rmdir(dirs->pdata[i]);
}

static char *draft_of(const char *path)
{
    g_autofree char *target = disk_target(path);
    g_autofree char *parent = g_path_get_dirname(target);
    g_autofree char *name = g_path_get_basename(target);
    return g_strconcat(parent, "/.", name, ".cudawiz-new", NULL);
}

static bool write_all(int fd, const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        ssize_t count = write(fd, text, left);
        if (count < 0 && errno != EINTR)
            return false;
        text += MAX(count, 0);
        left -= (size_t)MAX(count, 0);
    }
    return true;
}

/* Some file systems have no owners or modes, so only set those that differ. */
static bool take_attributes(int fd, const struct stat *old, int mode)
{
    struct stat now;
    if (fstat(fd, &now) != 0)
        return false;
    bool same_owner = !old || (old->st_uid == now.st_uid && old->st_gid == now.st_gid);
    return (same_owner || fchown(fd, old->st_uid, old->st_gid) == 0) &&
           ((int)(now.st_mode & 07777) == mode || fchmod(fd, (mode_t)mode) == 0);
}

bool disk_prepare(const char *path, const char *text, int mode, bool fresh, GError **error)
{
    g_autofree char *draft = draft_of(path);
    struct stat old;
    bool replaces = stat(path, &old) == 0;
    unlink(draft);
    int fd = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, (mode_t)mode);
    if (fd < 0)
        return fail_errno(error, "write", path);
    if (!replaces)
        adopt_folder_owner(draft);
    /* A power cut must not leave an empty file in place of a full one. */
    bool written = (fresh || take_attributes(fd, replaces ? &old : NULL, mode)) &&
                   write_all(fd, text) && (fresh || fsync(fd) == 0);
    if (!written)
        fail_errno(error, "write", path);
    if (close(fd) != 0 && written)
        written = fail_errno(error, "write", path);
    if (!written)
        unlink(draft);
    return written;
}

bool disk_install(const char *path, GError **error)
{
    g_autofree char *target = disk_target(path);
    g_autofree char *draft = draft_of(path);
    return rename(draft, target) == 0 || fail_errno(error, "replace", path);
}

void disk_discard(const char *path)
{
    g_autofree char *draft = draft_of(path);
    unlink(draft);
}

bool disk_link(const char *path, const char *target, GError **error)
{
    g_autoptr(Texts) dirs = texts_new();
    disk_missing_dirs(path, dirs);
    if (!disk_make_dirs(dirs, 0755, error))
        return false;
    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK))
        unlink(path);
    if (symlink(target, path) != 0)
        return fail_errno(error, "make the link", path);
    adopt_folder_owner(path);
    return true;
}

bool disk_remove(const char *path, GError **error)
{
    g_autofree char *target = disk_target(path);
    return unlink(target) == 0 || errno == ENOENT || fail_errno(error, "remove", path);
}

bool disk_write(const char *path, const char *text, GError **error)
{
    g_autofree char *old = file_read(path);
    if (text_equal(old, text))
        return true;
    g_autofree char *target = disk_target(path);
    struct stat status;
    bool replaces = stat(path, &status) == 0;
    if (replaces && !S_ISREG(status.st_mode))
        return fail(error, ERROR_FAILED, "Cannot write %s: it is not an ordinary file.", path);
    g_autoptr(Texts) dirs = texts_new();
    disk_missing_dirs(target, dirs);
    if (!disk_make_dirs(dirs, 0777, error))
        return false;
    /* No lock is held, so the temporary file needs a unique name. GLib chooses one. */
    g_autoptr(GError) cause = NULL;
    if (!g_file_set_contents_full(
            target, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
            replaces ? (int)(status.st_mode & 0777) : 0666, &cause))
        return fail(error, ERROR_FAILED, "Cannot write %s. %s.", path, cause->message);
    adopt_folder_owner(target);
    return true;
}
