/* Decides which programs a scan may run without asking. */
#include "detect/sys/host.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_ORDINARY_ID = 1000, USERS_GROUP = 100, UNMAPPED_ID = 65534 };

/* In a user namespace, root's files appear under the unmapped id. */
static bool is_system_id(unsigned id)
{
    return id < FIRST_ORDINARY_ID || id == UNMAPPED_ID;
}

static bool others_can_write(const struct stat *status, uid_t user, bool sticky_protects)
{
    if (status->st_uid != user && !is_system_id(status->st_uid))
        return true;
    if (sticky_protects && (status->st_mode & S_ISVTX))
        return false;
    bool private_group = status->st_gid == user || status->st_gid == getegid();
    bool shared_group =
        status->st_gid == USERS_GROUP || !(private_group || is_system_id(status->st_gid));
    return (status->st_mode & S_IWOTH) || ((status->st_mode & S_IWGRP) && shared_group);
}

/* `path` has no links. Programs load other files from their own folder, so a sticky folder such
 * as /tmp only protects the programs in its subfolders. */
static bool others_can_replace(const char *path, uid_t user)
{
    g_autofree char *ancestor = g_strdup(path);
    int folders = 0;
    while (ancestor && *ancestor) {
        struct stat status;
        if (stat(ancestor, &status) != 0)
            return true;
        folders += S_ISDIR(status.st_mode);
        if (others_can_write(&status, user, folders > 1))
            return true;
        *strrchr(ancestor, '/') = '\0';
    }
    return false;
}

/* A downloaded project can bring programs of its own, in its folder or in an environment there. */
static bool belongs_to_current_folder(const Host *host, const char *dir)
{
    if (path_same_file(dir, host->cwd))
        return true;
    if (!path_is_within(dir, host->cwd) || path_same_file(host->cwd, host->home))
        return false;
    const char *below = dir + strlen(host->cwd);
    return g_str_has_prefix(below, "/.") || path_is_within(below, "/venv") ||
           path_is_within(below, "/env");
}

static bool is_on_path(const Host *host, const char *dir)
{
    g_autoptr(Texts) dirs = host_path_dirs(host);
    FOR_EACH (const char, entry, dirs)
        if (path_same_file(entry, dir))
            return true;
    return false;
}

const char *host_distrust(const Host *host, const char *path)
{
    g_autofree char *dir = g_path_get_dirname(path);
    if (!g_path_is_absolute(path) ||
        (belongs_to_current_folder(host, dir) && !is_on_path(host, dir)))
        return "it belongs to the current folder";

    const char *sudo_user = geteuid() == 0 ? host_env(host, "SUDO_UID") : NULL;
    uid_t user = sudo_user ? (uid_t)strtoul(sudo_user, NULL, 10) : geteuid();
    g_autofree char *real_program = path_resolve(path);
    g_autofree char *real_dir = path_resolve(dir);
    if (others_can_replace(real_program, user) || others_can_replace(real_dir, user))
        return "other users can change it";
    return NULL;
}
