/* The PCI Express link between the computer and the GPU, as Linux describes it. */
#include "host.h"

#include <stdio.h>

/* The number that one of the GPU's files starts with; 0 if there is none. */
static double read_number(const Gpu *gpu, const char *folder, const char *name)
{
    char path[128];
    snprintf(path, sizeof path, "/sys/bus/pci/devices/%s/%s%s", gpu->pci_address, folder, name);
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    double number;
    if (fscanf(file, "%lf", &number) != 1)
        number = 0;
    fclose(file);
    return number;
}

/* The most that both the card and the slot above it allow. A virtual machine may show no slot,
 * and then this is known only if the card already runs at its maximum. */
static double most_allowed(const Gpu *gpu, const char *name, double now)
{
    double card = read_number(gpu, "", name), slot = read_number(gpu, "../", name);
    if (now >= card)
        return card;
    return slot < now ? 0 : slot < card ? slot : card;
}

/* Generations 1, 2 and 3 make 2.5, 5 and 8 billion transfers a second; each later one doubles. */
static int generation(double speed)
{
    int number = (speed >= 2.5) + (speed >= 5);
    for (; speed >= 8 && number < 16; speed /= 2)
        number++;
    return number;
}

void report_link(const Gpu *gpu)
{
    double speed = read_number(gpu, "", "current_link_speed");
    double width = read_number(gpu, "", "current_link_width");
    if (speed == 0 || width == 0)
        return;
    report_number("pcie_generation", "PCIe generation", generation(speed), "");
    report_number("pcie_width", "PCIe width", width, " lanes");

    double best_speed = most_allowed(gpu, "max_link_speed", speed);
    double best_width = most_allowed(gpu, "max_link_width", width);
    if (best_speed > 0)
        report_number("pcie_max_generation", "Best generation for card and slot",
                      generation(best_speed), "");
    if (best_width > 0)
        report_number("pcie_max_width", "Best width for card and slot", best_width, " lanes");
}
