#include "detect/python/reader.h"
#include "detect/sys/elf.h"
#include "detect/sys/process.h"
#include "detect/sys/scratch.h"

#include <string.h>

static Scratch *scratch_folder(void)
{
    g_auto(GStrv) env = g_get_environ();
    g_autoptr(Host) host = host_new(env);
    return scratch_new(host, NULL);
}

static void put(const char *dir, const char *name, const char *text)
{
    g_autofree char *path = path_join(dir, name);
    g_autofree char *parent = g_path_get_dirname(path);
    g_mkdir_with_parents(parent, 0700);
    g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static char *build_library(const char *dir)
{
    put(dir, "a.c",
        "void cuInit(); __attribute__((weak)) void cuWeak();"
        "const char *cuMine() { cuInit(); cuWeak(); return \"needle\"; }");
    g_autoptr(Process) cc = process_run(
        &(Command){.argv = ARGV("cc", "-shared", "-fPIC", "a.c", "-o", "a.so", "-Wl,--no-as-needed",
                                "-lm", "-Wl,--enable-new-dtags,-rpath,$ORIGIN/../lib:/opt/a:here"),
                   .cwd = dir,
                   .deadline = DEADLINE_COMPILE},
        NULL);
    g_assert_true(cc->ok);
    return path_join(dir, "a.so");
}

static void assert_texts(const Texts *texts, const char *expected)
{
    g_autofree char *joined = texts_join(texts, " ");
    g_assert_cmpstr(joined, ==, expected);
}

static void test_elf_is_read(void)
{
    g_autoptr(Scratch) scratch = scratch_folder();
    g_autofree char *path = build_library(scratch->path);
    g_autoptr(Elf) elf = elf_open(path);
    g_assert_true(texts_contain(elf->needed, "libm.so.6"));
    g_assert_false(elf->is_rpath);
    g_autofree char *lib = g_canonicalize_filename("../lib", scratch->path);
    g_autofree char *run_path = g_strconcat(lib, " /opt/a", NULL);
    assert_texts(elf->run_path, run_path);
    g_autoptr(Texts) wanted = elf_symbols(elf, "cu", false);
    assert_texts(wanted, "cuInit");
    g_autoptr(Texts) offered = elf_symbols(elf, "cu", true);
    assert_texts(offered, "cuMine");
    g_assert_true(elf_holds_text(elf, "needle"));
    g_assert_false(elf_holds_text(elf, "cuInit"));
    g_assert_null(elf_open(scratch->path));
}

/* The tables that matter lie in the first and the last few kilobytes. */
static void test_damaged_elf_is_survived(void)
{
    g_autoptr(Scratch) scratch = scratch_folder();
    g_autofree char *path = build_library(scratch->path);
    g_autofree char *sound = NULL;
    gsize size;
    g_assert_true(g_file_get_contents(path, &sound, &size, NULL));
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int opened = 0;
    for (int round = 0; round < 500; round++) {
        g_autofree char *bytes = g_memdup2(sound, size);
        for (int i = 0; i < 60; i++) {
            gsize at = g_rand_int_range(random, 0, 4000);
            bytes[i % 3 ? size - 1 - at : at] = (char)g_rand_int(random);
        }
        g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
        g_autoptr(Elf) elf = elf_open(path);
        if (!elf)
            continue;
        opened++;
        g_autoptr(Texts) symbols = elf_symbols(elf, "", round % 2);
        g_assert_nonnull(symbols);
        g_assert_cmpint(elf_newest_version(elf, "GLIBC_2."), >=, 0);
        g_assert_false(elf_holds_text(elf, "haystack"));
    }
    g_assert_cmpint(opened, >, 100);
}

static void test_libstdcxx_releases(void)
{
    static const int pairs[][2] = {{0, 0},   {19, 4},  {21, 5},  {24, 7},  {25, 8}, {29, 11},
                                   {30, 12}, {32, 13}, {33, 14}, {34, 15}, {35, 16}};
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++)
        g_assert_cmpint(libstdcxx_release(pairs[i][0]), ==, pairs[i][1]);
}

static void test_packages_keep_their_origins(void)
{
    g_autoptr(Scratch) scratch = scratch_folder();
    g_autoptr(Python) python = record_new(&python_type);
    python->kind = g_strdup("venv");
    python->prefix = path_join(scratch->path, "env");
    g_autofree char *site = path_join(python->prefix, "site");
    g_autofree char *base = path_join(scratch->path, "base");
    texts_add(python->site_dirs, site);
    texts_add(python->site_dirs, base);
    put(base, "shared-1.0.dist-info/METADATA", "");
    put(site, "Zope.Event-5.0.dist-info/METADATA", "");
    put(site, "twice-1.9.dist-info/METADATA", "");
    put(site, "twice-1.10.dist-info/METADATA", "");
    put(site, "old_style-0.3-py3.8.egg-info", "");
    put(site, "module.py", "");
    put(site, "~ip-24.0.dist-info/METADATA", "");
    put(site, "mine-0.1.dist-info/direct_url.json",
        "{\"url\": \"file:///src/my%20code\", \"dir_info\": {\"editable\": true}}");
    put(site, "cloned-2.dist-info/direct_url.json",
        "{\"url\": \"https://example.org/c\", \"vcs_info\": {\"vcs\": \"git\", \"commit_id\": "
        "\"ab\"}}");

    g_autoptr(GPtrArray) packages = python_packages(python);
    g_autoptr(Texts) seen = texts_new();
    FOR_EACH (const Package, package, packages)
        texts_addf(seen, "%s=%s(%s%s)", package->name, package->version, package->source ?: "",
                   package->editable ? ", editable" : "");
    assert_texts(seen, "cloned=2(git+https://example.org/c@ab) mine=0.1(/src/my code, editable) "
                       "old-style=0.3() twice=1.10() zope-event=5.0()");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/elf/read", test_elf_is_read);
    g_test_add_func("/elf/damaged", test_damaged_elf_is_survived);
    g_test_add_func("/python/libstdcxx", test_libstdcxx_releases);
    g_test_add_func("/python/packages", test_packages_keep_their_origins);
    return g_test_run();
}
