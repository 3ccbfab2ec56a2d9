#include "detect/sys/system.h"

#include "detect/sys/platform.h"

#include <sys/utsname.h>
#include <unistd.h>

RECORD_DEFINE(System, system, FIELD(System, os), FIELD(System, cpu), FIELD(System, name),
              FIELD(System, distro), FIELD(System, release), FIELD(System, kernel),
              FIELD(System, glibc), FIELD(System, id), FIELD(System, user), FIELD(System, hostname),
              FIELD(System, home), FIELD(System, wsl), FIELD(System, wsl1), FIELD(System, jetson),
              FIELD(System, container), FIELD(System, scheduler), FIELD(System, in_job),
              FIELD(System, under_sudo), FIELD(System, on_battery), FIELD(System, free_disk_mib));

static char *release_field(const char *os_release, const char *key)
{
    g_autofree char *pattern = g_strdup_printf("^%s=[\"']?([^\r\n]*?)[\"']?\\s*$", key);
    return text_capture(os_release, pattern);
}

/* `ids` lists the distro itself first, and then those that it is based on. */
static const char *distro_of(const Texts *ids)
{
    static const char *const known[][2] = {
        {"debian", "debian"},     {"ubuntu", "ubuntu"}, {"fedora", "fedora"}, {"rhel", "rhel"},
        {"centos", "rhel"},       {"ol", "rhel"},       {"amzn", "rhel"},     {"arch", "arch"},
        {"opensuse", "opensuse"}, {"suse", "opensuse"}, {"sles", "opensuse"},
    };
    FOR_EACH (char, id, ids) {
        for (gsize i = 0; i < G_N_ELEMENTS(known); i++) {
            if (text_equal(id, known[i][0]))
                return known[i][1];
        }
    }
    return NULL;
}

static void read_distro(System *system, const Host *host)
{
    g_autofree char *text =
        host_read(host, "/etc/os-release") ?: host_read(host, "/usr/lib/os-release");
    g_autofree char *id = release_field(text, "ID");
    g_autofree char *like = release_field(text, "ID_LIKE");
    g_autofree char *lineage = g_strjoin(" ", id ? id : "", like, NULL);
    g_autoptr(Texts) ids = texts_split(lineage, " ");
    system->name = release_field(text, "PRETTY_NAME") ?: g_strdup("Linux");
    system->distro = g_strdup(distro_of(ids));
    system->release = release_field(text, "VERSION_ID");
}

/* Under another root, the running glibc is the wrong one, so read that root's headers. */
static char *find_glibc(const Host *host)
{
    g_autofree char *header = *host->root ? host_read(host, "/usr/include/features.h") : NULL;
    g_autofree char *minor = text_capture(header, "^#\\s*define\\s+__GLIBC_MINOR__\\s+(\\d+)");
    return minor ? g_strconcat("2.", minor, NULL) : g_strdup(platform_glibc());
}

char *system_container(const Host *host)
{
    if (host_env(host, "APPTAINER_CONTAINER") || host_env(host, "SINGULARITY_CONTAINER") ||
        host_has(host, "/.singularity.d"))
        return g_strdup("apptainer");
    if (host_env(host, "KUBERNETES_SERVICE_HOST"))
        return g_strdup("kubernetes");
    if (host_has(host, "/run/.containerenv"))
        return g_strdup("podman");
    if (host_has(host, "/.dockerenv"))
        return g_strdup("docker");
    char *named =
        host_read_line(host, "/run/systemd/container") ?: g_strdup(host_env(host, "container"));
    /* systemd counts WSL as a container. */
    if (text_equal(named, "wsl") || text_equal(named, ""))
        g_clear_pointer(&named, g_free);
    return named;
}

static void find_scheduler(System *system, const Host *host)
{
    static const struct {
        const char *name, *job_variable, *program;
    } known[] = {
        {"slurm", "SLURM_JOB_ID", "sbatch"},
        {"lsf", "LSB_JOBID", "bsub"},
        {"sge", "SGE_O_WORKDIR", "qconf"},
        {"pbs", "PBS_JOBID", "qsub"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(known) && !system->in_job; i++) {
        system->in_job = host_env(host, known[i].job_variable);
        g_autofree char *program = system->scheduler ? NULL : host_which(host, known[i].program);
        if (system->in_job || program)
            text_set(&system->scheduler, known[i].name);
    }
}

static bool supply_is(const char *supply, const char *attribute, const char *expected)
{
    g_autofree char *value = dir_read_line(supply, attribute);
    return text_equal(value, expected);
}

/* A wireless mouse has a battery too, whose scope is "Device". */
static bool on_battery(const Host *host)
{
    g_autoptr(Texts) supplies = host_glob(host, "/sys/class/power_supply/*");
    FOR_EACH (char, supply, supplies) {
        if (supply_is(supply, "type", "Battery") && !supply_is(supply, "scope", "Device") &&
            supply_is(supply, "status", "Discharging"))
            return true;
    }
    return false;
}

static bool is_jetson(const Host *host)
{
    g_autofree char *model = host_read(host, "/proc/device-tree/model");
    return host_has(host, "/etc/nv_tegra_release") || (model && strstr(model, "Jetson"));
}

static void describe_linux(System *system, const Host *host, const struct utsname *running)
{
    system->os = g_strdup("linux");
    system->cpu = host_read_line(host, "/proc/sys/kernel/arch") ?: g_strdup(running->machine);
    read_distro(system, host);
    system->glibc = find_glibc(host);
    system->wsl1 = g_str_has_suffix(system->kernel, "-Microsoft");
    system->wsl = system->wsl1 || strstr(system->kernel, "microsoft") || host_has(host, "/dev/dxg");
    system->jetson = is_jetson(host);
    system->container = system_container(host);
    system->on_battery = on_battery(host);
    find_scheduler(system, host);
}

static void describe_macos(System *system, const Host *host, const char *plist)
{
    system->os = g_strdup("macos");
    /* Only Apple silicon has this folder; uname says x86_64 to a translated program. */
    system->cpu = g_strdup(host_has(host, "/usr/libexec/rosetta") ? "arm64" : "x86_64");
    system->release = text_capture(plist, "<key>ProductVersion</key>\\s*<string>([^<]*)");
    system->name = g_strjoin(" ", "macOS", system->release, NULL);
}

/* Cluster nodes that boot one image can share a machine id, so the host name counts too. */
static char *machine_hash(const Host *host, const char *hostname)
{
    g_autofree char *key = host_read_line(host, "/etc/machine-id") ?: g_strdup("");
    g_autofree char *hash =
        g_compute_hmac_for_string(G_CHECKSUM_SHA256, (guchar *)key, strlen(key), hostname, -1);
    return g_strndup(hash, 16);
}

System *system_find(const Host *host)
{
    System *system = record_new(&system_type);
    struct utsname running;
    uname(&running);
    system->kernel =
        host_read_line(host, "/proc/sys/kernel/osrelease") ?: g_strdup(running.release);
    system->hostname =
        host_read_line(host, "/proc/sys/kernel/hostname") ?: g_strdup(running.nodename);

    g_autofree char *plist = host_read(host, "/System/Library/CoreServices/SystemVersion.plist");
    if (plist)
        describe_macos(system, host, plist);
    else
        describe_linux(system, host, &running);

    system->user = host_account(host, ACCOUNT_NAME) ?: g_strdup("user");
    system->home = g_strdup(host->home);
    system->id = machine_hash(host, system->hostname);
    system->under_sudo = geteuid() == 0 && host_env(host, "SUDO_USER") &&
                         !text_equal(host_env(host, "SUDO_USER"), "root");
    g_autofree char *data = host_xdg_dir(host, "XDG_DATA_HOME", ".local/share");
    gint64 free_mib = disk_free_mib(data);
    system->free_disk_mib = MAX(free_mib, 0);
    return system;
}
