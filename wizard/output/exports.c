#include "wizard/output/exports.h"

#include "detect/sys/process.h"
#include "wizard/text/advice.h"
#include "wizard/text/quote.h"

#include <string.h>

GStrv exports_wrap(const char *dir, const char *const *argv)
{
    g_autofree char *exports = exports_path(dir, "sh");
    /* sh starts its error messages with the word that follows the script. */
    g_autoptr(Texts) words =
        texts_of("/bin/sh", "-c", ". \"$1\" && shift && exec \"$@\"", "cudawiz", exports, NULL);
    for (; *argv; argv++)
        texts_add(words, *argv);
    return texts_to_strv(words);
}

static bool matches_any(const char *name, const char *const *patterns)
{
    while (*patterns && !g_pattern_match_simple(*patterns, name))
        patterns++;
    return *patterns;
}

GStrv exports_clean_env(const Host *host)
{
    /* clang-format off */
    static const char *const kept[] = {
        "CUDA_VISIBLE_DEVICES", "CUDA_DEVICE", "CUDA_DEVICE_ORDER", "CUDA_MPS_*", "CUDA_CACHE_*",
        "CUDAWIZ_SYSROOT", NULL};
    static const char *const dropped[] = {
        "CUDA*", "NVCC*", "PYTHON*", "PYCUDA_*", "PYTORCH_NVCC", "TORCH_CUDA_ARCH_LIST", "CONDA_*",
        "VIRTUAL_ENV*", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH",
        "LD_RUN_PATH", "COMPILER_PATH", "GCC_EXEC_PREFIX", "CC", "CXX", "CFLAGS", "CXXFLAGS",
        "CPPFLAGS", "LDFLAGS", "INCLUDES", "LIBRARIES", "PTXAS_FLAGS", "ENV", "BASH_ENV",
        "LANGUAGE", "LC_ALL", NULL};
    /* clang-format on */
    g_autoptr(Texts) env = texts_new();
    for (char **entry = host->env; *entry; entry++) {
        g_autofree char *name = g_strndup(*entry, strcspn(*entry, "="));
        if (matches_any(name, kept) || !matches_any(name, dropped))
            texts_add(env, *entry);
    }
    /* A relative entry would run programs from the current folder. */
    g_autoptr(Texts) dirs = host_path_dirs(host);
    g_autofree char *path = dirs->len ? texts_join(dirs, ":") : g_strdup("/usr/bin:/bin");
    GStrv clean = g_environ_setenv(texts_to_strv(env), "PATH", path, true);
    const char *all = host_env(host, "LC_ALL");
    if (all && *all)
        clean = g_environ_setenv(clean, "LC_CTYPE", all, true);
    return g_environ_setenv(clean, "LC_MESSAGES", "C", true);
}

const char *exports_syntax(const char *shell)
{
    if (g_strv_contains(ARGV("sh", "bash", "zsh", "dash", "ksh"), shell))
        return "sh";
    return g_strv_contains(ARGV("csh", "tcsh"), shell) ? "csh"
           : text_equal(shell, "fish")                 ? "fish"
                                                       : NULL;
}

char *exports_path(const char *dir, const char *syntax)
{
    return g_strconcat(dir, "/env.", syntax, NULL);
}

char *exports_read(const Places *places, const char *syntax, GError **error)
{
    g_autofree char *path = exports_path(places->config, syntax);
    char *text = file_read(path);
    if (!text)
        places_fail_missing(places, ERROR_FAILED, error);
    return text;
}

json_t *exports_load(const Host *host, const Places *places, GError **error)
{
    g_autofree char *script = exports_read(places, "sh", error);
    if (!script)
        return NULL;
    g_autoptr(Texts) names = texts_new();
    texts_add_captures(names, script, "\\bexport ([A-Z_]+)\\b");
    /* A value may hold any character, so a random word separates the values. */
    g_autofree char *separator = g_uuid_string_random();
    g_autoptr(GString) question = g_string_new("printf %s");
    FOR_EACH (const char, name, names)
        g_string_append_printf(question, " \"%s${%s+=$%s}\"", separator, name, name);
    g_auto(GStrv) argv = exports_wrap(places->config, ARGV("/bin/sh", "-c", question->str));
    Command command = {.argv = (const char *const *)argv, .env = host->env};
    g_autoptr(Process) process = process_run(&command, NULL);
    g_auto(GStrv) answers = g_strsplit(process->out, separator, -1);
    if (!process->ok || g_strv_length(answers) != names->len + 1) {
        fail(error, ERROR_FAILED, "The exports in %s are damaged. Run: %s", places->config,
             advice_command("repair"));
        return NULL;
    }
    json_t *variables = json_object();
    for (guint i = 0; i < names->len; i++)
        json_object_set_new(variables, names->pdata[i],
                            text_to_json(*answers[i + 1] ? answers[i + 1] + 1 : NULL));
    return variables;
}

char *exports_venv(const Setup *setup, const Places *places)
{
    if (!setup->choice->python)
        return NULL;
    g_autofree char *venv = g_canonicalize_filename("../..", setup->choice->python);
    g_autofree char *marker = path_join(venv, "pyvenv.cfg");
    g_autofree char *parent = g_path_get_dirname(venv);
    g_autofree char *envs = path_join(places->data, "envs");
    bool wanted = path_same_file(parent, envs) || texts_contain(setup->emit, "venv");
    return wanted && path_exists(marker) ? g_steal_pointer(&venv) : NULL;
}

static void add_source(Texts *commands, const char *path, const char *home, const Shell *shell)
{
    g_autofree char *short_path = path_abbreviate(path, home);
    bool in_home = *short_path == '~';
    g_autofree char *word =
        quote(exports_syntax(shell->name), short_path + (in_home ? strlen("~/") : 0), NULL);
    texts_addf(commands, "%s %s%s", text_equal(shell->name, "sh") ? "." : "source",
               in_home ? "~/" : "", word);
}

char *exports_activation(const Places *places, const Shell *shell, const Python *python)
{
    const char *syntax = exports_syntax(shell->name);
    g_autoptr(Texts) commands = texts_new();
    /* The exports come first, so that the venv's deactivate leaves them in place. */
    g_autofree char *exports = exports_path(places->config, syntax);
    add_source(commands, exports, places->home, shell);
    if (python && !python->is_active && python_is_venv(python)) {
        g_autofree char *script = g_strconcat(python->prefix, "/bin/activate",
                                              text_equal(syntax, "sh") ? NULL : ".", syntax, NULL);
        add_source(commands, script, places->home, shell);
    }
    return texts_join(commands, text_equal(syntax, "sh") ? " && " : "; ");
}
