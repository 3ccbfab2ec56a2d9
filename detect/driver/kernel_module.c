#include "detect/driver/kernel_module.h"

#include "detect/sys/process.h"
#include "detect/sys/version.h"

RECORD_DEFINE(KernelModule, kernel_module, FIELD(KernelModule, loaded),
              FIELD(KernelModule, version), FIELD(KernelModule, is_open),
              FIELD(KernelModule, uvm_loaded), FIELD(KernelModule, uvm_users),
              FIELD(KernelModule, suspends), FIELD(KernelModule, file),
              FIELD(KernelModule, file_version), FIELD(KernelModule, file_license),
              FIELD(KernelModule, file_signer), FIELD(KernelModule, other_kernels),
              FIELD(KernelModule, kernel_removed), FIELD(KernelModule, kernel_indexed),
              FIELD(KernelModule, has_headers), FIELD(KernelModule, source_version),
              FIELD(KernelModule, uses_dkms), FIELD(KernelModule, build_log),
              FIELD(KernelModule, build_error), FIELD(KernelModule, signing_rule),
              FIELD_RECORDS(KernelModule, blockers, blocker));

#define DRIVER_VERSION "(\\d{3,}\\.\\d+(?:\\.\\d+)?)"

KernelModule *kernel_module_find(const Host *host)
{
    KernelModule *module = record_new(&kernel_module_type);
    g_autofree char *banner = host_read_line(host, "/proc/driver/nvidia/version");
    module->version = banner ? text_capture(banner, "\\s" DRIVER_VERSION "\\s")
                             : host_read_line(host, "/sys/module/nvidia/version");
    module->loaded = banner || module->version;
    if (!module->loaded)
        return module;

    /* A proprietary module taints the kernel with P. */
    g_autofree char *taint = banner ? NULL : host_read_line(host, "/sys/module/nvidia/taint");
    module->is_open =
        banner ? strstr(banner, "Open Kernel Module") != NULL : taint && !strchr(taint, 'P');
    g_autofree char *modules = host_read(host, "/proc/modules");
    g_autofree char *users = text_capture(modules, "^nvidia_uvm \\d+ (\\d+)");
    g_autofree char *suspends = host_read_line(host, "/sys/power/suspend_stats/success");
    module->uvm_loaded = users;
    module->uvm_users = version_part(users, 0);
    module->suspends = version_part(suspends, 0);
    return module;
}

/* Debian calls it nvidia-current, nvidia-current-open or nvidia-tesla-470. */
static char *module_of_kernel(const char *kernel_dir)
{
    g_autofree char *text = dir_read(kernel_dir, "modules.dep");
    /* The index is long, so the pattern is tried only where the name occurs. */
    for (const char *name = text; name && (name = strstr(name, "/nvidia")); name++) {
        const char *start = name;
        while (start > text && start[-1] != '\n')
            start--;
        g_autofree char *path = g_strndup(start, strcspn(start, ":\n"));
        if (text_matches(path, "/nvidia(-(current|open|tesla|legacy|\\d+(xx)?))*\\.ko(\\.\\w+)?$"))
            return g_canonicalize_filename(path, kernel_dir);
        name += strcspn(name, "\n") - 1;
    }
    return NULL;
}

static void find_files(KernelModule *module, const Host *host, const char *kernel)
{
    g_autoptr(Texts) indexes = host_glob(host, "/lib/modules/*/modules.dep");
    module->kernel_removed = indexes->len > 0;
    FOR_EACH (char, index, indexes) {
        g_autofree char *dir = g_path_get_dirname(index);
        g_autofree char *name = g_path_get_basename(dir);
        g_autofree char *file = module_of_kernel(dir);
        if (text_equal(name, kernel)) {
            module->kernel_removed = false;
            module->kernel_indexed = true;
            module->has_headers = dir_has(dir, "build/");
            text_set(&module->file, file);
        } else if (file) {
            texts_add(module->other_kernels, name);
        }
    }
}

/* The file is usually compressed, so modinfo reads it. It is not on an ordinary user's PATH. */
static void ask_modinfo(KernelModule *module, const Host *host, Task *task)
{
    g_autofree char *modinfo =
        host_first(host, "/usr/sbin/modinfo", "/sbin/modinfo", "/usr/bin/modinfo");
    if (!modinfo)
        return;
    g_autoptr(Process) answer =
        process_run(&(Command){.argv = ARGV(modinfo, module->file), .env = host->env}, task);
    module->file_version = text_capture(answer->out, "^version: +(\\S+)");
    module->file_license = text_capture(answer->out, "^license: +(\\S.*)");
    module->file_signer = text_capture(answer->out, "^signer: +(\\S.*)");
}

static void find_source(KernelModule *module, const Host *host)
{
    g_autoptr(Texts) sources = host_glob(host, "/var/lib/dkms/nvidia*/[0-9]*", "/usr/src/nvidia*",
                                         "/usr/src/akmods/nvidia*.src.rpm");
    FOR_EACH (char, source, sources) {
        g_autofree char *version = text_capture(source, "[/-]" DRIVER_VERSION "[^/]*$");
        module->uses_dkms |= version && strstr(source, "/dkms/");
        if (version_compare(version, module->source_version) > 0)
            text_set(&module->source_version, version);
    }
}

static void find_failed_build(KernelModule *module, const Host *host, const char *kernel)
{
    g_autoptr(Texts) logs = host_glob(host, "/var/lib/dkms/nvidia*/*/build/make.log",
                                      "/var/cache/akmods/nvidia*/*.failed.log");
    FOR_EACH (char, log, logs) {
        g_autofree char *text = file_read(log);
        if (!text || !(strstr(text, kernel) || strstr(log, kernel)))
            continue;
        char *error = text_capture(text, "(?i)^(.{0,200}(?:\\berror\\b|\\*\\*\\*).{0,200})");
        if (error) {
            module->build_log = g_strdup(log);
            module->build_error = error;
            return;
        }
    }
}

/* Secure Boot alone does not decide this: some kernels still load any module. The firmware's
 * setting is read only if the kernel does not report its own. */
static char *find_signing_rule(const Host *host)
{
    static const char enforce_file[] = "/sys/module/module/parameters/sig_enforce";
    static const char lockdown_file[] = "/sys/kernel/security/lockdown";
    g_autofree char *enforce = host_read_line(host, enforce_file);
    g_autofree char *lockdown = host_read_line(host, lockdown_file);
    if (text_equal(enforce, "Y"))
        return g_strdup(enforce_file);
    if (lockdown)
        return strstr(lockdown, "[none]") ? NULL : g_strdup(lockdown_file);

    /* Four bytes of attributes, then the value. */
    g_autoptr(Texts) variables = host_glob(host, "/sys/firmware/efi/efivars/SecureBoot-*");
    FOR_EACH (char, variable, variables) {
        g_autofree char *bytes = NULL;
        gsize length;
        if (g_file_get_contents(variable, &bytes, &length, NULL) && length == 5 && bytes[4] == 1)
            return g_strdup(variable);
    }
    return NULL;
}

void kernel_module_investigate(KernelModule *module, const Host *host, Task *task)
{
    g_autofree char *kernel = host_read_line(host, "/proc/sys/kernel/osrelease");
    blockers_find(host, module->blockers);
    if (!kernel)
        return;
    find_files(module, host, kernel);
    find_source(module, host);
    if (module->file)
        ask_modinfo(module, host, task);
    else
        find_failed_build(module, host, kernel);
    module->signing_rule = find_signing_rule(host);
}
