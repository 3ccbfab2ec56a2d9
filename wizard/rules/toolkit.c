/* Checks that the chosen toolkit exists, runs and is complete. */
#include "detect/sys/version.h"
#include "wizard/rules/requirements.h"
#include "wizard/rules/toolchain.h"

typedef enum { FOR_NVCC, FOR_PYCUDA, FOR_CURAND } Purpose;

static const char *const package_lists[] = {"debs", "rpms", "conda_packages", "wheels"};

/* The packages that contain a part. NVIDIA's deb and rpm names also need the release appended. */
typedef struct {
    const char *pattern;
    Purpose purpose;
    const char *packages[G_N_ELEMENTS(package_lists)];
} ToolkitSource;

static const ToolkitSource sources[] = {
    {"*curand*",
     FOR_CURAND,
     {"libcurand-dev", "libcurand-devel", "libcurand-dev", "nvidia-curand"}},
    {"cudaProfiler.h",
     FOR_PYCUDA,
     {"cuda-profiler-api", "cuda-profiler-api", "cuda-profiler-api", "nvidia-cuda-profiler-api"}},
    {"libcuda.*", FOR_PYCUDA, {"cuda-driver-dev", "cuda-driver-devel", "cuda-driver-dev", NULL}},
    {"cuda.h",
     FOR_PYCUDA,
     {"cuda-cudart-dev", "cuda-cudart-devel", "cuda-cudart-dev", "nvidia-cuda-runtime"}},
    {"cuda_runtime*",
     FOR_NVCC,
     {"cuda-cudart-dev", "cuda-cudart-devel", "cuda-cudart-dev", "nvidia-cuda-runtime"}},
    {"libcuda*",
     FOR_NVCC,
     {"cuda-cudart-dev", "cuda-cudart-devel", "cuda-cudart-static", "nvidia-cuda-runtime"}},
    {"host_config.h", FOR_NVCC, {"cuda-compiler", "cuda-compiler", "cuda-crt", "nvidia-cuda-crt"}},
    {"link.stub",
     FOR_NVCC,
     {"cuda-compiler", "cuda-compiler", "cuda-crt-tools", "nvidia-cuda-nvcc"}},
    {"cicc", FOR_NVCC, {"cuda-compiler", "cuda-compiler", "cuda-nvvm-tools", "nvidia-nvvm"}},
    {"libdevice*", FOR_NVCC, {"cuda-compiler", "cuda-compiler", "cuda-nvvm-impl", "nvidia-nvvm"}},
    {"*", FOR_NVCC, {"cuda-nvcc", "cuda-nvcc", "cuda-nvcc-tools", "nvidia-cuda-nvcc"}},
};

static const ToolkitSource *source_of(const char *part)
{
    const ToolkitSource *source = sources;
    while (!g_pattern_match_simple(source->pattern, part))
        source++;
    return source;
}

static bool has_compiled(const Subject *subject, const Toolkit *toolkit)
{
    FOR_EACH (const TestCompile, compile, subject->compiles)
        if (compile->passed && text_equal(compile->cuda, toolkit->root))
            return true;
    return false;
}

/* A passed test compile shows that nvcc found a part that the scan missed. It does not link, so it
 * shows nothing about the parts for linking. */
static Texts *missing_for(const Subject *subject, Purpose purpose)
{
    const Toolkit *toolkit = subject_toolkit(subject);
    Texts *missing = texts_new();
    FOR_EACH (const char, part, toolkit->missing) {
        bool for_linking = g_str_has_prefix(part, "libcuda") || text_equal(part, "nvlink") ||
                           text_equal(part, "link.stub");
        if (source_of(part)->purpose == purpose &&
            (purpose != FOR_NVCC || for_linking || !has_compiled(subject, toolkit)))
            texts_add(missing, part);
    }
    return missing;
}

static bool is_mixed(const Toolkit *toolkit)
{
    return toolkit->header_version && !text_equal(toolkit->header_version, toolkit->version);
}

bool toolkit_is_damaged(const Subject *subject)
{
    g_autoptr(Texts) missing = missing_for(subject, FOR_NVCC);
    return missing->len > 0 || is_mixed(subject_toolkit(subject));
}

static json_t *package_values(const Texts *missing)
{
    g_autofree char *names = texts_join(missing, ", ");
    json_t *values = values_of("part", names, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(package_lists); i++) {
        g_autoptr(Texts) packages = texts_new();
        FOR_EACH (const char, part, missing)
            if (source_of(part)->packages[i])
                texts_add_unique(packages, source_of(part)->packages[i]);
        values_set_list(values, package_lists[i], packages);
    }
    values_set_flag(values, "has_wheels", json_array_size(json_object_get(values, "wheels")));
    return values;
}

static Finding *report_missing(const Subject *subject, Purpose purpose, const char *code,
                               GPtrArray *findings)
{
    g_autoptr(Texts) missing = missing_for(subject, purpose);
    if (missing->len == 0)
        return NULL;
    const System *system = subject->machine->system;
    g_autoptr(json_t) values = toolchain_values(subject, package_values(missing));
    Finding *finding = finding_add(findings, system, code, json_incref(values));
    if (purpose != FOR_NVCC)
        borrow_fix(finding, -1, system, "toolkit-incomplete", json_incref(values));
    return finding;
}

void check_curand(const Subject *subject, const char *code, GPtrArray *findings)
{
    report_missing(subject, FOR_CURAND, code, findings);
}

static void check_parts(const Subject *subject, const Toolkit *toolkit, GPtrArray *findings)
{
    if (report_missing(subject, FOR_NVCC, "toolkit-incomplete", findings))
        return;
    /* Wheels never include libcuda. Other rules report a missing driver. */
    g_autoptr(Texts) missing = missing_for(subject, FOR_PYCUDA);
    bool by_design = text_equal(toolkit->layout, "wheel") && missing->len == 1 &&
                     texts_contain(missing, "libcuda.so");
    Finding *finding = report_missing(subject, FOR_PYCUDA, "toolkit-lacks-pycuda-part", findings);
    if (finding && by_design)
        finding->severity = SEVERITY_NOTE;
    check_curand(subject, "curand-missing", findings);
}

static void check_header_version(const Subject *subject, const Toolkit *toolkit,
                                 GPtrArray *findings)
{
    if (!is_mixed(toolkit))
        return;
    Finding *finding = toolchain_finding(subject, findings, "toolkit-mixed", NULL);
    const TestCompile *compile =
        compiles_find(subject->compiles, toolkit->root, subject->choice->cxx);
    bool far_apart = version_part(toolkit->version, 0) != version_part(toolkit->header_version, 0);
    bool fails = compile && !compile->passed && !strstr(compile->log ?: "", "-- unsupported ");
    if (fails || (far_apart && !has_compiled(subject, toolkit)))
        finding->severity = SEVERITY_ERROR;
}

/* nvidia-smi and frameworks show a CUDA version, so users often mistake them for a toolkit. */
static void add_lookalikes(Finding *finding, const Machine *machine)
{
    if (machine->driver->cuda_version)
        texts_addf(finding->evidence,
                   "nvidia-smi shows \"CUDA Version\" %s, but that is only the newest CUDA that "
                   "the driver supports",
                   machine->driver->cuda_version);
    FOR_EACH (const Python, python, machine->pythons)
        FOR_EACH (const Framework, framework, python->frameworks)
            if (framework->bundled && framework->cuda && (python->is_default || python->is_active))
                texts_addf(finding->evidence, "%s includes libraries of CUDA %s, but no compiler",
                           framework->name ?: "A package", framework->cuda);
}

static void report_no_nvcc(const Subject *subject, const Toolkit *toolkit, GPtrArray *findings)
{
    const char *code = !toolkit                               ? "no-toolkit"
                       : text_equal(toolkit->layout, "wheel") ? "wheel-has-no-nvcc"
                                                              : "toolkit-runtime-only";
    Finding *finding = toolchain_finding(subject, findings, code, NULL);
    if (!toolkit)
        g_ptr_array_set_size(finding->fix, 0);
    add_lookalikes(finding, subject->machine);
    advise_toolkit(finding, subject);
}

void check_toolkit(const Subject *subject, GPtrArray *findings)
{
    const Toolkit *toolkit = subject_toolkit(subject);
    if (!toolkit || !toolkit->nvcc) {
        report_no_nvcc(subject, toolkit, findings);
        check_required_toolkit(subject, findings);
    } else if (toolkit->not_run) {
        toolchain_finding(subject, findings, "toolkit-not-run", NULL);
    } else if (toolkit->broken) {
        advise_toolkit(toolchain_finding(subject, findings, "nvcc-broken", NULL), subject);
    } else {
        check_toolkit_fit(subject, findings);
        check_header_version(subject, toolkit, findings);
        check_parts(subject, toolkit, findings);
        check_required_toolkit(subject, findings);
    }
}
