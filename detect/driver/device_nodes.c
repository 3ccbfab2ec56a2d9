#include "detect/driver/device_nodes.h"

#include <errno.h>
#include <grp.h>
#include <sys/stat.h>
#include <unistd.h>

RECORD_DEFINE(DeviceNodes, device_nodes, FIELD(DeviceNodes, has_control),
              FIELD(DeviceNodes, has_gpu), FIELD(DeviceNodes, has_uvm), FIELD(DeviceNodes, denied),
              FIELD(DeviceNodes, denied_mode), FIELD(DeviceNodes, denied_group),
              FIELD(DeviceNodes, denied_by_policy));

static char *group_name(gid_t id)
{
    struct group entry, *found = NULL;
    char buffer[16384];
    getgrgid_r(id, &entry, buffer, sizeof buffer, &found);
    return found ? g_strdup(found->gr_name) : g_strdup_printf("%u", (unsigned)id);
}

/* Whether any node matches. One accessible node is enough, because a job gets only some GPUs. */
static bool examine(DeviceNodes *nodes, const Host *host, const char *pattern)
{
    g_autoptr(Texts) paths = host_glob(host, pattern);
    int refusal = 0;
    FOR_EACH (char, path, paths) {
        if (access(path, R_OK | W_OK) == 0)
            return true;
        refusal = errno;
    }
    struct stat status;
    if (refusal && !nodes->denied && stat(paths->pdata[0], &status) == 0) {
        nodes->denied = g_strdup(paths->pdata[0]);
        nodes->denied_mode = g_strdup_printf("%04o", status.st_mode & 0777);
        nodes->denied_group = group_name(status.st_gid);
        nodes->denied_by_policy = refusal == EPERM;
    }
    return paths->len > 0;
}

DeviceNodes *device_nodes_find(const Host *host)
{
    static const char *const controls[] = {"/dev/nvidiactl", "/dev/dxg", "/dev/nvmap",
                                           "/dev/nvhost-ctrl-gpu"};
    DeviceNodes *nodes = record_new(&device_nodes_type);
    for (gsize i = 0; i < G_N_ELEMENTS(controls); i++)
        nodes->has_control |= examine(nodes, host, controls[i]);
    nodes->has_gpu = examine(nodes, host, "/dev/nvidia[0-9]*");
    nodes->has_uvm = examine(nodes, host, "/dev/nvidia-uvm");
    return nodes;
}
