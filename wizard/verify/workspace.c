#include "wizard/verify/workspace.h"

#include "detect/sys/embedded.h"
#include "detect/sys/error.h"
#include "detect/sys/version.h"
#include "wizard/output/disk.h"
#include "wizard/output/exports.h"

#define SAMPLE_TEMPLATES "templates/sample/"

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
    g_autofree char *path = path_join(workspace->dir, name);
    g_autoptr(GError) cause = NULL;
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, &cause) ||
           fail(error, ERROR_FAILED, "The sample's sources cannot be written. %s", cause->message);
}

bool workspace_prepare(const Workspace *workspace, GError **error)
{
    if (g_mkdir_with_parents(workspace->dir, 0700) != 0)
        return fail_errno(error, "make the folder", workspace->dir);
    g_autoptr(Texts) names = sample_sources("");
    FOR_EACH (char, name, names)
        if (!workspace_write(workspace, name, sample_source_text(name), error))
            return false;
    return true;
}

Process *workspace_run(const Workspace *workspace, const char *const *argv, double deadline,
                       bool merge_stderr)
{
    g_auto(GStrv) env = exports_clean_env(workspace->host);
    /* These keep a killed compiler and the driver from leaving files in other folders. */
    env = g_environ_setenv(env, "TMPDIR", workspace->dir, true);
    env = g_environ_setenv(env, "CUDA_CACHE_DISABLE", "1", true);
    /* The sample uses one queue. Setting up the default eight takes a quarter of its time. */
    env = g_environ_setenv(env, "CUDA_DEVICE_MAX_CONNECTIONS", "1", true);
    g_auto(GStrv) wrapped = exports_wrap(workspace->exports_dir, argv);
    Command command = {.argv = (const char *const *)wrapped,
                       .env = env,
                       .cwd = workspace->dir,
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

static char *try_words(const Workspace *workspace, const Texts *words)
{
    g_auto(GStrv) argv = texts_to_strv(words);
    return workspace_try(workspace, (const char *const *)argv);
}

typedef struct {
    const Workspace *workspace;
    const char *source;
    const Texts *flags;
} Compile;

static void *run_compile(void *data)
{
    g_autofree Compile *compile = data;
    const Workspace *workspace = compile->workspace;
    g_autoptr(Texts) words = texts_of("nvcc", "-c", compile->source, "-o", NULL);
    texts_addf(words, "%s.o", compile->source);
    /* Even for one architecture, this lets some of nvcc's steps overlap. */
    if (version_at_least(workspace->toolkit->version, "11.2") &&
        g_str_has_suffix(compile->source, ".cu"))
        texts_add(words, "--threads=0");
    if (compile->flags)
        texts_add_all(words, compile->flags);
    return try_words(workspace, words);
}

GThread *workspace_start_compile(const Workspace *workspace, const char *source, const Texts *flags)
{
    Compile compile = {workspace, source, flags};
    return g_thread_new("compile", run_compile, g_memdup2(&compile, sizeof compile));
}

char *workspace_build(const Workspace *workspace, const Texts *flags, bool *kernels_compiled)
{
    GThread *kernels = workspace_start_compile(workspace, SAMPLE_KERNELS, flags);
    /* The kernels are all in one file, so there is no GPU code to link. */
    g_autoptr(Texts) link =
        texts_of("nvcc", "--no-device-link", "-o", SAMPLE_PROGRAM, SAMPLE_KERNELS ".o", NULL);
    g_autoptr(Texts) sources = sample_sources(".c");
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    FOR_EACH (const char, source, sources) {
        g_ptr_array_add(others, workspace_start_compile(workspace, source, NULL));
        texts_addf(link, "%s.o", source);
    }

    char *first_failure = g_thread_join(kernels);
    *kernels_compiled = !first_failure;
    FOR_EACH (GThread, other, others) {
        g_autofree char *failure = g_thread_join(other);
        first_failure = first_failure ?: g_steal_pointer(&failure);
    }
    return first_failure ?: try_words(workspace, link);
}
