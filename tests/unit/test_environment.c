/* Start-up files as people write them: the finding for each, and which lines are stale. */
#include "detect/sys/scratch.h"
#include "wizard/rules/stale.h"

typedef struct {
    const char *file;
    const char *text;      /* @ is the fixture tree, which holds a toolkit in @/cuda */
    const char *code;      /* of the primary finding; NULL for a healthy file */
    const char *says;      /* in its message */
    const char *removable; /* the numbers of the stale lines */
} Case;

#define STALE "setting-stale"
#define MALFORMED "setting-malformed"
#define MISSPELLED "variable-misspelled"
#define FISH ".config/fish/config.fish"

// clang-format off
static const Case cases[] = {
    {".bashrc", "export PATH=@/cuda/bin${PATH:+:${PATH}}", NULL, NULL, ""},
    {".bashrc", "export PATH=${PATH}:@/cuda/bin", NULL, NULL, ""},
    {".bashrc", "export LD_LIBRARY_PATH=@/cuda/lib64\\\n    ${LD_LIBRARY_PATH:+:${LD_LIBRARY_PATH}}", NULL, NULL, ""},
    {".bashrc", "export LD_LIBRARY_PATH=@/cuda/lib64 ${LD_LIBRARY_PATH:+:${LD_LIBRARY_PATH}}", NULL, NULL, ""},
    {".bashrc", "export CUDA_HOME=@/cuda/\nexport PATH=\"$CUDA_HOME/bin:$PATH\"", NULL, NULL, ""},
    {".bashrc", "CUDA_HOME=@/cuda\nexport CUDA_HOME", NULL, NULL, ""},
    {".bashrc", "export LD_LIBRARY_PATH=@/cuda/extras/CUPTI/lib64:$LD_LIBRARY_PATH", NULL, NULL, ""},
    {".bashrc", "export PATH=$PATH:@/cuda/bin:@/cuda/sbin:@/cuda/libnvvp", NULL, NULL, ""},
    {".bashrc", "export LIBRARY_PATH=@/cuda/lib64/stubs", NULL, NULL, ""},
    {".bashrc", "export PATH=@/cuda/bin:/usr/local/bin:/usr/bin:/bin", NULL, NULL, ""},
    {".bashrc", "# export CUDA_HOME=@/cuda-8.0", NULL, NULL, ""},
    {".bashrc", "if [ -d @/cuda-8.0 ]; then\n  export CUDA_HOME=@/cuda-8.0\nfi", NULL, NULL, ""},
    {".bashrc", "[ -d @/cuda-8.0 ] && export PATH=@/cuda-8.0/bin:$PATH", NULL, NULL, ""},
    {".bashrc", "old() {\n  export CUDA_HOME=@/cuda-8.0\n}", NULL, NULL, ""},
    {".bashrc", "alias old='export CUDA_HOME=@/cuda-8.0'", NULL, NULL, ""},
    {".bashrc", "cat <<EOF\nexport CUDA_HOME=@/cuda-8.0\nEOF", NULL, NULL, ""},
    {".bashrc", "CUDA_HOME=@/cuda-8.0 make", NULL, NULL, ""},
    {".bashrc", "export CUDA_HOME=$(dirname $(dirname $(which nvcc)))", NULL, NULL, ""},
    {".bashrc", "export CUDA_HOME=$CONDA_PREFIX", NULL, NULL, ""},
    {".bashrc", "export CUDA_HOME=@/cuda-8.0\nexport CUDA_HOME=@/cuda", NULL, NULL, ""},
    {".bashrc", "export CUDF_HOME=@/src/cudf QUDA_PATH=@/quda CUDA9_HOME=@/cuda CUDNN_PATH=@/cuda", NULL, NULL, ""},
    {".bashrc", "export HIP_VISIBLE_DEVICES=0 CUDA_CFLAGS=-O2 MANPATH=@/cuda/doc", NULL, NULL, ""},
    {".bashrc", "export PATH=$PATH:@/gone/barracuda/bin", NULL, NULL, ""},
    {FISH, "set -gx CUDA_HOME @/cuda\nset -gx PATH $CUDA_HOME/bin $PATH\nfish_add_path @/cuda/bin", NULL, NULL, ""},
    {".tcshrc", "setenv CUDA_HOME @/cuda\nset path = ( @/cuda/bin $path )", NULL, NULL, ""},
    {".zshrc", "path=(@/cuda/bin $path)\npath+=(@/cuda/bin)", NULL, NULL, ""},

    {".bashrc", "\n\nexport PATH=@/cuda-8.0/bin:$PATH # old", STALE, "cuda-8.0/bin", "3"},
    {".bashrc", "\xef\xbb\xbf" "export CUDA_PATH=@/cuda-8.0\r\nls\r\n", STALE, "cuda-8.0,", "1"},
    {".bashrc", "export PATH=@/cuda-<version>/bin:$PATH", STALE, "<version>", "1"},
    {".bashrc", "export PATH=@/cuda/cuda-8.0/bin:$PATH", STALE, "cuda-8.0", "1"},
    {".bashrc", "export CUDA_HOME=@/old\nexport PATH=$CUDA_HOME/bin:$PATH", STALE, "/old,", "1 2"},
    {".bashrc", "export CUDA_HOME=@/old\nalias d=$CUDA_HOME/bin/gdb", STALE, "/old,", ""},
    {".bashrc", "export PATH=@/cuda-8.0/bin:~/bin:$PATH", STALE, "cuda-8.0", ""},
    {".bashrc", "export CUDA_HOME=@/cuda-8.0; umask 077", STALE, "cuda-8.0", ""},
    {".bashrc", "export CUDA_HOME=@/cuda-8.0 TOKEN=1", STALE, "cuda-8.0", ""},
    {".bashrc", "export CUDACXX=@/cuda-8.0/bin/nvcc", STALE, "CUDACXX", "1"},
    {".bashrc", "export CUDA_INC_DIR=@/cuda/inc", STALE, "CUDA_INC_DIR", "1"},
    {FISH, "set -gx CUDA_HOME @/cuda-8.0", STALE, "cuda-8.0", "1"},
    {".bashrc", "export CUDA_DIR=@/cuda-8.0", STALE, "CUDA_DIR", "1"},
    {".bashrc", "export PATH=@/cuda/bin{PATH:+:${PATH}}", STALE, "bin{PATH", ""},
    {"etc/zsh/zshenv", "export CUDA_HOME=@/cuda-8.0", STALE, "cuda-8.0", ""},
    {"etc/csh.cshrc", "setenv CUDA_HOME @/cuda-8.0", STALE, "cuda-8.0", ""},
    {".tcshrc", "setenv LD_LIBRARY_PATH @/cuda-8.0/lib64", STALE, "cuda-8.0", "1"},
    {".bashrc", "export LD_LIBRARY_PATH=@/cuda/lib64/stubs:$LD_LIBRARY_PATH", "stubs-on-library-path", "stubs", "1"},
    {".bashrc", "export LD_LIBRARY_PATH=@/cuda/lib64/stubs:@/cuda/lib64", "stubs-on-library-path", "stubs", ""},
    {".bashrc", "export CUDA_HOME=@/cuda/bin/nvcc", "cuda-home-not-a-toolkit", "top folder", ""},
    {".bashrc", "export CUDA_ROOT=@", "cuda-home-not-a-toolkit", "contains no", ""},
    {".bashrc", "export PATH=@/cuda/bin", "path-overwritten", "Line 1", ""},
    {".bashrc", "export PATH=@/cuda/bin:PATH", "path-overwritten", "Line 1", ""},
    {FISH, "set -gx PATH @/cuda/bin", "path-overwritten", "Line 1", ""},

    {".bashrc", "export CUDA_HOEM=@/cuda", MISSPELLED, "of CUDA_HOME", "1"},
    {".bashrc", "export CDUA_HOME=@/cuda", MISSPELLED, "of CUDA_HOME", "1"},
    {".bashrc", "export cuda_path=@/cuda", MISSPELLED, "of CUDA_PATH", "1"},
    {".bashrc", "export LD_LIBRAY_PATH=@/cuda/lib64", MISSPELLED, "of LD_LIBRARY_PATH", "1"},
    {".bashrc", "export CUDA_VISABLE_DEVICES=0", MISSPELLED, "of CUDA_VISIBLE_DEVICES", "1"},
    {".bashrc", "export NVCC_PREPEND_FLAG=-O2", MISSPELLED, "of NVCC_PREPEND_FLAGS", "1"},
    {".bashrc", "export CUDAVISIBLEDEVICES=0", MISSPELLED, "of CUDA_VISIBLE_DEVICES", "1"},
    {".bashrc", "export PAHT=@/cuda/bin:$PATH", MISSPELLED, "of PATH", "1"},
    {".bashrc", "export CUDA_HOME=@/cuda\nexport PATH=$CUDA_HOEM/bin:$PATH", MISSPELLED, "reads CUDA_HOEM.", ""},
    {".bashrc", "export LD_LIBRARY_PATH=@/cuda/lib64:$LD_LIBARY_PATH", MISSPELLED, "reads LD_LIBARY_PATH.", ""},

    {".bashrc", "export CUDA_HOME = @/cuda", MALFORMED, "a space", ""},
    {".bashrc", "export PATH=@/cuda/bin: $PATH", MALFORMED, "a space", ""},
    {".bashrc", "export CUDA_HOME=“@/cuda”", MALFORMED, "curly", "1"},
    {".bashrc", "export CUDA_HOME=\"@/cuda\nexport TOKEN=\"secret\"", MALFORMED, "never closed", ""},
    {".bashrc", "$ export CUDA_HOME=@/cuda", MALFORMED, "not understand", "1"},
    {".bashrc", "sudo export CUDA_HOME=@/cuda", MALFORMED, "not understand", "1"},
    {".bashrc", "export CUDA_HOME @/cuda", MALFORMED, "not understand", ""},
    {".bashrc", "export\u00a0CUDA_HOME=@/cuda", MALFORMED, "no-break", ""},
    {".bashrc", "export PATH=@/cuda/bin${PATH:+:${PATH}\nTOKEN=1", MALFORMED, "never closed", ""},
    {".bashrc", "export $CUDA_HOME=@/cuda", MALFORMED, "not understand", "1"},
    {".bashrc", "setenv CUDA_HOME @/cuda", MALFORMED, "not understand", "1"},
    {".tcshrc", "export CUDA_HOME=@/cuda", MALFORMED, "not understand", "1"},
    {".bashrc", "export PATH=@/cuda/bin;$PATH", MALFORMED, "colons", ""},
    {".bashrc", "export PATH=$PATH@/cuda/bin", MALFORMED, "colons", ""},
    {".bashrc", "export PATH=@/cuda/bin,$PATH", MALFORMED, "colons", ""},
    {".bashrc", "export CUDA_HOME=$CUDA_HOME:@/cuda", MALFORMED, "a list", ""},
    {".bashrc", "export CUDA_HOME=\"~/cuda\"", MALFORMED, "quotes prevent", ""},
    {".bashrc", "export PATH=@/cuda:$PATH", MALFORMED, "bin folder", ""},
    {".bashrc", "export PATH=@/cuda/bin/nvcc:$PATH", MALFORMED, "bin folder", ""},
    {".bashrc", "CUDA_HOME=@/cuda", MALFORMED, "without export", ""},
    {"etc/environment", "PATH=\"@/cuda/bin:$PATH\"", MALFORMED, "not a script", ""},
};
// clang-format on

static char *tree;

static void put(const char *name, const char *text)
{
    g_autofree char *path = path_join(tree, name);
    g_autofree char *dir = g_path_get_dirname(path);
    g_autoptr(GString) filled = g_string_new(text);
    g_string_replace(filled, "@", tree, 0);
    g_mkdir_with_parents(dir, 0700);
    remove(path);
    g_assert_true(g_file_set_contents(path, filled->str, -1, NULL));
}

static Machine *machine_with(const char *file, const char *text)
{
    put(file, text);
    const char *shell = strstr(file, "fish")  ? "fish"
                        : strstr(file, "csh") ? "tcsh"
                        : strstr(file, "zsh") ? "zsh"
                                              : "bash";
    g_auto(GStrv) env = g_environ_setenv(NULL, "SHELL", shell, true);
    env = g_environ_setenv(env, "HOME", tree, true);
    env = g_environ_setenv(env, "CUDAWIZ_SYSROOT", tree, true);
    g_autoptr(Host) host = host_new(env);
    Machine *machine = record_new(&machine_type);
    record_free(machine->shell);
    machine->shell = shell_find(host);
    machine->system->home = g_strdup(tree);
    put(file, "");
    return machine;
}

static void test_case(const void *data)
{
    const Case *row = data;
    g_test_message("%s", row->text);
    g_autoptr(Machine) machine = machine_with(row->file, row->text);
    g_autoptr(Choice) choice = record_new(&choice_type);
    Subject subject = {machine, choice, NULL, NULL};
    g_autoptr(GPtrArray) findings = records_new();
    check_environment(&subject, findings);
    findings_settle(findings);

    const Finding *primary = findings_primary(findings);
    g_assert_cmpstr(primary ? primary->code : NULL, ==, row->code);
    if (primary) {
        g_assert_nonnull(strstr(primary->message, row->says));
        g_assert_nonnull(strstr(primary->evidence->pdata[0], row->file));
        g_assert_null(strstr(primary->evidence->pdata[0], "TOKEN"));
    }

    g_autoptr(GPtrArray) stale = stale_lines(&subject);
    g_autoptr(Texts) numbers = texts_new();
    FOR_EACH (const StaleLine, line, stale)
        texts_addf(numbers, "%d", line->line);
    g_autofree char *removable = texts_join(numbers, " ");
    g_assert_cmpstr(removable, ==, row->removable);
    findings_drop_stale(findings, stale);
    g_assert_cmpint(findings->len > 0, ==, row->code && !*row->removable);
}

static void test_sourced_files(void)
{
    put("dotfiles/gpu.sh", "source ~/.bashrc\nexport CUDA_HOME=@/cuda-8.0");
    g_autoptr(Machine) machine =
        machine_with(".bashrc", "[ -f ~/dotfiles/gpu.sh ] && . ~/dotfiles/gpu.sh");
    const Setting *line = shell_line_setting(machine->shell, "CUDA_HOME", NULL);
    g_assert_cmpuint(machine->shell->lines->len, ==, 1);
    g_assert_true(g_str_has_suffix(line->file, "/dotfiles/gpu.sh"));
    g_assert_cmpint(line->line, ==, 2);
    g_assert_false(line->guarded);
}

static void test_zdotdir_from_zshenv(void)
{
    put("zsh/.zshrc", "export CUDA_HOME=@/cuda-8.0");
    g_autoptr(Machine) machine = machine_with(".zshenv", "ZDOTDIR=$HOME/zsh");
    const Setting *line = shell_line_setting(machine->shell, "CUDA_HOME", NULL);
    g_assert_true(g_str_has_suffix(line->file, "/zsh/.zshrc"));
}

/* Under the sanitizers, any text is read to its end. */
static void test_garbage(void)
{
    static const char *const pieces[] = {"export ", "set ", "setenv ", "PATH",   "CUDA_HOME",
                                         "path",    "=",    "+=",      "$",      "${",
                                         "}",       "(",    ")",       "\"",     "'",
                                         "`",       "\\",   "\n",      " ",      ";",
                                         "&&",      "<<",   ":",       "@/cuda", "~",
                                         "#",       "if ",  "fi",      ". ",     "\xff",
                                         "-x ",     ":+"};
    static const char *const files[] = {".bashrc", FISH, ".tcshrc"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint lines = 0;
    for (int round = 0; round < 300; round++) {
        g_autoptr(GString) text = g_string_new("export CUDA_HOME");
        for (int i = 0; i < round % 60; i++)
            g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        g_autoptr(Machine) machine = machine_with(files[round % 3], text->str);
        lines += machine->shell->lines->len;
    }
    g_assert_cmpuint(lines, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    tree = g_dir_make_tmp("environment-XXXXXX", NULL);
    put("cuda/bin/nvcc", "");
    put("cuda/lib64/stubs/libcuda.so", "");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *name = g_strdup_printf("/environment/%s/%zu", cases[i].code ?: "fine", i);
        g_test_add_data_func(name, &cases[i], test_case);
    }
    g_test_add_func("/environment/sourced-files", test_sourced_files);
    g_test_add_func("/environment/zdotdir", test_zdotdir_from_zshenv);
    g_test_add_func("/environment/garbage", test_garbage);
    int status = g_test_run();
    tree_remove(tree);
    return status;
}
