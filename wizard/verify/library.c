#include "wizard/verify/library.h"

#include "detect/sys/embedded.h"
#include "detect/sys/process.h"
#include "wizard/model/archs.h"
#include "wizard/output/exports.h"

RECORD_DEFINE(LibraryCheck, library_check, FIELD(LibraryCheck, status), FIELD(LibraryCheck, python),
              FIELD(LibraryCheck, version), FIELD(LibraryCheck, cuda), FIELD(LibraryCheck, device),
              FIELD(LibraryCheck, log));

static void add_cubin_arch(Texts *argv, const Choice *choice)
{
    texts_addf(argv, "sm_%d", arch_number(choice->archs->pdata[0]));
}

/* Returns the status that a success earns. */
static const char *add_arguments(Texts *argv, const Machine *machine, const Choice *choice,
                                 ProofDepth depth)
{
    if (depth == PROVE_ALL && machine->gpus->len > 0) {
        texts_add(argv, "kernel");
        return "passed";
    }
    texts_add(argv, depth == PROVE_ALL ? "cubin" : "import");
    if (depth == PROVE_ALL)
        add_cubin_arch(argv, choice);
    const char *stubs = machine_toolkit(machine, choice->cuda)->stub_dir;
    if (stubs)
        texts_addf(argv, "%s/libcuda.so", stubs);
    return depth == PROVE_ALL ? "compiled" : "imported";
}

static Process *run_script(const Host *host, Texts *argv, const char *exports_dir, Task *task)
{
    g_auto(GStrv) words = texts_to_strv(argv);
    g_auto(GStrv) wrapped = exports_wrap(exports_dir, (const char *const *)words);
    g_auto(GStrv) env =
        g_environ_setenv(exports_clean_env(host), "PYCUDA_DISABLE_CACHE", "1", true);
    env = g_environ_setenv(env, "CUDA_CACHE_DISABLE", "1", true);
    return process_run(&(Command){.argv = (const char *const *)wrapped,
                                  .env = env,
                                  .cwd = "/",
                                  .deadline = DEADLINE_COMPILE,
                                  .merge_stderr = true},
                       task);
}

LibraryCheck *pycuda_prove(const Host *host, const Machine *machine, const Choice *choice,
                           const char *exports_dir, ProofDepth depth, Task *task)
{
    task_progress(task, -1, "Trying PyCUDA from Python");
    g_autoptr(Texts) argv =
        texts_of(choice->python, "-B", "-c", embedded_text("templates/install/prove.py"), NULL);
    const char *earned = add_arguments(argv, machine, choice, depth);
    g_autoptr(Process) process = run_script(host, argv, exports_dir, task);
    task_log(task, process->out);

    g_autofree char *line = text_capture(process->out, "^cudawiz-proof (.*)$");
    g_autoptr(json_t) shown = process->ok && line ? json_loads(line, 0, NULL) : NULL;
    LibraryCheck *check = shown ? record_from_json(&library_check_type, shown, NULL) : NULL;
    if (!check) {
        g_autofree char *end = process_describe_end(process);
        check = record_new(&library_check_type);
        check->log = process->end == PROCESS_EXITED && *process->out
                         ? g_strdup(process->out)
                         : g_strdup_printf("%sPython %s.\n", process->out, end);
    }
    text_set(&check->status, check->log ? "failed" : earned);
    text_set(&check->python, choice->python);
    return check;
}

bool library_check_failed(const LibraryCheck *check)
{
    return text_equal(check->status, "failed");
}

void library_check_describe(const LibraryCheck *check, const Host *host, Document *document)
{
    g_autofree char *python = host_abbreviate(host, check->python);
    if (text_equal(check->status, "passed"))
        document_text(document, MARK_GOOD,
                      "PyCUDA %s works: a kernel and a gpuarray sum gave the right numbers.",
                      check->version);
    else if (text_equal(check->status, "compiled"))
        document_text(document, MARK_NOTE,
                      "PyCUDA %s imports and compiles a kernel. With no GPU, that is all that was "
                      "shown.",
                      check->version);
    else if (library_check_failed(check))
        document_text(document, MARK_BAD, "PyCUDA does not work in %s.", python);
}
