#include "wizard/install/installer.h"

#include "wizard/install/unfinished.h"

#include <errno.h>
#include <unistd.h>

char *installer_prefix(const Places *places, const char *name, int number)
{
    g_autofree char *numbered = g_strdup_printf("%s-%d", name, number);
    return path_join(places->data, "envs", number > 1 ? numbered : name);
}

bool installer_prefix_is_taken(const char *prefix)
{
    return (path_exists(prefix) || g_file_test(prefix, G_FILE_TEST_IS_SYMLINK)) &&
           !path_is_unfinished(prefix);
}

void installer_recover(const Places *places)
{
    g_autofree char *dir = path_join(places->data, "envs");
    unfinished_recover(dir);
}

bool installer_link(const char *target, const char *path, GError **error)
{
    return symlink(target, path) == 0 || errno == EEXIST ||
           fail(error, ERROR_FAILED, "%s cannot be made: %s.", path, g_strerror(errno));
}
