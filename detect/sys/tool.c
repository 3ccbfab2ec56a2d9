#include "detect/sys/tool.h"

Host *tool_wary_host(const Host *host)
{
    g_autoptr(Texts) dirs = host_path_dirs(host);
    g_autoptr(Texts) trusted = texts_new();
    FOR_EACH (const char, dir, dirs) {
        g_autofree char *inside = path_join(dir, ".");
        if (path_is_dir(dir) && !host_distrust(host, inside))
            texts_add(trusted, dir);
    }
    g_autofree char *path = texts_join(trusted, ":");
    g_auto(GStrv) env = g_environ_setenv(g_strdupv(host->env), "PATH", path, TRUE);
    return host_new(env);
}

Process *tool_ask(const Host *host, const char *const *argv, Task *task)
{
    g_autoptr(Texts) dirs = host_path_dirs(host);
    g_autofree char *path = texts_join(dirs, ":");
    g_auto(GStrv) env = g_strdupv(host->env);
    env = g_environ_setenv(env, "PATH", path, TRUE);
    env = g_environ_setenv(env, "LC_ALL", "C", TRUE);
    env = g_environ_setenv(env, "CCACHE_DISABLE", "1", TRUE);
    /* A mistake in these would make a good toolkit look broken. */
    env = g_environ_unsetenv(env, "NVCC_PREPEND_FLAGS");
    env = g_environ_unsetenv(env, "NVCC_APPEND_FLAGS");
    return process_run(&(Command){.argv = argv, .env = env, .cwd = "/"}, task);
}

char *tool_failure(const Process *process)
{
    g_autofree char *end = process_describe_end(process);
    g_autofree char *complaint = text_capture(process->err, "^(?i)(.{0,160}error.{0,160})")
                                     ?: text_capture(process->err, "(\\S.{0,200})");
    if (!complaint || process->end != PROCESS_EXITED)
        return g_strconcat("it ", end, NULL);
    return g_strdup_printf("it %s (%s)", end, g_strchomp(complaint));
}

bool tool_is_cache(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return g_strv_contains(ARGV("ccache", "sccache", "distcc", "icecc", "buildcache"), name);
}

static bool leads_to_cache(const char *path)
{
    g_autofree char *real = path_resolve(path);
    return real && tool_is_cache(real);
}

char *tool_behind_cache(const Host *host, const char *path)
{
    if (!leads_to_cache(path))
        return g_strdup(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autoptr(Texts) dirs = host_path_dirs(host);
    FOR_EACH (const char, dir, dirs) {
        g_autofree char *next = path_join(dir, name);
        if (path_is_program(next) && !leads_to_cache(next))
            return g_steal_pointer(&next);
    }
    return NULL;
}

char *tool_locate(const Host *host, const char *word)
{
    if (!strchr(word, '/'))
        return host_which(host, word);
    return g_path_is_absolute(word) && path_is_program(word) ? g_strdup(word) : NULL;
}

char *tool_script(const char *path)
{
    return file_starts_with(path, "#!") ? file_read(path) : NULL;
}

char *tool_sibling(const char *path, const char *name)
{
    g_autofree char *dir = g_path_get_dirname(path);
    return path_join(dir, name);
}
