/* The ways in which people and laptop tools switch an NVIDIA GPU off. */
#include "detect/driver/kernel_module.h"

RECORD_DEFINE(Blocker, blocker, FIELD(Blocker, file), FIELD(Blocker, line), FIELD(Blocker, text),
              FIELD(Blocker, tool));

typedef struct {
    const char *files; /* a well-known path or pattern */
    const char *line;  /* its first group is the setting */
    const char *tool;  /* NULL to find the tool from the file's name or text */
} BlockerFile;

#define MODULE "nvidia(?:[-_]current)?"
#define MODPROBE_LINE                                                    \
    "^\\s*(blacklist\\s+" MODULE "|alias\\s+" MODULE "\\s+(?:off|null)|" \
    "install\\s+" MODULE "\\s+\\S*\\b(?:false|true))\\s*(?:#|$)"
#define UDEV_LINE "^([^#]*0x10de.*ATTR\\{class\\}==\"0x03.*ATTR\\{remove\\}=\"1\")"

/* If several modprobe or udev files have the same name, only the first counts. */
static const BlockerFile places[] = {
    {"/etc/prime-discrete", "^(off)\\s*$", "prime-select"},
    {"/etc/supergfxd.conf", "(\"mode\":\\s*\"Integrated\")", "supergfxctl"},
    {"/sys/devices/platform/asus-nb-wmi/dgpu_disable", "^(1)", "asus-wmi"},
    {"/proc/acpi/bbswitch", "^(\\S+ OFF)", "bbswitch"},
    {"/etc/modprobe.d/*.conf", MODPROBE_LINE, NULL},
    {"/run/modprobe.d/*.conf", MODPROBE_LINE, NULL},
    {"/usr/local/lib/modprobe.d/*.conf", MODPROBE_LINE, NULL},
    {"/usr/lib/modprobe.d/*.conf", MODPROBE_LINE, NULL},
    {"/lib/modprobe.d/*.conf", MODPROBE_LINE, NULL},
    {"/etc/udev/rules.d/*nvidia*.rules", UDEV_LINE, NULL},
    {"/lib/udev/rules.d/*nvidia*.rules", UDEV_LINE, NULL},
    {"/proc/cmdline",
     "((?:modprobe\\.|module_|rd\\.driver\\.)blacklist=(?:\\S*,)?nvidia)(?:[,\\s]|$)", NULL},
};

/* Each tool puts its name in the text or the name of its files. */
static const char *tool_behind(const char *name, const char *text)
{
    static const char *const marks[][2] = {
        {"nvidia-prime", "prime-select"},
        {"suse-prime", "suse-prime"},
        {"envycontrol", "envycontrol"},
        {"system76-power", "system76-power"},
        {"optimus-manager", "optimus-manager"},
        {"supergfx", "supergfxctl"},
        {"bumblebee", "bbswitch"},
    };
    g_autofree char *lower = g_ascii_strdown(text, -1);
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
        if (strstr(name, marks[i][0]) || strstr(lower, marks[i][0]))
            return marks[i][1];
    }
    return NULL;
}

static void search_file(const BlockerFile *place, const char *file, const char *name,
                        GPtrArray *blockers)
{
    g_autofree char *text = file_read(file);
    if (!text || !(place->tool || strstr(text, "nvidia") || strstr(text, "0x10de")))
        return;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        char *setting = text_capture(lines[i], place->line);
        if (!setting)
            continue;
        Blocker *blocker = record_new(&blocker_type);
        blocker->file = g_strdup(file);
        blocker->line = i + 1;
        blocker->text = setting;
        const char *tool = place->tool ?: tool_behind(name, text);
        blocker->tool = g_strdup(!tool && g_str_has_suffix(name, ".rules") ? "udev" : tool);
        g_ptr_array_add(blockers, blocker);
    }
}

void blockers_find(const Host *host, GPtrArray *blockers)
{
    g_autoptr(Texts) seen = texts_new();
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autoptr(Texts) files = host_glob(host, places[i].files);
        FOR_EACH (char, file, files) {
            g_autofree char *name = g_path_get_basename(file);
            if (texts_contain(seen, name))
                continue;
            if (!places[i].tool)
                texts_add(seen, name);
            search_file(&places[i], file, name, blockers);
        }
    }
}
