#include "wizard/verify/test_compile.h"

#include "detect/sys/error.h"
#include "wizard/model/archs.h"
#include "wizard/output/render.h"

/* Two compiles run in parallel. One is a plain nvcc on the smallest CUDA program, in the default
 * C++ dialect. Since C++17 this is the slower one, because of the headers that nvcc always
 * includes. */
#define PLAIN_SOURCE "plain.cu"
#define PLAIN_TEXT \
    "__global__ void kernel(int *x) { *x = 1; }\nvoid f(int *x) { kernel<<<1, 1>>>(x); }\n"

/* The other is the sample's kernels, in a faster dialect, which leaves time to link them too. It
 * includes a header that fails with some pairs of toolkit and compiler. */
#define QUICK_DIALECT "-std=c++14"
#define HARD_HEADER "--pre-include=functional"

/* A round reports every clash that the compiler reaches, so a second one is rare. */
enum { MAX_RETRIES = 3 };

/* Each further architecture adds 50% to the time and shows nothing new about the compiler. So only
 * the first is compiled, and nvcc is asked whether it accepts the others. */
static Texts *first_arch_flags(const Choice *choice)
{
    if (choice->archs->len < 2)
        return texts_new();
    g_autoptr(Texts) first = texts_of(choice->archs->pdata[0], NULL);
    return archs_nvcc_flags(first);
}

/* Returns why the kernels do not compile, or NULL. A later failure is stored in the sample. */
static char *compile_kernels(const Workspace *workspace, const Texts *first_arch,
                             const char *dialect, Sample **sample)
{
    g_autoptr(Texts) flags = texts_of(HARD_HEADER, dialect, NULL);
    if (!sample) {
        texts_add_all(flags, first_arch);
        return g_thread_join(workspace_start_compile(workspace, SAMPLE_KERNELS, flags));
    }
    bool compiled;
    g_autofree char *failure = workspace_build(workspace, flags, &compiled);
    if (!compiled)
        return g_steal_pointer(&failure);
    *sample = sample_of_build(failure);
    return NULL;
}

/* Returns why the staged set-up does not compile, or NULL if it does. */
static char *compile_all(const Workspace *workspace, const Choice *choice, Sample **sample)
{
    g_autoptr(Texts) first_arch = first_arch_flags(choice);
    GThread *plain = workspace_start_compile(workspace, PLAIN_SOURCE, first_arch);
    char *refusal = first_arch->len
                        ? workspace_try(workspace, ARGV("nvcc", "--dryrun", "-c", PLAIN_SOURCE))
                        : NULL;
    g_autofree char *quick_failure =
        refusal ? NULL : compile_kernels(workspace, first_arch, QUICK_DIALECT, sample);
    g_autofree char *failure = g_thread_join(plain);
    if (refusal || failure)
        return refusal ?: g_steal_pointer(&failure);
    /* A pair fails only if it fails in the default dialect. */
    return quick_failure ? compile_kernels(workspace, first_arch, NULL, sample) : NULL;
}

bool overlay_extend(Texts *overlay, const char *log)
{
    guint before = overlay->len;
    texts_add_captures(overlay, log,
                       "mathcalls\\.h\\(\\d+\\): error[^\\n]*: exception "
                       "specification is incompatible with that of\\s+previous"
                       "\\s+function\\s+\"([a-z][a-z0-9_]*)\"");
    return overlay->len > before;
}

TestCompile *test_compile_run(const Workspace *workspace, const Choice *choice, Sample **sample,
                              GError **error)
{
    if (!workspace_prepare(workspace, error) ||
        !workspace_write(workspace, PLAIN_SOURCE, PLAIN_TEXT, error))
        return NULL;
    g_autoptr(Choice) trial = record_copy(choice);
    g_ptr_array_set_size(trial->overlay, 0);
    g_autoptr(TestCompile) compile = record_new(&test_compile_type);
    text_set(&compile->cuda, choice->cuda);
    text_set(&compile->cxx, choice->cxx);
    texts_add_all(compile->archs, choice->archs);

    for (int retries = 0; retries <= MAX_RETRIES; retries++) {
        task_progress(workspace->task, -1,
                      retries ? "Compiling again, with a fix for the C library's headers"
                              : "Compiling a test program");
        if (!render_staged(workspace->host, workspace->toolkit, trial, workspace->exports_dir,
                           error))
            return NULL;
        g_autoptr(Sample) built = NULL;
        g_autofree char *failure = compile_all(workspace, trial, sample ? &built : NULL);
        if (task_cancelled(workspace->task)) {
            fail(error, ERROR_CANCELLED, "The test compile was cancelled.");
            return NULL;
        }
        if (!failure) {
            compile->passed = true;
            texts_add_all(compile->overlay, trial->overlay);
            if (sample)
                *sample = g_steal_pointer(&built);
            break;
        }
        if (!compile->log)
            compile->log = g_strdup(failure);
        if (!overlay_extend(trial->overlay, failure))
            break;
    }
    return g_steal_pointer(&compile);
}
