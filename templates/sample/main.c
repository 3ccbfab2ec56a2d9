/* Shows each GPU's properties, checks that it computes correctly, and measures its bandwidth.
 * The GPU's own code is in kernels.cu, and bandwidth.c shows how to use it. */
#include "host.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool count_gpus(int *count)
{
    report_section("CUDA");
    TRY(cudaGetDeviceCount(count));
    report_number("gpus", "GPUs", *count, "");
    return *count > 0;
}

static bool run_on(int index)
{
    char title[32];
    snprintf(title, sizeof title, "GPU %d", index);
    report_section(title);

    Gpu gpu = {.index = index};
    bool passed = open_gpu(&gpu) && test_gpu(&gpu);
    report_flag("passed", "Passed", passed);
    cudaGetLastError(); /* clears this GPU's error before the next GPU is tested */
    return passed;
}

int main(int argc, char **argv)
{
    int only = -1;
    for (int i = 1; i < argc; i++) {
        size_t digits = strspn(argv[i], "0123456789");
        if (strcmp(argv[i], "--ini") == 0) {
            report_as_ini();
        } else if (digits > 0 && digits < 5 && argv[i][digits] == '\0') {
            only = atoi(argv[i]);
        } else {
            fprintf(stderr, "Usage: %s [--ini] [number of one GPU]\n", argv[0]);
            return 2;
        }
    }
    setvbuf(stdout, NULL, _IOLBF, 0);

    int count = 0;
    if (!count_gpus(&count))
        return EXIT_FAILURE;
    if (only >= 0)
        return run_on(only) ? EXIT_SUCCESS : EXIT_FAILURE;

    int failures = 0;
    for (int index = 0; index < count; index++)
        failures += !run_on(index);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
