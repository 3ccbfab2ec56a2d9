#include "detect/machine.h"

#include "detect/account.h"

RECORD_DEFINE(Machine, machine, FIELD_RECORD(Machine, system, system),
              FIELD_RECORD(Machine, shell, shell), FIELD_RECORD(Machine, driver, driver),
              FIELD_RECORD(Machine, nvcc, nvcc), FIELD_RECORDS(Machine, gpus, gpu),
              FIELD_RECORDS(Machine, pythons, python), FIELD_RECORDS(Machine, compilers, compiler),
              FIELD_RECORDS(Machine, toolkits, toolkit), FIELD(Machine, account_names));

typedef struct {
    const Host *host;
    Task *task;
    Machine *machine;
} Scan;

static void *try_driver(void *data)
{
    const Scan *scan = data;
    return driver_try(scan->host, scan->task);
}

static void *find_driver(void *data)
{
    const Scan *scan = data;
    return driver_find(scan->host, scan->machine->gpus, scan->task);
}

static void *find_compilers(void *data)
{
    const Scan *scan = data;
    return compilers_find(scan->host, scan->task);
}

static void *find_nvcc(void *data)
{
    const Scan *scan = data;
    return nvcc_find(scan->host, scan->task);
}

static void *find_toolkits(void *data)
{
    const Scan *scan = data;
    return toolkits_find(scan->host, scan->task);
}

/* Returns the toolkits in their wheels. */
static GPtrArray *find_pythons(const Scan *scan)
{
    Machine *machine = scan->machine;
    list_replace(&machine->pythons, pythons_find(scan->host, scan->task));
    g_autoptr(Texts) site_packages = texts_new();
    FOR_EACH (const Python, python, machine->pythons)
        if (python->site_packages)
            texts_add(site_packages, python->site_packages);
    return toolkits_find_wheels(scan->host, site_packages, scan->task);
}

Machine *machine_scan(const Host *host, MachineFunc meanwhile, void *data, Task *task)
{
    Machine *machine = record_new(&machine_type);
    Scan scan = {host, task, machine};
    GThread *compilers = g_thread_new("compilers", find_compilers, &scan);
    GThread *driver = g_thread_new("driver", find_driver, &scan);
    GThread *trial = g_thread_new("trial", try_driver, &scan);
    GThread *nvcc = g_thread_new("nvcc", find_nvcc, &scan);
    GThread *toolkits = g_thread_new("toolkits", find_toolkits, &scan);

    g_autoptr(GPtrArray) wheels = find_pythons(&scan);
    record_replace(&machine->system, system_find(host));
    list_replace(&machine->account_names, account_names(host));
    record_replace(&machine->shell, shell_find(host));
    list_replace(&machine->compilers, g_thread_join(compilers));
    list_replace(&machine->toolkits, g_thread_join(toolkits));
    toolkits_merge(machine->toolkits, wheels);
    record_replace(&machine->nvcc, g_thread_join(nvcc));
    record_replace(&machine->driver, g_thread_join(driver));

    if (meanwhile)
        meanwhile(machine, data);
    g_autoptr(CudaTrial) outcome = g_thread_join(trial);
    driver_merge(machine->driver, machine->gpus, outcome);
    return machine;
}

/* Puts `record` at `index`, or at the end. Returns the replaced record, which the caller frees. */
static void *swap_in(GPtrArray *records, void *record, guint index)
{
    if (index == records->len) {
        g_ptr_array_add(records, record);
        return NULL;
    }
    void *twin = records->pdata[index];
    records->pdata[index] = record;
    return twin;
}

const Python *machine_adopt_python(Machine *machine, const Host *host, const char *path, Task *task,
                                   GError **error)
{
    Python *python = python_inspect(host, path, task, error);
    if (!python)
        return NULL;
    guint index = 0;
    while (index < machine->pythons->len && !python_same(machine->pythons->pdata[index], python))
        index++;
    g_autoptr(Python) twin = swap_in(machine->pythons, python, index);
    if (twin)
        python_take_roles(python, twin);
    return python;
}

const Compiler *machine_adopt_compiler(Machine *machine, const Host *host, const char *path,
                                       Task *task, GError **error)
{
    Compiler *compiler = compiler_inspect(host, path, task, error);
    if (!compiler)
        return NULL;
    guint index = 0;
    while (index < machine->compilers->len &&
           !compiler_same(machine->compilers->pdata[index], compiler))
        index++;
    g_autoptr(Compiler) twin = swap_in(machine->compilers, compiler, index);
    if (twin) {
        compiler->is_default |= twin->is_default;
        compiler->is_cxx_env |= twin->is_cxx_env;
    }
    return compiler;
}

const Toolkit *machine_adopt_toolkit(Machine *machine, const Host *host, const char *path,
                                     Task *task, GError **error)
{
    Toolkit *toolkit = toolkit_inspect(host, path, task, error);
    if (!toolkit)
        return NULL;
    guint index = 0;
    while (index < machine->toolkits->len &&
           !toolkit_same(machine->toolkits->pdata[index], toolkit))
        index++;
    g_autoptr(Toolkit) twin = swap_in(machine->toolkits, toolkit, index);
    if (twin) {
        toolkit->is_default |= twin->is_default;
        toolkit->is_on_path |= twin->is_on_path;
        toolkit->is_named |= twin->is_named;
        toolkit->is_active |= twin->is_active;
    }
    return toolkit;
}

const Python *machine_python(const Machine *machine, const char *path)
{
    FOR_EACH (const Python, python, machine->pythons)
        if (path && text_equal(python->path, path))
            return python;
    return NULL;
}

const Compiler *machine_compiler(const Machine *machine, const char *path)
{
    FOR_EACH (const Compiler, compiler, machine->compilers)
        if (path && text_equal(compiler->path, path))
            return compiler;
    return NULL;
}

const Toolkit *machine_toolkit(const Machine *machine, const char *root)
{
    FOR_EACH (const Toolkit, toolkit, machine->toolkits)
        if (root && text_equal(toolkit->root, root))
            return toolkit;
    return NULL;
}

const Toolkit *machine_default_toolkit(const Machine *machine)
{
    FOR_EACH (const Toolkit, toolkit, machine->toolkits)
        if (toolkit->is_default)
            return toolkit;
    return NULL;
}
