/* Checks that an installed PyCUDA, or its source folder, fits the Python, toolkit and driver. */
#include "detect/sys/version.h"
#include "wizard/rules/python.h"

/* The first releases of PyCUDA to support each of these. */
#define FOR_NUMPY_2 "2024.1.1"
#define FOR_CUDA_13 "2025.1.2"
#define FOR_PYTHON_3_11 "2022.2"
#define FOR_PYTHON_3_13 "2025.1"

/* The copy of PyCUDA that is being checked. */
typedef struct {
    const Subject *subject;
    const Python *python;
    GPtrArray *findings;
    const char *version;
    const char *place;  /* its module or its folder; NULL if unknown */
    const char *source; /* the same folder if it is a source tree, else NULL */
} PycudaCopy;

static Finding *report(const PycudaCopy *copy, const char *code, json_t *more)
{
    json_t *values = more ?: json_object();
    values_set(values, "pycuda", copy->version);
    values_set(values, "source", copy->source);
    Finding *finding = python_finding(copy->subject, copy->python, copy->findings, code, values);
    if (copy->place)
        texts_add(finding->evidence, copy->place);
    /* The user may not intend to build the folder that they are in. */
    if (copy->source)
        finding->severity = SEVERITY_WARNING;
    return finding;
}

static bool predates(const PycudaCopy *copy, const char *release)
{
    return copy->version && !version_at_least(copy->version, release);
}

static void check_release(const PycudaCopy *copy, bool is_built, bool numpy_1_only)
{
    const Python *python = copy->python;
    const char *wanted = version_at_least(python->version, "3.13")   ? FOR_PYTHON_3_13
                         : version_at_least(python->version, "3.11") ? FOR_PYTHON_3_11
                                                                     : NULL;
    /* Distros patch old releases until they build. */
    if (!is_built && predates(copy, wanted))
        report(copy, "pycuda-predates-python", values_of("wanted", wanted, NULL));
    if (numpy_1_only || (version_at_least(python->numpy, "2") && predates(copy, FOR_NUMPY_2)))
        report(copy, "pycuda-predates-numpy", NULL);
    const Toolkit *toolkit = subject_toolkit(copy->subject);
    if (toolkit && version_at_least(toolkit->version, "13") && predates(copy, FOR_CUDA_13))
        report(copy, "pycuda-predates-cuda", values_of("cuda", toolkit->version, NULL));
}

static void check_module(const PycudaCopy *copy, const PycudaBuild *build)
{
    g_autofree char *release = version_shorten(copy->python->version, 2);
    if (build->python && release && !text_equal(build->python, release))
        report(copy, "pycuda-for-another-python", NULL);
    g_autofree char *libraries = texts_join(build->missing_libraries, ", ");
    if (*libraries)
        report(copy, "pycuda-library-missing", values_of("library", libraries, NULL));
    if (build->stub_dir)
        report(copy, "pycuda-loads-stub", NULL);
    if (build->missing_symbols->len > 0) {
        Finding *finding = report(copy, "pycuda-newer-than-driver",
                                  values_of("symbol", build->missing_symbols->pdata[0], NULL));
        texts_addf(finding->evidence, "%s lacks %u of the functions that PyCUDA calls",
                   build->libcuda ?: "the driver", build->missing_symbols->len);
    }
    if (build->old_libstdcxx) {
        json_t *values = values_of("library", build->old_libstdcxx, NULL);
        values_set_flag(values, "conda",
                        path_is_within(build->old_libstdcxx, copy->python->conda_prefix));
        report(copy, "pycuda-libstdcxx-old", values);
    }
}

static void check_checkout(const Subject *subject, const Python *python, GPtrArray *findings)
{
    const PycudaSource *checkout = python->checkout;
    PycudaCopy copy = {subject, python, findings, checkout->version, checkout->dir, checkout->dir};
    if (checkout->lacks_submodules)
        report(&copy, "pycuda-submodules-missing", NULL);
    check_release(&copy, false, false);
    if (python->pycuda && !path_is_within(python->pycuda_build->module, checkout->dir))
        python_finding(subject, python, findings, "pycuda-source-shadows", NULL);
}

void check_pycuda(const Subject *subject, const Python *python, GPtrArray *findings)
{
    const PycudaBuild *build = python->pycuda_build;
    if (python->pycuda) {
        PycudaCopy installed = {subject, python, findings, python->pycuda, build->module, NULL};
        check_module(&installed, build);
        check_release(&installed, build->module, build->numpy_1_only);
    }
    if (python->stranded_pycuda)
        python_finding(subject, python, findings, "pycuda-left-behind", NULL);
    if (python->checkout->dir && text_equal(python->path, subject->choice->python))
        check_checkout(subject, python, findings);
}
