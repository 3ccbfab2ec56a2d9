#include "wizard/output/startup.h"

#include "detect/sys/error.h"
#include "detect/sys/process.h"
#include "detect/sys/scratch.h"
#include "wizard/output/block.h"
#include "wizard/output/exports.h"
#include "wizard/text/template.h"

/* A shell loads only one set-up, so all set-ups share this block. */
#define BLOCK "cudawiz"
#define SEPARATOR "@cudawiz@"

/* Shell frameworks and conda's hook can take several seconds. */
enum { DEADLINE_SHELL = 15 };

/* Terminals start login shells over ssh and on a Mac, and plain interactive ones elsewhere. */
static bool gets_login_shells(const Host *host)
{
    return host_env(host, "SSH_CONNECTION") || host_has(host, "/System/Library/CoreServices");
}

/* For a shell that reads only the first of `names` that exists in the home folder. If none does,
 * this gives the last, which can hide no other. */
static char *first_existing(const Host *host, const char *const *names)
{
    for (;; names++) {
        g_autofree char *path = path_join(host->home, *names);
        if (path_exists(path) || !names[1])
            return g_steal_pointer(&path);
    }
}

static char *bash_file(const Host *host)
{
    g_autofree char *login = first_existing(host, ARGV(".bash_profile", ".bash_login", ".profile"));
    g_autofree char *text = file_read(login);
    g_autofree char *reads_bashrc = text_capture(text, "^[^#\\n]*(\\.bashrc)");
    return gets_login_shells(host) && !reads_bashrc ? g_steal_pointer(&login)
                                                    : path_join(host->home, ".bashrc");
}

/* Runs the shell with `options` and a command that prints `words`, which are in the syntax of sh.
 * Returns their values. The answer goes through a file, because background jobs of the start-up
 * files would keep a pipe open, and would be killed by SIGPIPE when it is closed. */
static GStrv ask_shell(const Host *host, const Shell *shell, const char *const *options,
                       const char *words, GStrv env, Task *task, GError **error)
{
    g_autoptr(Scratch) scratch = scratch_new(host, error);
    if (!scratch)
        return NULL;
    g_autofree char *file = path_join(scratch->path, "answer");
    g_autoptr(Texts) argv = texts_of(shell->path, NULL);
    for (; *options; options++)
        texts_add(argv, *options);
    /* sh does the printing, so that the same command works in every shell. */
    texts_addf(argv, "/bin/sh -c 'printf %%s" SEPARATOR " %s > %s'", words, file);
    g_auto(GStrv) strv = texts_to_strv(argv);
    Command command = {.argv = (const char *const *)strv,
                       .env = env,
                       .cwd = host->home,
                       .deadline = DEADLINE_SHELL,
                       .spare_jobs = true};
    g_autoptr(Process) process = process_run(&command, task);
    g_autofree char *answer = file_read(file);
    if (answer && g_str_has_suffix(answer, SEPARATOR))
        return g_strsplit(answer, SEPARATOR, -1);
    g_autofree char *end = process_describe_end(process);
    fail(error, ERROR_FAILED, "cudawiz started %s to look for nvcc, but the shell %s.", shell->path,
         end);
    return NULL;
}

/* A zshenv file can compute ZDOTDIR in any way and need not export it, so zsh is asked. */
static char *zsh_file(const Host *host, const Shell *shell)
{
    g_auto(GStrv) answer = ask_shell(host, shell, ARGV("-c", "export ZDOTDIR; eval $1", "zsh"),
                                     "\"$ZDOTDIR\"", host->env, NULL, NULL);
    g_autofree char *dir =
        answer ? g_canonicalize_filename(answer[0], host->home) : host_xdg_dir(host, "ZDOTDIR", "");
    return path_join(dir, ".zshrc");
}

/* NULL if this is not a Korn shell, or if $ENV names a file outside the home folder. */
static char *ksh_file(const Host *host, const Shell *shell)
{
    g_autofree char *file =
        host_xdg_dir(host, "ENV", g_str_has_suffix(shell->path, "mksh") ? ".mkshrc" : ".kshrc");
    bool is_ksh = text_matches(shell->path, "\\bm?ksh(93)?$");
    return is_ksh && path_is_within(file, host->home) ? g_steal_pointer(&file) : NULL;
}

/* Whether the user has moved the block into a file of their own, which this shell loads. A block in
 * one of the usual files may be left from another shell, or that file may no longer be read. */
static bool block_was_moved(const Shell *shell)
{
    g_autofree char *text = file_read(shell->hook_file);
    g_autofree char *block = block_get(text, BLOCK);
    return block && !text_matches(shell->hook_file, "(/\\.\\w+shrc|profile|login)$");
}

static char *startup_file(const Host *host, const Shell *shell)
{
    if (block_was_moved(shell))
        return g_strdup(shell->hook_file);
    if (text_equal(shell->name, "bash"))
        return bash_file(host);
    if (text_equal(shell->name, "zsh"))
        return zsh_file(host, shell);
    if (text_equal(shell->name, "tcsh"))
        return first_existing(host, ARGV(".tcshrc", ".cshrc"));
    if (text_equal(shell->name, "csh"))
        return path_join(host->home, ".cshrc");
    if (text_equal(shell->name, "fish")) {
        g_autofree char *dir = host_xdg_dir(host, "XDG_CONFIG_HOME", ".config");
        return path_join(dir, "fish/config.fish");
    }
    return ksh_file(host, shell) ?: path_join(host->home, ".profile");
}

bool startup_add_line(const Host *host, const Shell *shell, const Places *places,
                      GPtrArray *changes, GError **error)
{
    const char *syntax = exports_syntax(shell->name);
    g_autofree char *exports = exports_path(places->config, syntax);
    g_autofree char *short_path = path_abbreviate(exports, host->home);
    bool in_home = *short_path == '~';
    g_autoptr(json_t) values = values_of("path", short_path + in_home, NULL);
    values_set_flag(values, "in_home", in_home);
    g_autofree char *template = g_strdup_printf("templates/exports/startup.%s.in", syntax);
    g_autofree char *line = template_render(template, values, error);
    g_autofree char *file = startup_file(host, shell);
    return line &&
           changes_add_block(changes, file, "sets up each new terminal", "sh", BLOCK, line, error);
}

/* The environment of a new terminal: ours, without what the exports have already added to it. */
static GStrv terminal_env(const Host *host, const Places *places)
{
    g_autoptr(Texts) dirs = host_path_dirs(host);
    g_autofree char *bin = path_join(places->config, "bin");
    for (guint i = dirs->len; i-- > 0;)
        if (text_equal(dirs->pdata[i], bin))
            g_ptr_array_remove_index(dirs, i);
    g_autofree char *path = texts_join(dirs, ":");
    GStrv env = g_environ_setenv(exports_clean_env(host), "PATH", path, true);
    if (host_env(host, "ENV"))
        env = g_environ_setenv(env, "ENV", host_env(host, "ENV"), true);
    env = g_environ_setenv(env, "HOME", host->home, true);
    return g_environ_setenv(env, "HISTFILE", "/dev/null", true);
}

bool startup_verify(const Host *host, const Shell *shell, const Places *places, Task *task,
                    GError **error)
{
    bool login = text_equal(shell->name, "sh") || gets_login_shells(host);
    /* csh accepts -l only as its single option, and reads its start-up file without it. */
    const char *const *options = shell_syntax(shell) == SYNTAX_CSH ? ARGV("-c")
                                 : login                           ? ARGV("-l", "-i", "-c")
                                                                   : ARGV("-i", "-c");
    g_auto(GStrv) env = terminal_env(host, places);
    g_auto(GStrv) answer =
        ask_shell(host, shell, options,
                  "\"$CUDAWIZ_SETUP\" \"$CONDA_PREFIX\" \"$(command -v nvcc)\"", env, task, error);
    if (!answer)
        return false;
    const char *loaded = answer[0], *active = answer[1], *nvcc = answer[2];
    g_autofree char *launcher = path_join(places->config, "bin/nvcc");
    if (path_same_file(nvcc, launcher))
        return true;
    if (!path_same_file(loaded, places->config))
        return fail(error, ERROR_FAILED,
                    "A new %s shell does not reach the line that loads the exports.", shell->name);
    if (path_is_within(nvcc, active))
        return fail(error, ERROR_FAILED,
                    "A new %s shell activates the environment %s, which has its own nvcc.",
                    shell->name, active);
    return fail(error, ERROR_FAILED,
                "A new %s shell loads the exports, but a later line changes PATH. Then nvcc is %s.",
                shell->name, *nvcc ? nvcc : "not found");
}
