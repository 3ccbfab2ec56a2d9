/* Changes, transactions and undo on real files, with a fault at every step in turn. */
#include "detect/sys/error.h"
#include "detect/sys/scratch.h"
#include "wizard/output/block.h"
#include "wizard/output/disk.h"
#include "wizard/output/transaction.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SEED = 6, ROUNDS = 60, NEVER = -1 };

/* The calls that change the disk are counted here, in place of the C library's. */
static int steps_to_fault = NEVER;
static bool fault_kills;

static bool strikes(void)
{
    if (steps_to_fault == NEVER || steps_to_fault-- > 0)
        return false;
    if (fault_kills)
        raise(SIGKILL);
    errno = ENOSPC;
    return true;
}

int mkdir(const char *path, mode_t mode)
{
    return strikes() ? -1 : mkdirat(AT_FDCWD, path, mode);
}

int rename(const char *from, const char *to)
{
    return strikes() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int unlink(const char *path)
{
    return fault_kills && strikes() ? -1 : unlinkat(AT_FDCWD, path, 0);
}

ssize_t write(int fd, const void *bytes, size_t count)
{
    return strikes() ? -1 : syscall(SYS_write, fd, bytes, count);
}

/* Nothing here outlives a power cut, and real ones would take most of the time. */
int fsync(int fd G_GNUC_UNUSED)
{
    return strikes() ? -1 : 0;
}

typedef struct {
    Scratch *scratch;
    Places *places;
} Home;

static void home_open(Home *home, const void *unused G_GNUC_UNUSED)
{
    g_auto(GStrv) env = g_get_environ();
    g_autoptr(Host) host = host_new(env);
    home->scratch = scratch_new(host, NULL);
    home->places = record_new(&places_type);
    home->places->home = path_join(home->scratch->path, "home");
    home->places->state = path_join(home->scratch->path, "state");
    g_assert_cmpint(mkdir(home->places->home, 0700), ==, 0);
    g_assert_cmpint(chdir(home->places->home), ==, 0);
}

static void home_close(Home *home, const void *unused G_GNUC_UNUSED)
{
    g_assert_cmpint(chdir("/"), ==, 0);
    record_free(home->places);
    scratch_free(home->scratch);
}

static void put(const char *name, const char *text, mode_t mode)
{
    g_assert_true(disk_write(name, text, NULL));
    g_assert_cmpint(chmod(name, mode), ==, 0);
}

static void assert_holds(const char *name, const char *expected)
{
    g_autofree char *text = file_read(name);
    g_assert_cmpstr(text, ==, expected);
}

static void describe_tree(GString *out, const char *dir)
{
    g_autoptr(Texts) paths = dir_glob(dir, "*");
    g_autoptr(Texts) hidden = dir_glob(dir, ".*[!.]");
    texts_add_all(paths, hidden);
    FOR_EACH (const char, path, paths) {
        struct stat status;
        lstat(path, &status);
        g_autofree char *text = g_file_read_link(path, NULL) ?: file_read(path);
        g_string_append_printf(out, "%s %o [%s]\n", path, status.st_mode, text ?: "");
        if (S_ISDIR(status.st_mode))
            describe_tree(out, path);
    }
}

static char *snapshot(void)
{
    GString *out = g_string_new(NULL);
    describe_tree(out, ".");
    return g_string_free(out, FALSE);
}

static void assert_snapshot(const char *expected)
{
    g_autofree char *now = snapshot();
    g_assert_cmpstr(now, ==, expected);
}

static void add_file(GPtrArray *changes, const char *name, const char *text)
{
    g_autofree char *path = g_canonicalize_filename(name, NULL);
    g_assert_true(changes_add_file(changes, path, "", NULL, text, 0755, NULL));
}

static void add_block(GPtrArray *changes, const char *name, const char *block, const char *body)
{
    g_autofree char *path = g_canonicalize_filename(name, NULL);
    g_assert_true(changes_add_block(changes, path, "", NULL, block, body, NULL));
}

static bool undo(const Home *home, bool all)
{
    g_autoptr(GPtrArray) entries = journal_read(home->places, all, false, NULL);
    g_autoptr(GPtrArray) changes = changes_new();
    g_autoptr(Texts) kept = texts_new();
    FOR_EACH (const JournalEntry, entry, entries)
        FOR_EACH (const Change, change, entry->changes)
            g_assert_true(changes_take_back(changes, change, kept, NULL));
    g_assert_cmpuint(kept->len, ==, 0);
    return transaction_undo(home->places, changes, entries, NULL);
}

static void make_users_files(void)
{
    put("dotfiles/rc", "mine", 0640);
    g_assert_cmpint(symlink("dotfiles/rc", ".rc"), ==, 0);
    put("obsolete", "old\n", 0700);
}

static bool commit_all_kinds(const Home *home)
{
    g_autoptr(GPtrArray) changes = changes_new();
    add_file(changes, "new/bin/launcher", "text\n");
    add_block(changes, ".rc", "ours", "line\n");
    add_file(changes, "obsolete", NULL);
    return transaction_commit(home->places, changes, "test", NULL);
}

static bool undo_last(const Home *home)
{
    return undo(home, false);
}

/* Returns whether it was killed. */
static bool killed_at(int step, bool (*work)(const Home *home), const Home *home)
{
    pid_t child = fork();
    if (child == 0) {
        steps_to_fault = step;
        fault_kills = true;
        _exit(!work(home));
    }
    int status;
    waitpid(child, &status, 0);
    g_assert_true(status == 0 || WTERMSIG(status) == SIGKILL);
    return status != 0;
}

static bool recover(const Home *home)
{
    return transaction_recover(home->places, NULL);
}

static void test_killed_at_every_step(Home *home, const void *unused G_GNUC_UNUSED)
{
    make_users_files();
    g_autofree char *before = snapshot();
    g_assert_true(commit_all_kinds(home));
    g_autofree char *after = snapshot();
    g_assert_true(undo_last(home));

    int step = 0;
    for (bool killed = true; killed; step++) {
        killed = killed_at(step, commit_all_kinds, home);
        /* Recovery may be killed too. */
        for (int again = 0; killed_at(again, recover, home); again += 3)
            continue;
        g_autofree char *now = snapshot();
        g_assert_true(text_equal(now, before) || text_equal(now, after));
        g_assert_true(undo_last(home));
        assert_snapshot(before);
    }
    g_assert_cmpint(step, >, 12);

    step = 0;
    for (bool killed = true; killed; step++) {
        g_assert_true(commit_all_kinds(home));
        killed = killed_at(step, undo_last, home);
        g_assert_true(recover(home) && undo_last(home));
        assert_snapshot(before);
    }
    g_assert_cmpint(step, >, 10);
}

static void test_disk_full_at_every_step(Home *home, const void *unused G_GNUC_UNUSED)
{
    make_users_files();
    g_autofree char *before = snapshot();
    int step = 0;
    for (steps_to_fault = step; !commit_all_kinds(home); steps_to_fault = ++step) {
        assert_snapshot(before);
        g_assert_false(path_exists(home->places->state));
    }
    g_assert_cmpint(steps_to_fault, ==, 0);
    steps_to_fault = NEVER;
    g_assert_cmpint(step, >, 10);
}

static char *random_text(GRand *random)
{
    static const char *const pieces[] = {"\n",   "\r\n",         "a", "# ",
                                         "\xff", "\xef\xbb\xbf", "é", "\\"};
    GString *text = g_string_new(NULL);
    for (int n = g_rand_int_range(random, 0, 8); n > 0; n--)
        g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
    return g_string_free(text, FALSE);
}

static void add_random_change(GPtrArray *changes, GRand *random)
{
    g_autofree char *text = g_rand_int_range(random, 0, 4) ? random_text(random) : NULL;
    g_autofree char *body = text ? g_strconcat(text, ".\n", NULL) : NULL;
    bool first = g_rand_boolean(random);
    if (g_rand_boolean(random))
        add_file(changes, first ? "own" : "a/b/own", text);
    else
        add_block(changes, first ? "link" : "shared", g_rand_boolean(random) ? "x" : "y", body);
}

static void test_apply_then_undo(Home *home, const void *unused G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_assert_cmpint(symlink("shared", "link"), ==, 0);
    for (int round = 0; round < ROUNDS; round++) {
        g_autofree char *users = random_text(random);
        unlink("shared");
        if (round % 4)
            put("shared", users, 0600 | (mode_t)g_rand_int_range(random, 0, 0100));
        g_autoptr(Texts) states = texts_new();
        while (states->len < 3) {
            g_autoptr(GPtrArray) changes = changes_new();
            for (int n = 0; n < 3; n++)
                add_random_change(changes, random);
            if (changes_pending(changes))
                g_ptr_array_add(states, snapshot());
            g_assert_true(transaction_commit(home->places, changes, "test", NULL));
        }
        g_assert_true(undo(home, false));
        assert_snapshot(states->pdata[2]);
        g_assert_true(undo(home, true));
        assert_snapshot(states->pdata[0]);
        g_assert_false(path_exists(home->places->state));
    }
}

static void test_edit_during_preview(Home *home, const void *unused G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) changes = changes_new();
    add_file(changes, "own", "text\n");
    add_block(changes, "rc", "ours", "line\n");
    put("rc", "typed meanwhile\n", 0644);
    g_autofree char *before = snapshot();
    g_autoptr(GError) error = NULL;
    g_assert_false(transaction_commit(home->places, changes, "test", &error));
    g_assert_nonnull(strstr(error->message, "/rc, so nothing was written"));
    assert_snapshot(before);
}

static void test_comment_out(Home *home, const void *unused G_GNUC_UNUSED)
{
    put("rc",
        "\xef\xbb\xbf"
        "export  A=1; # old\r\n\texport B=12\r\n",
        0644);
    g_autofree char *path = g_canonicalize_filename("rc", NULL);
    g_autoptr(GPtrArray) changes = changes_new();
    g_assert_false(changes_comment_out(changes, path, 2, "export B=1", NULL));
    g_assert_false(changes_comment_out(changes, path, 9, "export B=12", NULL));
    g_assert_true(changes_comment_out(changes, path, 2, "export B=12", NULL));
    g_assert_true(changes_comment_out(changes, path, 1, "export A=1", NULL));
    add_block(changes, "rc", "ours", "line\n");
    g_assert_true(transaction_commit(home->places, changes, "test", NULL));
    assert_holds("rc", "\xef\xbb\xbf# Switched off by cudawiz: export  A=1; # old\r\n"
                       "\t# Switched off by cudawiz: export B=12\r\n"
                       "# >>> ours >>>\r\nline\r\n# <<< ours <<<\r\n");

    g_autofree char *written = file_read("rc");
    g_autofree char *edited = g_strconcat("top\r\n", written + 3, "end", NULL);
    put("rc", edited, 0644);
    g_assert_true(undo_last(home));
    assert_holds("rc", "top\r\nexport  A=1; # old\r\n\texport B=12\r\nend");
}

static void test_block_stays_where_it_is(void)
{
    g_autofree char *text = block_set("a\n# >>> x >>>\n1\n# <<< x <<<\nb\n"
                                      "# >>> x >>>\n2\n# <<< x <<<\n",
                                      "x", "3\n");
    g_assert_cmpstr(text, ==, "a\n# >>> x >>>\n3\n# <<< x <<<\nb\n");
    g_assert_null(block_set("# <<< x <<<\n", "x", "3\n"));
}

static void test_another_users_file(Home *home G_GNUC_UNUSED, const void *unused G_GNUC_UNUSED)
{
    if (geteuid() != 0) {
        g_test_skip("only root can give files away");
        return;
    }
    /* The folders above the test's own may be closed to that user. */
    char path[] = "/tmp/cudawiz-test-XXXXXX";
    close(g_mkstemp(path));
    chmod(path, 0666);
    g_autoptr(GError) error = NULL;
    g_assert_cmpint(seteuid(1234), ==, 0);
    bool writable = disk_check_writable(path, &error);
    g_assert_cmpint(seteuid(0), ==, 0);
    unlink(path);
    g_assert_false(writable);
    g_assert_nonnull(strstr(error->message, "another user"));
}

static void test_plain_write_skips_the_same_text(Home *home G_GNUC_UNUSED,
                                                 const void *unused G_GNUC_UNUSED)
{
    put("a/record", "one", 0600);
    g_assert_cmpint(link("a/record", "witness"), ==, 0);
    g_assert_true(disk_write("a/record", "one", NULL));
    g_assert_true(path_same_file("a/record", "witness"));
    g_assert_true(disk_write("a/record", "two", NULL));
    assert_holds("a/record", "two");
    assert_holds("witness", "one");
    g_assert_false(disk_write("a", "text", NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
#define ADD(name, test) g_test_add("/transaction/" name, Home, NULL, home_open, test, home_close)
    ADD("killed", test_killed_at_every_step);
    ADD("disk-full", test_disk_full_at_every_step);
    ADD("apply-then-undo", test_apply_then_undo);
    ADD("edit-during-preview", test_edit_during_preview);
    ADD("comment-out", test_comment_out);
    ADD("another-user", test_another_users_file);
    ADD("plain-write", test_plain_write_skips_the_same_text);
    g_test_add_func("/transaction/block", test_block_stays_where_it_is);
    return g_test_run();
}
