#include "wizard/session/slowdown.h"

#include "wizard/text/template.h"

#include <math.h>

static void set_number(json_t *values, const char *name, double number)
{
    json_object_set_new(values, name, json_integer(lround(number)));
}

static void report_drop(const Device *device, double before, const System *system,
                        GPtrArray *findings)
{
    json_t *values = values_of("gpu", device->name, NULL);
    set_number(values, "now", device->bandwidth_gbs->read);
    set_number(values, "before", before);
    finding_add(findings, system, "bandwidth-dropped", values);
}

static void report_link(const Device *device, const System *system, GPtrArray *findings)
{
    json_t *values = values_of("gpu", device->name, NULL);
    set_number(values, "generation", device->pcie_generation);
    set_number(values, "width", device->pcie_width);
    set_number(values, "max_generation", device->pcie_max_generation);
    set_number(values, "max_width", device->pcie_max_width);
    finding_add(findings, system, "pcie-link-slow", values);
}

void check_slowdown(const Sample *sample, const LastGood *last_good, const System *system,
                    GPtrArray *findings)
{
    /* On battery, a laptop slows both on purpose. The sample shows a note about that. */
    if (system->on_battery)
        return;
    FOR_EACH (const Device, device, sample->devices) {
        double before = last_good_speed(last_good, device);
        if (device->passed && speed_clearly_below(device->bandwidth_gbs->read, before))
            report_drop(device, before, system, findings);
        if (device->passed && device_link_is_slow(device))
            report_link(device, system, findings);
    }
}
