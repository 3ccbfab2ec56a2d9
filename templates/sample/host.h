/* The parts of the program that run on the CPU, which CUDA calls the host. */
#pragma once

#include <cuda_runtime_api.h>
#include <stdbool.h>

/* Nearly every CUDA call returns an error code. This reports a bad one and leaves the function. */
#define TRY(call)                           \
    do {                                    \
        if (!report_unless_ok(call, #call)) \
            return false;                   \
    } while (0)

typedef struct {
    int index;
    char pci_address[32];
    size_t free_bytes;
    size_t cache_bytes;
    size_t shared_bytes; /* per multiprocessor */
    double limit_gbs;    /* what the memory could deliver in theory; 0 if unknown */
} Gpu;

/* properties.c: prints the GPU at `gpu->index`, fills in the other members, and selects that GPU.
 */
bool open_gpu(Gpu *gpu);

/* bandwidth.c: runs the kernels, checks their results and reports their speed. */
bool test_gpu(const Gpu *gpu);

/* pcie.c: reports the link to the GPU. It slows down when idle, so ask while data is moving. */
void report_link(const Gpu *gpu);

/* report.c: prints for people, or after report_as_ini() as `key=value` lines for programs. */
void report_as_ini(void);
void report_section(const char *title);
void report_text(const char *key, const char *label, const char *text);
void report_number(const char *key, const char *label, double number, const char *unit);
void report_flag(const char *key, const char *label, bool flag);
void report_note(const char *sentence);
/* Both return false after reporting an error. */
bool report_error(const char *format, ...) __attribute__((format(printf, 1, 2)));
bool report_unless_ok(cudaError_t error, const char *call);
