#include "wizard/rules/describe.h"

#include "wizard/rules/verdict.h"

static void describe_gpu(const Gpu *gpu, Document *document)
{
    g_autoptr(GString) text = g_string_new(gpu->name ?: "unknown");
    if (gpu->memory_mib > 0)
        g_string_append_printf(text, ", %.3g GiB", (double)gpu->memory_mib / 1024);
    if (gpu->capability)
        g_string_append_printf(text, ", capability %s", gpu->capability);
    document_row(document, gpu->usable ? MARK_GOOD : MARK_BAD, CELLS("GPU", text->str));
}

static void describe_hardware(const Machine *machine, Document *document)
{
    const System *system = machine->system;
    g_autofree char *os = g_strdup_printf("%s%s, %s%s%s", system->name ?: "unknown",
                                          system->wsl ? " on WSL2" : "", system->cpu ?: "unknown",
                                          system->glibc ? ", glibc " : "", system->glibc ?: "");
    document_row(document, MARK_NONE, CELLS("System", os));
    FOR_EACH (const Gpu, gpu, machine->gpus)
        describe_gpu(gpu, document);
    if (machine->gpus->len == 0)
        document_row(document, MARK_NOTE, CELLS("GPU", "none from NVIDIA"));

    const Driver *driver = machine->driver;
    if (machine->gpus->len == 0 && !driver->version)
        return;
    g_autoptr(GString) text = g_string_new(driver->version ? driver->version
                                           : driver->works ? "installed"
                                                           : "none");
    if (driver->cuda_version)
        g_string_append_printf(text, ", runs programs built with up to CUDA %s",
                               driver->cuda_version);
    Mark trouble = machine->gpus->len > 0 ? MARK_BAD : MARK_NOTE;
    document_row(document, driver->works ? MARK_GOOD : trouble, CELLS("Driver", text->str));
}

static void describe_part(const Subject *subject, Part part, const char *title, const char *planned,
                          Document *document)
{
    if (planned) {
        g_autofree char *text = g_strdup_printf("%s, to be installed", planned);
        document_row(document, MARK_NOTE, CELLS(title, text));
        return;
    }
    const char *key = *part_slot((Choice *)subject->choice, part);
    g_autofree char *label = part_label(subject->machine, part, key);
    g_autofree char *path = path_abbreviate(key, subject->machine->system->home);
    g_auto(Verdict) verdict = verdict_on(subject, part);
    bool remark = verdict.mark != MARK_GOOD && *verdict.brief;
    g_autofree char *text = !label   ? g_strdup("none")
                            : remark ? g_strdup_printf("%s, %s: %s", label, path, verdict.brief)
                                     : g_strdup_printf("%s, %s", label, path);
    document_row(document, verdict.mark, CELLS(title, text));
}

static void describe_frameworks(const Python *python, Document *document)
{
    FOR_EACH (const Framework, framework, python->frameworks) {
        if (!framework->cuda || !framework->bundled)
            continue;
        g_autofree char *text =
            g_strdup_printf("includes its own CUDA %s libraries, but no compiler", framework->cuda);
        document_row(document, MARK_NONE, CELLS(framework->name ?: "unknown", text));
    }
}

void describe_subject(const Subject *subject, Document *document)
{
    describe_subject_with(subject, (const char *[PART_COUNT]){0}, document);
}

void describe_subject_with(const Subject *subject, const char *const *planned, Document *document)
{
    describe_hardware(subject->machine, document);
    describe_part(subject, PART_TOOLKIT, "Toolkit", planned[PART_TOOLKIT], document);
    describe_part(subject, PART_COMPILER, "Compiler", planned[PART_COMPILER], document);
    describe_part(subject, PART_PYTHON, "Python", planned[PART_PYTHON], document);
    const Python *python = subject_python(subject);
    if (python)
        describe_frameworks(python, document);
}

static void remark_if(Texts *remarks, bool holds, const char *remark)
{
    if (holds)
        texts_add(remarks, remark);
}

static void list_entry(const Machine *machine, Part part, const char *key, Texts *remarks,
                       const char *broken, const char *not_run, Document *document)
{
    if (broken)
        texts_addf(remarks, "broken: %s", broken);
    if (not_run)
        texts_addf(remarks, "not run: %s", not_run);
    g_autofree char *label = part_label(machine, part, key);
    g_autofree char *path = path_abbreviate(key, machine->system->home);
    g_autofree char *text = texts_join(remarks, ", ");
    document_row(document, broken ? MARK_BAD : MARK_NONE, CELLS(label, path, text));
}

static void list_python(const Machine *machine, const Python *python, Document *document)
{
    g_autoptr(Texts) remarks = texts_of(python->kind, NULL);
    remark_if(remarks, python->is_default, "default");
    remark_if(remarks, python->is_active, "active");
    remark_if(remarks, !python->broken && !python->include_dir, "no headers");
    remark_if(remarks, !python->broken && !python->pip, "no pip");
    remark_if(remarks, python->externally_managed, "externally managed");
    if (python->numpy)
        texts_addf(remarks, "NumPy %s", python->numpy);
    if (python->pycuda)
        texts_addf(remarks, "PyCUDA %s", python->pycuda);
    list_entry(machine, PART_PYTHON, python->path, remarks, python->broken, python->not_run,
               document);
}

static void list_compiler(const Machine *machine, const Compiler *compiler, Document *document)
{
    g_autoptr(Texts) remarks = texts_new();
    remark_if(remarks, compiler->is_default, "default");
    remark_if(remarks, compiler->is_cxx_env, "$CXX");
    remark_if(remarks, compiler->is_conda, "conda");
    list_entry(machine, PART_COMPILER, compiler->path, remarks, compiler->broken, compiler->not_run,
               document);
}

static void list_toolkit(const Machine *machine, const Toolkit *toolkit, Document *document)
{
    g_autoptr(Texts) remarks = texts_of(toolkit->layout, NULL);
    remark_if(remarks, toolkit->is_default, "default");
    if (toolkit->max_gcc)
        texts_addf(remarks, "gcc up to %d", toolkit->max_gcc);
    if (toolkit->archs->len > 0)
        texts_addf(remarks, "%s to %s", (char *)toolkit->archs->pdata[0],
                   (char *)toolkit->archs->pdata[toolkit->archs->len - 1]);
    FOR_EACH (const char, part, toolkit->missing)
        texts_addf(remarks, "no %s", part);
    list_entry(machine, PART_TOOLKIT, toolkit->root, remarks, toolkit->broken, toolkit->not_run,
               document);
}

static void list_heading(const char *title, const GPtrArray *entries, Document *document)
{
    document_heading(document, "%s", title);
    if (entries->len == 0)
        document_row(document, MARK_NONE, CELLS("none found"));
}

void describe_machine(const Machine *machine, Document *document)
{
    describe_hardware(machine, document);
    list_heading("CUDA toolkits", machine->toolkits, document);
    FOR_EACH (const Toolkit, toolkit, machine->toolkits)
        list_toolkit(machine, toolkit, document);
    list_heading("C++ compilers", machine->compilers, document);
    FOR_EACH (const Compiler, compiler, machine->compilers)
        list_compiler(machine, compiler, document);
    list_heading("Pythons", machine->pythons, document);
    FOR_EACH (const Python, python, machine->pythons)
        list_python(machine, python, document);
}
