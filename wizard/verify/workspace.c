#include "wizard/verify/workspace.h"

#include "detect/sys/embedded.h"
#include "detect/sys/error.h"
#include "detect/sys/scratch.h"
#include "detect/sys/version.h"
#include "wizard/output/exports.h"

#include <errno.h>

Workspace *workspace_new(const Host *host, const char *exports_dir, const char *dir, Task *task)
{
    Workspace *workspace = g_new0(Workspace, 1);
    workspace->path = path_join(dir, "sample");
    workspace->exports_dir = g_strdup(exports_dir);
    /* So that a compiler that is killed leaves nothing elsewhere. */
    workspace->env = g_environ_setenv(exports_clean_env(host), "TMPDIR", workspace->path, true);
    workspace->task = task;
    return workspace;
}

void workspace_free(Workspace *workspace)
{
    g_free(workspace->path);
    g_free(workspace->exports_dir);
    g_strfreev(workspace->env);
    g_free(workspace);
}

Texts *sample_sources(const char *suffix)
{
    Texts *names = texts_new();
    for (const EmbeddedFile *file = embedded_files; file->name; file++)
        if (g_str_has_prefix(file->name, SAMPLE_TEMPLATES) && g_str_has_suffix(file->name, suffix))
            texts_add(names, file->name + strlen(SAMPLE_TEMPLATES));
    return names;
}

const char *sample_source_text(const char *name)
{
    g_autofree char *template = g_strconcat(SAMPLE_TEMPLATES, name, NULL);
    return embedded_text(template);
}

bool workspace_write(const Workspace *workspace, const char *name, const char *text, GError **error)
{
    g_autofree char *path = path_join(workspace->path, name);
    g_autoptr(GError) cause = NULL;
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, &cause) ||
           fail(error, ERROR_FAILED, "The sample's sources cannot be written. %s", cause->message);
}

bool workspace_reset(const Workspace *workspace, GError **error)
{
    tree_remove(workspace->path);
    if (g_mkdir_with_parents(workspace->path, 0700) != 0)
        return fail(error, ERROR_FAILED, "The folder %s cannot be created: %s.", workspace->path,
                    g_strerror(errno));
    g_autoptr(Texts) names = sample_sources("");
    FOR_EACH (char, name, names)
        if (!workspace_write(workspace, name, sample_source_text(name), error))
            return false;
    return true;
}

Process *workspace_run(const Workspace *workspace, const char *const *argv, double deadline,
                       bool merge_stderr)
{
    g_auto(GStrv) wrapped = exports_wrap(workspace->exports_dir, argv);
    Command command = {.argv = (const char *const *)wrapped,
                       .env = workspace->env,
                       .cwd = workspace->path,
                       .deadline = deadline,
                       .merge_stderr = merge_stderr,
                       .logged = true};
    return process_run(&command, workspace->task);
}

char *workspace_try(const Workspace *workspace, const char *const *argv)
{
    g_autoptr(Process) process = workspace_run(workspace, argv, DEADLINE_COMPILE, true);
    if (process->ok)
        return NULL;
    g_autofree char *line = command_line(argv);
    g_autofree char *end = process_describe_end(process);
    return g_strdup_printf("$ %s\n%s\n%s %s.\n", line, g_strchomp(process->out), argv[0], end);
}

static char *object_name(const char *source)
{
    return g_strconcat(source, ".o", NULL);
}

static char *try_words(const Workspace *workspace, const Texts *words)
{
    g_auto(GStrv) argv = texts_to_strv(words);
    return workspace_try(workspace, (const char *const *)argv);
}

char *workspace_compile(const Workspace *workspace, const Toolkit *toolkit, const char *source,
                        const Texts *flags)
{
    g_autofree char *object = object_name(source);
    g_autoptr(Texts) words = texts_of("nvcc", "-c", source, "-o", object, NULL);
    /* Even for one architecture, this lets some of nvcc's steps overlap. */
    if (toolkit && version_at_least(toolkit->version, "11.2") && g_str_has_suffix(source, ".cu"))
        texts_add(words, "--threads=0");
    if (flags)
        texts_add_all(words, flags);
    return try_words(workspace, words);
}

typedef struct {
    const Workspace *workspace;
    const Toolkit *toolkit;
    const char *source;
    const Texts *flags;
    char *failure;
} Compile;

static void run_compile(void *item, void *unused)
{
    (void)unused;
    Compile *c = item;
    c->failure = workspace_compile(c->workspace, c->toolkit, c->source, c->flags);
}

static void compile_free(void *item)
{
    g_free(((Compile *)item)->failure);
    g_free(item);
}

char *workspace_build(const Workspace *workspace, const Toolkit *toolkit, const Texts *flags,
                      bool *kernels_compiled)
{
    g_autoptr(Texts) sources = sample_sources(".c");
    g_ptr_array_insert(sources, 0, g_strdup(SAMPLE_KERNELS));
    g_autoptr(GPtrArray) compiles = g_ptr_array_new_with_free_func(compile_free);
    /* The kernels are all in one file, so there is no GPU code to link. */
    g_autoptr(Texts) link = texts_of("nvcc", "--no-device-link", "-o", SAMPLE_PROGRAM, NULL);
    FOR_EACH (char, source, sources) {
        Compile compile = {workspace, toolkit, source, compiles->len == 0 ? flags : NULL, NULL};
        g_ptr_array_add(compiles, g_memdup2(&compile, sizeof compile));
        g_ptr_array_add(link, object_name(source));
    }
    parallel_for(compiles, (int)compiles->len, run_compile, NULL);

    if (kernels_compiled)
        *kernels_compiled = !((Compile *)compiles->pdata[0])->failure;
    FOR_EACH (Compile, compile, compiles)
        if (compile->failure)
            return g_steal_pointer(&compile->failure);
    return try_words(workspace, link);
}
