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

typedef struct {
    const char *name; /* NULL if the machine has no such part */
    const char *version;
    const char *not_run;
} PartFacts;

static PartFacts part_facts(const Machine *machine, Part part, const char *key)
{
    const Python *python = part == PART_PYTHON ? machine_python(machine, key) : NULL;
    const Compiler *compiler = part == PART_COMPILER ? machine_compiler(machine, key) : NULL;
    const Toolkit *toolkit = part == PART_TOOLKIT ? machine_toolkit(machine, key) : NULL;
    if (python)
        return (PartFacts){"Python", python->version, python->not_run};
    if (compiler)
        return (PartFacts){compiler->family ?: "compiler", compiler->version, compiler->not_run};
    return toolkit ? (PartFacts){"CUDA", toolkit->version, toolkit->not_run} : (PartFacts){0};
}

char *part_label(const Machine *machine, Part part, const char *key)
{
    PartFacts facts = part_facts(machine, part, key);
    g_autofree char *version = version_shorten(facts.version, part == PART_PYTHON ? 3 : 2);
    return facts.name ? g_strjoin(" ", facts.name, version, NULL) : NULL;
}

bool part_is_examined(const Machine *machine, Part part, const char *key)
{
    PartFacts facts = part_facts(machine, part, key);
    return facts.name && !facts.not_run;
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
