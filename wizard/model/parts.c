#include "wizard/model/parts.h"

#include "detect/sys/version.h"

#include <string.h>

const PartNames parts[PART_COUNT] = {
    [PART_PYTHON] = {"Python", "--python"},
    [PART_COMPILER] = {"Compiler", "--cxx"},
    [PART_TOOLKIT] = {"CUDA", "--cuda"},
};

char **part_slot(Choice *choice, Part part)
{
    return part == PART_PYTHON     ? &choice->python
           : part == PART_COMPILER ? &choice->cxx
                                   : &choice->cuda;
}

Texts *part_keys(const Machine *machine, Part part)
{
    Texts *keys = texts_new();
    if (part == PART_PYTHON)
        FOR_EACH (const Python, python, machine->pythons)
            texts_add(keys, python->path);
    if (part == PART_COMPILER)
        FOR_EACH (const Compiler, compiler, machine->compilers)
            texts_add(keys, compiler->path);
    if (part == PART_TOOLKIT)
        FOR_EACH (const Toolkit, toolkit, machine->toolkits)
            texts_add(keys, toolkit->root);
    return keys;
}

static char *label(const char *name, const char *version, int numbers)
{
    g_autofree char *shortened = version_shorten(version, numbers);
    return g_strjoin(" ", name, shortened, NULL);
}

char *part_label(const Machine *machine, Part part, const char *key)
{
    if (part == PART_PYTHON) {
        const Python *python = machine_python(machine, key);
        return python ? label("Python", python->version, 3) : NULL;
    }
    if (part == PART_COMPILER) {
        const Compiler *compiler = machine_compiler(machine, key);
        return compiler
                   ? label(compiler->family ? compiler->family : "compiler", compiler->version, 2)
                   : NULL;
    }
    const Toolkit *toolkit = machine_toolkit(machine, key);
    return toolkit ? label("CUDA", toolkit->version, 2) : NULL;
}

bool part_is_examined(const Machine *machine, Part part, const char *key)
{
    if (part == PART_PYTHON) {
        const Python *python = machine_python(machine, key);
        return python && !python->not_run;
    }
    if (part == PART_COMPILER) {
        const Compiler *compiler = machine_compiler(machine, key);
        return compiler && !compiler->not_run;
    }
    const Toolkit *toolkit = machine_toolkit(machine, key);
    return toolkit && !toolkit->not_run;
}

char *part_expand(const Host *host, Part part, const char *typed)
{
    bool is_name = part != PART_TOOLKIT && !strchr(typed, '/');
    char *found = is_name ? host_which(host, typed) : NULL;
    return found ? found : host_expand(host, typed);
}

const char *part_adopt(Machine *machine, const Host *host, Part part, const char *path, Task *task,
                       GError **error)
{
    if (part == PART_PYTHON) {
        const Python *python = machine_adopt_python(machine, host, path, task, error);
        return python ? python->path : NULL;
    }
    if (part == PART_COMPILER) {
        const Compiler *compiler = machine_adopt_compiler(machine, host, path, task, error);
        return compiler ? compiler->path : NULL;
    }
    const Toolkit *toolkit = machine_adopt_toolkit(machine, host, path, task, error);
    return toolkit ? toolkit->root : NULL;
}
