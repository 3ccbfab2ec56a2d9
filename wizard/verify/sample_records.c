#include "wizard/verify/sample.h"

RECORD_DEFINE(Bandwidth, bandwidth, FIELD(Bandwidth, theoretical), FIELD(Bandwidth, read),
              FIELD(Bandwidth, copy), FIELD(Bandwidth, triad), FIELD(Bandwidth, memcpy),
              FIELD(Bandwidth, host_to_device), FIELD(Bandwidth, device_to_host));

RECORD_DEFINE(Device, device, FIELD(Device, name), FIELD(Device, capability),
              FIELD(Device, pci_address), FIELD(Device, passed), FIELD(Device, error),
              FIELD(Device, multiprocessors), FIELD(Device, cores), FIELD(Device, clock_mhz),
              FIELD(Device, warp_size), FIELD(Device, threads_per_block),
              FIELD(Device, threads_per_multiprocessor), FIELD(Device, registers_per_block),
              FIELD(Device, shared_kib_per_block), FIELD(Device, shared_kib_per_multiprocessor),
              FIELD(Device, memory_mib), FIELD(Device, free_memory_mib),
              FIELD(Device, memory_clock_mhz), FIELD(Device, memory_bus_bits),
              FIELD(Device, l2_cache_kib), FIELD(Device, ecc), FIELD(Device, integrated),
              FIELD(Device, time_limited), FIELD(Device, pcie_generation),
              FIELD(Device, pcie_width), FIELD(Device, pcie_max_generation),
              FIELD(Device, pcie_max_width), FIELD(Device, array_mib),
              FIELD_RECORD(Device, bandwidth_gbs, bandwidth), FIELD(Device, notes));

static const char *const statuses[] = {"failed", "built", "passed"};

RECORD_DEFINE(Sample, sample, FIELD_ENUM(Sample, status, statuses),
              FIELD_RECORDS(Sample, devices, device), FIELD(Sample, log));

bool sample_passed(const Sample *sample)
{
    return sample->status == SAMPLE_PASSED;
}

bool sample_failed(const Sample *sample)
{
    return sample->status == SAMPLE_FAILED;
}

bool device_link_is_slow(const Device *device)
{
    return device->pcie_generation < device->pcie_max_generation ||
           device->pcie_width < device->pcie_max_width;
}
