/* Checks that the chosen toolkit exists, runs and is complete. */
#include "wizard/rules/toolkit.h"

#include "detect/sys/version.h"
#include "wizard/rules/requirements.h"
#include "wizard/text/template.h"

typedef enum { FOR_NVCC, FOR_PYCUDA, FOR_CURAND } Purpose;

/* The packages that contain a part. NVIDIA's deb and rpm names also need the release appended. */
typedef struct {
    const char *pattern;
    Purpose purpose;
    const char *deb, *rpm, *conda, *wheel;
} ToolkitSource;

static const ToolkitSource sources[] = {
    {"*curand*", FOR_CURAND, "libcurand-dev", "libcurand-devel", "libcurand-dev", "nvidia-curand"},
    {"cudaProfiler.h", FOR_PYCUDA, "cuda-profiler-api", "cuda-profiler-api", "cuda-profiler-api",
     "nvidia-cuda-profiler-api"},
    {"libcuda.*", FOR_PYCUDA, "cuda-driver-dev", "cuda-driver-devel", "cuda-driver-dev", NULL},
    {"cuda.h", FOR_PYCUDA, "cuda-cudart-dev", "cuda-cudart-devel", "cuda-cudart-dev",
     "nvidia-cuda-runtime"},
    {"cuda_runtime*", FOR_NVCC, "cuda-cudart-dev", "cuda-cudart-devel", "cuda-cudart-dev",
     "nvidia-cuda-runtime"},
    {"libcuda*", FOR_NVCC, "cuda-cudart-dev", "cuda-cudart-devel", "cuda-cudart-static",
     "nvidia-cuda-runtime"},
    {"host_config.h", FOR_NVCC, "cuda-compiler", "cuda-compiler", "cuda-crt", "nvidia-cuda-crt"},
    {"link.stub", FOR_NVCC, "cuda-compiler", "cuda-compiler", "cuda-crt-tools", "nvidia-cuda-nvcc"},
    {"cicc", FOR_NVCC, "cuda-compiler", "cuda-compiler", "cuda-nvvm-tools", "nvidia-nvvm"},
    {"libdevice*", FOR_NVCC, "cuda-compiler", "cuda-compiler", "cuda-nvvm-impl", "nvidia-nvvm"},
    {"*", FOR_NVCC, "cuda-nvcc", "cuda-nvcc", "cuda-nvcc-tools", "nvidia-cuda-nvcc"},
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
static Texts *missing_for(const Subject *subject, const Toolkit *toolkit, Purpose purpose)
{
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

bool toolkit_is_damaged(const Subject *subject, const Toolkit *toolkit)
{
    g_autoptr(Texts) missing = missing_for(subject, toolkit, FOR_NVCC);
    return missing->len > 0 || is_mixed(toolkit);
}

/* The names are inside an object, so that a section about the list is filled only once. */
static void add_package(json_t *values, const char *list, const char *name, const char *suffix)
{
    if (!name)
        return;
    if (!json_object_get(values, list))
        json_object_set_new(values, list, json_pack("{s[]}", "names"));
    json_t *names = json_object_get(json_object_get(values, list), "names");
    g_autofree char *package = g_strconcat(name, suffix, NULL);
    for (size_t i = 0; i < json_array_size(names); i++)
        if (text_equal(json_string_value(json_array_get(names, i)), package))
            return;
    json_array_append_new(names, text_to_json(package));
}

static json_t *package_values(const Toolkit *toolkit, const Texts *missing)
{
    json_t *values = toolkit_values(toolkit);
    const char *release = json_string_value(json_object_get(values, "cuda_dash"));
    g_autofree char *suffix = g_strconcat("-", release, NULL);
    FOR_EACH (const char, part, missing) {
        const ToolkitSource *source = source_of(part);
        if (text_equal(toolkit->layout, "conda")) {
            add_package(values, "conda_packages", source->conda, NULL);
        } else if (text_equal(toolkit->layout, "wheel")) {
            add_package(values, "wheels", source->wheel, NULL);
        } else if (text_equal(toolkit->layout, "nvidia") && release) {
            add_package(values, "debs", source->deb, suffix);
            add_package(values, "rpms", source->rpm, suffix);
        }
    }
    return values;
}

static Finding *report_missing(const Subject *subject, const Toolkit *toolkit, Purpose purpose,
                               const char *code, GPtrArray *findings)
{
    g_autoptr(Texts) missing = missing_for(subject, toolkit, purpose);
    if (missing->len == 0)
        return NULL;
    const System *system = subject->machine->system;
    g_autofree char *names = texts_join(missing, ", ");
    json_t *values = package_values(toolkit, missing);
    values_set(values, "part", names);
    Finding *finding = finding_add(findings, system, code, values);
    texts_addf(finding->evidence, "not in %s: %s", toolkit->root, names);
    if (purpose != FOR_NVCC)
        borrow_fix(finding, -1, system, "toolkit-incomplete", package_values(toolkit, missing));
    return finding;
}

void check_curand(const Subject *subject, const char *code, GPtrArray *findings)
{
    const Toolkit *toolkit = machine_toolkit(subject->machine, subject->choice->cuda);
    report_missing(subject, toolkit, FOR_CURAND, code, findings);
}

static void check_parts(const Subject *subject, const Toolkit *toolkit, GPtrArray *findings)
{
    if (report_missing(subject, toolkit, FOR_NVCC, "toolkit-incomplete", findings))
        return;
    /* Wheels never include libcuda. Other rules report a missing driver. */
    g_autoptr(Texts) missing = missing_for(subject, toolkit, FOR_PYCUDA);
    bool by_design = text_equal(toolkit->layout, "wheel") && missing->len == 1 &&
                     texts_contain(missing, "libcuda.so");
    Finding *finding =
        report_missing(subject, toolkit, FOR_PYCUDA, "toolkit-lacks-pycuda-part", findings);
    if (finding && by_design)
        finding->severity = SEVERITY_NOTE;
    check_curand(subject, "curand-missing", findings);
}

static void check_header_version(const Subject *subject, const Toolkit *toolkit,
                                 GPtrArray *findings)
{
    if (!is_mixed(toolkit))
        return;
    json_t *values = toolkit_values(toolkit);
    values_set(values, "headers", toolkit->header_version);
    Finding *finding = finding_add(findings, subject->machine->system, "toolkit-mixed", values);
    texts_addf(finding->evidence, "%s is release %s", toolkit->nvcc, toolkit->version ?: "unknown");
    texts_addf(finding->evidence, "%s/cuda.h is from %s", toolkit->include_dir ?: "include",
               toolkit->header_version);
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
    const Machine *machine = subject->machine;
    const char *code = !toolkit                               ? "no-toolkit"
                       : text_equal(toolkit->layout, "wheel") ? "wheel-has-no-nvcc"
                                                              : "toolkit-runtime-only";
    Finding *finding = finding_add(findings, machine->system, code, toolkit_values(toolkit));
    if (toolkit)
        texts_addf(finding->evidence, "there is no %s/bin/nvcc", toolkit->root);
    else
        g_ptr_array_set_size(finding->fix, 0);
    add_lookalikes(finding, machine);
    advise_toolkit(finding, subject);
}

void check_toolkit(const Subject *subject, GPtrArray *findings)
{
    const Machine *machine = subject->machine;
    const Toolkit *toolkit = machine_toolkit(machine, subject->choice->cuda);
    if (!toolkit || !toolkit->nvcc) {
        report_no_nvcc(subject, toolkit, findings);
        check_required_toolkit(subject, findings);
        return;
    }
    if (toolkit->not_run || toolkit->broken) {
        json_t *values = toolkit_values(toolkit);
        values_set(values, "nvcc", toolkit->nvcc);
        values_set(values, "why", toolkit->not_run ?: toolkit->broken);
        Finding *finding =
            finding_add(findings, machine->system,
                        toolkit->not_run ? "toolkit-not-run" : "nvcc-broken", values);
        if (!toolkit->not_run)
            advise_toolkit(finding, subject);
        return;
    }
    check_toolkit_fit(subject, toolkit, findings);
    check_header_version(subject, toolkit, findings);
    check_parts(subject, toolkit, findings);
    check_required_toolkit(subject, findings);
}
