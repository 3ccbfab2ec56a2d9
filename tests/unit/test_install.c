#include "detect/sys/scratch.h"
#include "wizard/install/pip.h"
#include "wizard/install/unfinished.h"
#include "wizard/model/packages.h"

#include <sys/wait.h>
#include <unistd.h>

static void requirements_are_never_options_files_or_addresses(void)
{
    const char *const *good = STRINGS("numpy", "scikit-learn>=1.4,<2", "jax[cuda13, cpu] == 0.7.*",
                                      "torch==2.8.0+cu128", "zope.interface~=7.0");
    const char *const *bad =
        STRINGS("", "-r", "--pre", "-e.", ".", "../x", "/tmp/x", "x.whl", "x.TAR.GZ[a]", "x --pre",
                "x @ file:///x", "git+ssh://x", "x\n--pre", "x\n", "x; os_name", "x==", "zo\xeb");
    for (; *good; good++)
        g_assert_true(requirement_check(*good, NULL));
    for (; *bad; bad++)
        g_assert_false(requirement_check(*bad, NULL));
}

static void local_sources_replace_the_public_ones(void)
{
    g_autoptr(Texts) packages = texts_of("a", NULL);
    Pip pip = {.python = "python", .wheelhouse = "/media/usb/my wheels"};
    g_autoptr(Texts) argv = pip_command(&pip, NULL, packages);
    g_autofree char *line = texts_command_line(argv);
    g_assert_true(g_str_has_suffix(line, "--no-index '--find-links=/media/usb/my wheels' -- a"));
}

typedef enum { KEPT, DROPPED, KILLED } Ending;

static void make(const char *path, Ending ending)
{
    g_autoptr(Unfinished) folder = unfinished_begin(path, NULL);
    g_assert_nonnull(folder);
    g_assert_null(unfinished_begin(path, NULL));
    g_assert_true(g_file_set_contents(path, "new", -1, NULL));
    if (ending == KEPT)
        unfinished_keep(folder);
    if (ending == KILLED)
        _exit(0);
}

static void only_a_finished_folder_stays(const void *data)
{
    Ending ending = GPOINTER_TO_INT(data);
    g_autofree char *dir = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = path_join(dir, "env");
    pid_t child = ending == KILLED ? fork() : 0;
    if (child == 0) {
        make(path, ending);
    } else {
        waitpid(child, NULL, 0);
        unfinished_recover(dir);
    }
    if (ending == KEPT) /* what exists is never replaced */
        g_assert_null(unfinished_begin(path, NULL));
    g_assert_cmpint(path_exists(path), ==, ending == KEPT);
    g_autoptr(Texts) hidden = dir_glob(dir, ".[!.]*");
    g_assert_cmpuint(hidden->len, ==, 0);
    tree_remove(dir);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/install/requirements", requirements_are_never_options_files_or_addresses);
    g_test_add_func("/install/local-sources", local_sources_replace_the_public_ones);
    const char *const names[] = {"/install/kept", "/install/dropped", "/install/killed"};
    for (Ending ending = KEPT; ending <= KILLED; ending++)
        g_test_add_data_func(names[ending], GINT_TO_POINTER(ending), only_a_finished_folder_stays);
    return g_test_run();
}
