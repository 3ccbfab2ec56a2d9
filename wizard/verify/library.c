#include "wizard/verify/library.h"

#include "detect/sys/embedded.h"
#include "detect/sys/process.h"
#include "wizard/model/archs.h"
#include "wizard/output/exports.h"

static const char *const statuses[] = {"failed", "imported", "compiled", "passed"};

RECORD_DEFINE(LibraryCheck, library_check, FIELD(LibraryCheck, name),
              FIELD_ENUM(LibraryCheck, status, statuses), FIELD(LibraryCheck, python),
              FIELD(LibraryCheck, version), FIELD(LibraryCheck, cuda), FIELD(LibraryCheck, device),
              FIELD(LibraryCheck, log));

/* Returns the status that the check gets if the script succeeds. */
static CheckStatus add_arguments(Texts *argv, const CheckRequest *request)
{
    if (!request->import_only && request->machine->gpus->len > 0) {
        texts_add(argv, "kernel");
        return CHECK_PASSED;
    }
    texts_add(argv, request->import_only ? "import" : "cubin");
    if (!request->import_only)
        texts_addf(argv, "sm_%d", arch_number(request->choice->archs->pdata[0]));
    const char *stubs = machine_toolkit(request->machine, request->choice->cuda)->stub_dir;
    if (stubs)
        texts_addf(argv, "%s/libcuda.so", stubs);
    return request->import_only ? CHECK_IMPORTED : CHECK_COMPILED;
}

static Process *run_script(const Texts *argv, const CheckRequest *request, Task *task)
{
    g_auto(GStrv) words = texts_to_strv(argv);
    g_auto(GStrv) wrapped = exports_wrap(request->exports_dir, (const char *const *)words);
    g_auto(GStrv) env =
        g_environ_setenv(exports_clean_env(request->host), "PYCUDA_DISABLE_CACHE", "1", true);
    env = g_environ_setenv(env, "CUDA_CACHE_DISABLE", "1", true);
    /* "python -c" imports from the current folder first. */
    return process_run(&(Command){.argv = (const char *const *)wrapped,
                                  .env = env,
                                  .cwd = request->first_dir ?: "/",
                                  .deadline = DEADLINE_COMPILE,
                                  .merge_stderr = true},
                       task);
}

LibraryCheck *library_check(const Library *library, const CheckRequest *request, Task *task)
{
    task_progress(task, -1, "Testing %s", library->title);
    g_autoptr(Texts) argv =
        texts_of(request->python, "-B", "-c", embedded_text(library->check), NULL);
    CheckStatus on_success = add_arguments(argv, request);
    g_autoptr(Process) process = run_script(argv, request, task);
    task_log(task, process->out);

    g_autofree char *line = text_capture(process->out, "^cudawiz-check (.*)$");
    g_autoptr(json_t) shown = process->ok && line ? json_loads(line, 0, NULL) : NULL;
    LibraryCheck *check = shown ? record_from_json(&library_check_type, shown, NULL) : NULL;
    if (check) {
        check->status = on_success;
    } else {
        g_autofree char *end = process_describe_end(process);
        check = record_new(&library_check_type);
        check->log = process->end == PROCESS_EXITED && *process->out
                         ? g_strdup(process->out)
                         : g_strdup_printf("%sPython %s.\n", process->out, end);
    }
    text_set(&check->name, library->name);
    text_set(&check->python, request->python);
    return check;
}

void library_check_describe(const LibraryCheck *check, const Host *host, Document *document)
{
    const Library *library = library_find(check->name);
    g_autofree char *python = host_abbreviate(host, check->python);
    if (check->status == CHECK_PASSED)
        document_text(document, MARK_GOOD, "%s %s works: %s.", library->title, check->version,
                      library->checked);
    else if (check->status == CHECK_COMPILED)
        document_text(document, MARK_NOTE,
                      "%s %s imports and compiles a kernel. There is no GPU to run it on.",
                      library->title, check->version);
    else if (check->status == CHECK_FAILED)
        document_text(document, MARK_BAD, "%s does not work in %s.", library->title, python);
}
