/* The sample's result, for people. */
#include "wizard/verify/sample.h"

#include <math.h>

G_GNUC_PRINTF(3, 4)
static void property(Document *document, const char *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *value = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    document_row(document, MARK_NONE, CELLS(label, value));
}

static void describe_link(const Device *d, Document *document)
{
    if (isnan(d->pcie_generation) || isnan(d->pcie_width))
        return;
    g_autofree char *best = NULL;
    if (device_link_is_slow(d))
        best = g_strdup_printf("; card and slot allow %.0f.0 x%.0f",
                               fmax(d->pcie_generation, d->pcie_max_generation),
                               fmax(d->pcie_width, d->pcie_max_width));
    property(document, "Link", "PCIe %.0f.0 x%.0f%s", d->pcie_generation, d->pcie_width,
             best ? best : "");
}

static void describe_properties(const Device *d, Document *document)
{
    g_autofree char *cores = d->cores ? g_strdup_printf(", %d CUDA cores", d->cores) : NULL;
    g_autofree char *unused =
        d->free_memory_mib ? g_strdup_printf(" (%d free)", d->free_memory_mib) : NULL;
    property(document, "Processors", "%d multiprocessors%s, %d MHz", d->multiprocessors,
             cores ? cores : "", d->clock_mhz);
    property(document, "Memory", "%d MiB%s, %d-bit bus%s%s", d->memory_mib, unused ? unused : "",
             d->memory_bus_bits, d->ecc ? ", ECC" : "",
             d->integrated ? ", shared with the CPU" : "");
    property(document, "Caches", "%g MiB L2; %d KiB shared memory per block",
             d->l2_cache_kib / 1024.0, d->shared_kib_per_block);
    property(document, "Threads", "%d per warp, %d per block, %d per multiprocessor", d->warp_size,
             d->threads_per_block, d->threads_per_multiprocessor);
    describe_link(d, document);
}

/* The GB/s that the link carries each way; NAN if it is unknown. */
static double link_limit(const Device *device)
{
    double generation = device->pcie_generation;
    /* The first two generations spend 2 bits in 10 on coding, the later ones 2 in 130. */
    double per_lane = generation < 3 ? 0.25 * generation : exp2(generation - 3) * 128 / 130;
    return per_lane * device->pcie_width;
}

static void bar(Document *document, const char *label, double gbs, double limit)
{
    if (isnan(gbs))
        return;
    /* A figure above the limit shows that the data used another link, such as NVLink. */
    double fraction = gbs <= limit ? gbs / limit : NAN;
    g_autofree char *figure = isnan(fraction) ? g_strdup_printf("%6.1f GB/s", gbs)
                                              : g_strdup_printf("%6.1f GB/s, %2.0f%% of %.0f", gbs,
                                                                100 * fraction, limit);
    document_bar(document, label, fraction, figure);
}

static void describe_bandwidth(const Device *device, Document *document)
{
    const Bandwidth *gbs = device->bandwidth_gbs;
    if (isnan(gbs->read))
        return;
    document_gap(document);
    bar(document, "Read", gbs->read, gbs->theoretical);
    bar(document, "Copy", gbs->copy, gbs->theoretical);
    bar(document, "Triad", gbs->triad, gbs->theoretical);
    bar(document, "CPU to GPU", gbs->host_to_device, link_limit(device));
    bar(document, "GPU to CPU", gbs->device_to_host, link_limit(device));
}

static void describe_device(const Device *device, guint index, Document *document)
{
    if (device->name && device->capability)
        document_heading(document, "GPU %u: %s, compute capability %s", index, device->name,
                         device->capability);
    else
        document_heading(document, "GPU %u", index);
    if (device->passed)
        document_text(document, MARK_GOOD, "The kernels ran and returned the right numbers.");
    else
        document_text(document, MARK_BAD, "The test failed: %s", device->error);
    if (device->memory_mib)
        describe_properties(device, document);
    describe_bandwidth(device, document);
    FOR_EACH (char, note, device->notes)
        document_text(document, MARK_NOTE, "%s", note);
    if (device->time_limited)
        document_text(document, MARK_NOTE,
                      "This GPU drives a display, so kernels that run for seconds are stopped.");
}

void sample_describe(const Sample *sample, Document *document)
{
    bool shown_failure = false;
    for (guint i = 0; i < sample->devices->len; i++) {
        const Device *device = sample->devices->pdata[i];
        describe_device(device, i, document);
        shown_failure |= !device->passed;
    }
    if (sample->status == SAMPLE_BUILT)
        document_text(document, MARK_NOTE,
                      "The sample was built but not run: this machine has no NVIDIA GPU.");
    else if (sample_failed(sample) && !shown_failure)
        document_text(document, MARK_BAD, "The sample failed.");
}
