/* The folders that a Python imports packages from, in the order of its site module. */
#include "detect/python/reader.h"

void sites_add(Python *python, const char *dir)
{
    if (!path_is_dir(dir))
        return;
    FOR_EACH (const char, known, python->site_dirs)
        if (path_same_file(known, dir))
            return;
    texts_add(python->site_dirs, dir);
}

void sites_add_prefix(Python *python, const char *prefix, const char *name)
{
    g_autofree char *platform = path_join(prefix, "lib64", name, "site-packages");
    g_autofree char *pure = path_join(prefix, "lib", name, "site-packages");
    sites_add(python, pure);
    sites_add(python, platform);
}

void sites_add_search_path(Python *python, const Host *host)
{
    g_autoptr(Texts) dirs = texts_split(host_env(host, "PYTHONPATH"), ":");
    FOR_EACH (const char, dir, dirs)
        if (g_path_is_absolute(dir))
            sites_add(python, dir);
}

/* With a distribution's Python, pip installs into /usr/local. Debian also renames the folders. */
void sites_read(Python *python, const Host *host, const char *stdlib, const char *name)
{
    sites_add_search_path(python, host);
    const char *user_base = host_env(host, "PYTHONUSERBASE");
    g_autofree char *user = user_base ? g_strdup(user_base) : path_join(host->home, ".local");
    if (!host_env(host, "PYTHONNOUSERSITE"))
        sites_add_prefix(python, user, name);

    g_autofree char *local = path_join(python->prefix, "local");
    g_autofree char *major = g_strndup(name, strlen("python3"));
    g_autofree char *debian = path_join(python->prefix, "lib", major, "dist-packages");
    bool is_system = text_equal(python->kind, "system");
    if (is_system && path_is_dir(debian)) {
        python->site_packages = path_join(local, "lib", name, "dist-packages");
        sites_add(python, python->site_packages);
        sites_add(python, debian);
        return;
    }
    python->site_packages = path_join(stdlib, "site-packages");
    if (is_system && strstr(stdlib, "/lib64/"))
        sites_add_prefix(python, local, name);
    sites_add_prefix(python, python->prefix, name);
    sites_add(python, python->site_packages);
}
