/* `sample --keep`: the sample's sources, and a first kernel to learn from. */
#include "detect/sys/embedded.h"
#include "detect/sys/error.h"
#include "wizard/verify/sample.h"

#include <string.h>

static bool keep_file(const char *path, const char *purpose, const char *text, GPtrArray *changes,
                      GError **error)
{
    g_autofree char *present = file_read(path);
    bool taken = path_exists(path) || g_file_test(path, G_FILE_TEST_IS_SYMLINK);
    if (taken && !text_equal(present, text))
        return fail(error, ERROR_INPUT,
                    "%s exists and is not the sample's file. Name a new or empty folder.", path);
    return changes_add_file(changes, path, purpose, NULL, text, 0644, error);
}

bool sample_keep(const char *dir, GPtrArray *changes, GError **error)
{
    static const struct {
        const char *templates;
        const char *folder;
        const char *purpose;
    } parts[] = {{"templates/sample/", "", "the sample"},
                 {"templates/first-kernel/", FIRST_KERNEL_DIR, "a first kernel"}};
    if (path_exists(dir) && !path_is_dir(dir))
        return fail(error, ERROR_INPUT, "%s is not a folder. Name a new or empty folder.", dir);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        for (const EmbeddedFile *file = embedded_files; file->name; file++) {
            if (!g_str_has_prefix(file->name, parts[i].templates))
                continue;
            g_autofree char *path =
                path_join(dir, parts[i].folder, file->name + strlen(parts[i].templates));
            if (!keep_file(path, parts[i].purpose, file->text, changes, error))
                return false;
        }
    return true;
}
