#include "wizard/verify/sample_readout.h"
#include "wizard/verify/test_compile.h"

#include <math.h>

static void test_foreign_lines_are_skipped(void)
{
    g_autoptr(GKeyFile) readout = readout_parse("libfoo: loaded \xff\n[CUDA]\ngpus=1\n[warning]\n"
                                                "[GPU 0]\nname=A=B\n=\nread=12.5\npassed=yes\n");
    g_assert_cmpint(readout_gpu_count(readout), ==, 1);
    g_autoptr(Device) device = readout_device(readout, 0);
    g_assert_cmpstr(device->name, ==, "A=B");
    g_assert_cmpfloat(device->bandwidth_gbs->read, ==, 12.5);
    g_assert_true(device->passed);
}

static void test_cut_short_has_not_passed(void)
{
    g_autoptr(GKeyFile) readout = readout_parse("[CUDA]\ngpus=2\n[GPU 0]\nread=12.5\npassed=y");
    g_autoptr(Device) device = readout_device(readout, 0);
    g_assert_false(device->passed);
    g_assert_true(isnan(device->bandwidth_gbs->copy));
    g_assert_null(readout_device(readout, 1));
}

static void test_impossible_numbers_are_unknown(void)
{
    g_autoptr(GKeyFile) readout =
        readout_parse("gpus=-3\n[GPU 0]\ncores=1e99\nread=inf\ncopy=-1\ntriad=nan\n");
    g_assert_cmpint(readout_gpu_count(readout), ==, 0);
    g_autoptr(Device) device = readout_device(readout, 0);
    g_assert_cmpint(device->cores, ==, 0);
    const Bandwidth *gbs = device->bandwidth_gbs;
    g_assert_true(isnan(gbs->read) && isnan(gbs->copy) && isnan(gbs->triad));
}

#define CLASH(file, name)                                                                       \
    "/usr/include/bits/" file "(79): error: exception specification is incompatible with that " \
    "of previous function \"" name "\" (declared at line 5554 of crt/math_functions.h)\n"

static void test_overlay_takes_only_glibcs_clashes(void)
{
    static const char log[] = CLASH("mathcalls.h", "cospi") CLASH("mathcalls.h", "cospi")
        CLASH("stdlib.h", "abs") CLASH("mathcalls.h", "a(b") CLASH("mathcalls.h", "rsqrtf");
    g_autoptr(Texts) overlay = texts_new();
    g_assert_true(overlay_extend(overlay, log));
    g_autofree char *names = texts_join(overlay, " ");
    g_assert_cmpstr(names, ==, "cospi rsqrtf");
    g_assert_false(overlay_extend(overlay, log));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/readout/foreign-lines", test_foreign_lines_are_skipped);
    g_test_add_func("/readout/cut-short", test_cut_short_has_not_passed);
    g_test_add_func("/readout/impossible-numbers", test_impossible_numbers_are_unknown);
    g_test_add_func("/overlay/only-clashes", test_overlay_takes_only_glibcs_clashes);
    return g_test_run();
}
