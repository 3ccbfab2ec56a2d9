#include "wizard/session/saved_setup.h"

#include "wizard/model/archs.h"
#include "wizard/output/links.h"
#include "wizard/output/root.h"

bool choice_find_part(Choice *choice, Part part, Machine *machine, const Host *host, Task *task,
                      GError **error)
{
    char **key = part_slot(choice, part);
    if (!*key || part_is_examined(machine, part, *key))
        return true;
    const char *found = part_adopt(machine, host, part, *key, task, error);
    if (found)
        text_set(key, found);
    return found;
}

static void expect_file(const Places *places, const char *name, Texts *faults)
{
    g_autofree char *path = path_join(places->config, name);
    if (!path_exists(path))
        texts_addf(faults, "%s is missing", path);
}

/* Another release of cudawiz may have written the launcher, so its text is only searched for the
 * `expected` words. A path with a quote is escaped there, so it is skipped. */
static void inspect_launcher(const char *path, const Texts *expected, Texts *faults)
{
    g_autofree char *script = file_read(path);
    if (!script || !g_file_test(path, G_FILE_TEST_IS_EXECUTABLE)) {
        texts_addf(faults, "%s is missing or cannot be run", path);
        return;
    }
    FOR_EACH (const char, word, expected)
        if (!strchr(word, '\'') && !strstr(script, word))
            texts_addf(faults, "%s does not use %s, but setup.yaml says that it should", path,
                       word);
}

/* A set-up from an earlier release has no list, and needs none. */
static void inspect_root(const Places *places, Texts *faults)
{
    g_autofree char *path = path_join(places->config, ROOT_LIST);
    g_autofree char *list = file_read(path);
    if (!links_exist(path, list))
        texts_addf(faults, "a link that %s lists is missing", path);
}

SavedSetup *saved_setup_inspect(const Places *places, const Machine *machine, const Choice *choice)
{
    SavedSetup *saved = record_new(&saved_setup_type);
    text_set(&saved->name, places->name);
    static const char *const always[] = {"env.sh", "env.fish", "env.csh", "siteconf.py"};
    for (gsize i = 0; i < G_N_ELEMENTS(always); i++)
        expect_file(places, always[i], saved->file_faults);
    if (choice->overlay->len > 0)
        expect_file(places, "overlay/bits/mathcalls.h", saved->file_faults);

    inspect_root(places, saved->file_faults);

    const Toolkit *toolkit = machine_toolkit(machine, choice->cuda);
    g_autoptr(Texts) expected = texts_new();
    if (toolkit && toolkit->nvcc)
        texts_add(expected, toolkit->nvcc);
    if (choice->cxx)
        texts_add(expected, choice->cxx);
    FOR_EACH (const char, arch, choice->archs)
        if (!arch_is_ptx(arch))
            texts_add(expected, arch);
    g_autofree char *launcher = path_join(places->config, "bin/nvcc");
    inspect_launcher(launcher, expected, saved->file_faults);
    return saved;
}
