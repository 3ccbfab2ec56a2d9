/* The files that a scan reads. */
#include "detect/driver/kernel_module.h"
#include "detect/driver/pci.h"
#include "detect/python/reader.h"
#include "detect/shell/shell.h"
#include "detect/sys/conda.h"
#include "detect/sys/system.h"
#include "detect/toolchain/nvcc.h"
#include "detect/toolchain/toolkit_layout.h"
#include "tests/fuzz/fuzz.h"
#include "wizard/output/block.h"
#include "wizard/session/old_flags.h"

#define VENV "home/venv/"
#define SITE VENV "lib/python3.12/site-packages/"

/* Whatever is found goes into a report, and must come back from it unchanged. */
static void assert_can_be_saved(const void *record, const RecordType *type)
{
    g_autoptr(json_t) saved = record_to_json(record);
    void *loaded = record_from_json(type, saved, NULL);
    g_assert_nonnull(loaded);
    g_autoptr(json_t) again = record_to_json(loaded);
    record_free(loaded);
    g_assert_true(json_equal(saved, again));
}

static void read_startup_files(const Input *input)
{
    g_autoptr(Shell) shell = shell_find(input->host);
    assert_can_be_saved(shell, &shell_type);
    FOR_EACH (const Setting, setting, shell->lines) {
        g_assert_cmpint(setting->line, >=, 1);
        g_free(setting_describe(setting));
        g_autofree char *text = file_read(setting->file);
        g_autofree char *line = NULL;
        g_autofree char *disabled = line_disable(text, setting->line, setting->text, &line);
        g_autofree char *enabled = disabled ? line_enable(disabled, line) : NULL;
        g_assert_true(!disabled || strlen(enabled) == strlen(text));
    }
}

static void read_old_config(const Input *input)
{
    g_autoptr(GPtrArray) settings = records_new();
    old_settings_parse("siteconf.py", input->text, settings);
    g_auto(GStrv) lines = g_strsplit(input->text, "\n", 0);
    FOR_EACH (const OldSetting, setting, settings) {
        g_assert_cmpuint(setting->line, <=, g_strv_length(lines));
        g_assert_nonnull(strstr(lines[setting->line - 1], setting->key));
        g_assert_true(!setting->computed || setting->values->len == 0);
        g_autoptr(GPtrArray) flags = old_flags_split(setting);
        FOR_EACH (const Texts, words, flags) {
            old_flag_objection(setting, words);
            FOR_EACH (const char, word, words)
                g_assert_true(texts_contain(setting->values, word));
        }
    }
}

static void read_elf(const Input *input)
{
    g_autoptr(Elf) elf = elf_open(input->file);
    for (int defined = 0; elf && defined <= 1; defined++) {
        g_autoptr(Texts) symbols = elf_symbols(elf, "p", defined);
        FOR_EACH (const char, symbol, symbols)
            g_assert_nonnull(memmem(input->text, input->length, symbol, strlen(symbol)));
        g_assert_cmpint(elf_newest_version(elf, "GLIBC_2."), >=, 0);
        g_assert_false(elf_holds_text(elf, "absent") &&
                       !memmem(input->text, input->length, "absent", 6));
    }
}

static void read_python(const Input *input)
{
    g_autofree char *path = host_path(input->host, "/" VENV "bin/python");
    g_autofree char *stdlib = host_path(input->host, "/" VENV "lib/python3.12");
    g_autofree char *site = host_path(input->host, "/" SITE);
    g_autoptr(Reader) reader = reader_new(input->host);
    g_autoptr(Python) python = python_read(reader, path, stdlib);
    /* As a venv it is dead, and less would be read. */
    text_set(&python->broken, NULL);
    sites_add(python, site);
    python_read_config(python, input->host, stdlib);
    python_read_packages(python, reader);
    assert_can_be_saved(python, &python_type);
    g_autoptr(GPtrArray) packages = python_packages(python);
    FOR_EACH (const Package, package, packages)
        assert_can_be_saved(package, &package_type);
    record_free(pycuda_source_read(site));
}

static void read_toolkit(const Input *input)
{
    g_autoptr(Nvcc) nvcc = nvcc_follow(input->host, input->file, false, NULL);
    assert_can_be_saved(nvcc, &nvcc_type);
    g_autoptr(Toolkit) toolkit = record_new(&toolkit_type);
    toolkit->root = host_path(input->host, "/cuda");
    toolkit->nvcc = toolkit_nvcc_in(toolkit->root);
    toolkit_read(input->host, toolkit);
    assert_can_be_saved(toolkit, &toolkit_type);
    g_assert_true(toolkit->max_gcc >= 0 && toolkit->max_clang >= 0);
}

static void read_system(const Input *input)
{
    g_autoptr(System) system = system_find(input->host);
    assert_can_be_saved(system, &system_type);
    /* It names a folder. */
    g_assert_true(*system->id && !strpbrk(system->id, "/."));
    g_autoptr(KernelModule) module = kernel_module_find(input->host);
    blockers_find(input->host, module->blockers);
    assert_can_be_saved(module, &kernel_module_type);
    g_free(pci_card_name(input->host, "2503"));
    g_autoptr(Texts) prefixes = conda_prefixes(input->host);
    FOR_EACH (const char, prefix, prefixes)
        g_assert_true(g_path_is_absolute(prefix));
}

const FuzzTarget detect_targets[] = {
    {"startup", read_startup_files,
     .files = {"home/.bashrc", "home/.more", "home/.config/fish/config.fish", "home/.tcshrc",
               "etc/environment"}},
    {.name = "siteconf", read_old_config},
    {"elf", read_elf, .files = {"library.so"}},
    {"python", read_python,
     .files = {VENV "pyvenv.cfg", VENV "lib/python3.12/_sysconfigdata_.py",
               VENV "include/python3.12/patchlevel.h", SITE "pycuda-1.dist-info/direct_url.json",
               SITE "pycuda/__init__.py", SITE "torch.egg-info", SITE "torch/version.py",
               SITE "numba.egg-link", VENV "bin/python"}},
    {"toolkit", read_toolkit,
     .files = {"bin/nvcc", "cuda/bin/nvcc", "cuda/include/cuda.h",
               "cuda/include/crt/host_config.h"}},
    {"system", read_system,
     .files = {"etc/os-release", "etc/machine-id", "proc/driver/nvidia/version", "proc/modules",
               "etc/modprobe.d/a.conf", "usr/share/misc/pci.ids", "home/.condarc",
               "home/.conda/environments.txt"}},
    {0},
};
