#include "detect/sys/host.h"

#include <pwd.h>
#include <unistd.h>

char *host_account(const Host *host, AccountPart part)
{
    static const char *const variables[] = {
        [ACCOUNT_NAME] = "USER", [ACCOUNT_HOME] = "HOME", [ACCOUNT_SHELL] = "SHELL"};
    const char *named = host_env(host, variables[part]);
    if (named && *named)
        return g_strdup(named);
    char buffer[16384];
    struct passwd entry, *found = NULL;
    getpwuid_r(geteuid(), &entry, buffer, sizeof buffer, &found);
    if (!found)
        return NULL;
    const char *parts[] = {[ACCOUNT_NAME] = entry.pw_name,
                           [ACCOUNT_HOME] = entry.pw_dir,
                           [ACCOUNT_SHELL] = entry.pw_shell};
    return *parts[part] ? g_strdup(parts[part]) : NULL;
}

Host *host_new(char **env)
{
    Host *host = g_new0(Host, 1);
    host->env = g_strdupv(env);
    const char *root = host_env(host, "CUDAWIZ_SYSROOT");
    host->root = g_strdup(root ? root : "");
    host->cwd = g_get_current_dir();
    g_autofree char *home = host_account(host, ACCOUNT_HOME);
    host->home = g_canonicalize_filename(home ?: "/", host->cwd);
    return host;
}

void host_free(Host *host)
{
    if (!host)
        return;
    g_free(host->root);
    g_strfreev(host->env);
    g_free(host->home);
    g_free(host->cwd);
    g_free(host);
}

const char *host_env(const Host *host, const char *name)
{
    return g_environ_getenv(host->env, name);
}

char *host_path(const Host *host, const char *well_known)
{
    return g_strconcat(host->root, well_known, NULL);
}

Texts *host_path_dirs(const Host *host)
{
    g_autoptr(Texts) entries = texts_split(host_env(host, "PATH"), ":");
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    Texts *dirs = texts_new();
    FOR_EACH (char, entry, entries)
        if (g_path_is_absolute(entry) && g_hash_table_add(seen, entry))
            texts_add(dirs, entry);
    return dirs;
}

char *host_which(const Host *host, const char *name)
{
    g_autoptr(Texts) dirs = host_path_dirs(host);
    FOR_EACH (const char, dir, dirs) {
        g_autofree char *path = path_join(dir, name);
        if (path_is_program(path))
            return g_steal_pointer(&path);
    }
    return NULL;
}

char *host_xdg_dir(const Host *host, const char *variable, const char *fallback)
{
    const char *value = host_env(host, variable);
    return g_canonicalize_filename(value && g_path_is_absolute(value) ? value : fallback,
                                   host->home);
}

char *host_expand(const Host *host, const char *typed)
{
    g_autofree char *path =
        path_is_within(typed, "~") ? g_strconcat(host->home, typed + 1, NULL) : g_strdup(typed);
    return g_canonicalize_filename(path, host->cwd);
}

char *host_abbreviate(const Host *host, const char *path)
{
    return path_abbreviate(path, host->home);
}
