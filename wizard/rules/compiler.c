/* Checks the chosen compiler, alone and with the toolkit. The toolkit's headers predict whether the
 * two work together, but if there is a test compile, only its result counts. */
#include "detect/sys/version.h"
#include "wizard/findings/explain.h"
#include "wizard/findings/failure.h"
#include "wizard/rules/toolchain.h"

typedef struct {
    const Subject *subject;
    const Toolkit *toolkit; /* may be NULL */
    const Compiler *compiler;
    GPtrArray *findings;
} Pair;

static int newest_accepted(const Pair *pair)
{
    if (pair->toolkit && text_equal(pair->compiler->family, "gcc"))
        return pair->toolkit->max_gcc;
    if (pair->toolkit && text_equal(pair->compiler->family, "clang"))
        return pair->toolkit->max_clang;
    return 0;
}

static bool is_too_new(const Pair *pair)
{
    int limit = newest_accepted(pair);
    return limit > 0 && version_part(pair->compiler->version, 0) > limit;
}

static Finding *report(const Pair *pair, const char *code)
{
    const Compiler *compiler = pair->compiler;
    g_autofree char *major = version_shorten(compiler->version, 1);
    json_t *values = values_of("major", major, "glibc", compiler->glibc, NULL);
    values_set_flag(values, "is_clang", text_equal(compiler->family, "clang"));
    values_set_flag(values, "conda", compiler->is_conda);
    values_set_flag(values, "library_path",
                    compiler_blames_library(compiler->broken) &&
                        shell_variable(pair->subject->machine->shell, "LD_LIBRARY_PATH"));
    values_set_number(values, "limit", newest_accepted(pair));
    values_set_number(values, "gcc", pair->toolkit ? pair->toolkit->max_gcc : 0);
    return toolchain_finding(pair->subject, pair->findings, code, values);
}

/* These findings are clearer with the values of the toolkit and compiler than with a log's. */
static bool is_about_pair(const char *code)
{
    static const char *const codes[] = {"glibc-too-new", "libstdcxx-too-new", "nvcc-11-with-gcc-11",
                                        "gcc-is-clang",  "mac-needs-clang",   NULL};
    return g_strv_contains(codes, code);
}

/* A fix for a log may tell the user to run doctor. This finding already comes from the scan, so
 * that command and the sentence before it are dropped. */
static Finding *without_referral(const Finding *cause)
{
    Finding *finding = record_copy(cause);
    g_autoptr(Texts) doctor = texts_of("cudawiz", "doctor", NULL);
    for (guint i = 1; i < finding->fix->len && finding->fix->len > 2; i++)
        if (texts_equal(((const FixStep *)finding->fix->pdata[i])->arguments, doctor))
            g_ptr_array_remove_range(finding->fix, i - 1, 2);
    return finding;
}

static void explain_failure(const Pair *pair, const TestCompile *compile)
{
    g_autoptr(GPtrArray) causes = records_new();
    if (!toolkit_is_damaged(pair->subject))
        explain_log(compile->log, pair->subject->machine->system, NULL, causes);
    guint before = pair->findings->len;
    FOR_EACH (const Finding, cause, causes) {
        if (is_about_pair(cause->code))
            texts_add_all(report(pair, cause->code)->evidence, cause->evidence);
        else if (!cause->possible)
            g_ptr_array_add(pair->findings, without_referral(cause));
    }
    if (pair->findings->len == before)
        log_excerpt(compile->log, report(pair, "test-compile-failed")->evidence);
}

static void report_success(const Pair *pair, const TestCompile *compile)
{
    if (is_too_new(pair))
        report(pair, "compiler-beyond-limit");
    g_autofree char *functions = texts_join(compile->overlay, ", ");
    if (*functions)
        texts_addf(report(pair, "glibc-overlay")->evidence, "both declare %s", functions);
}

static void check_pair(const Pair *pair)
{
    const Subject *subject = pair->subject;
    const TestCompile *compile =
        compiles_find(subject->compiles, pair->toolkit->root, pair->compiler->path);
    bool mac_refuses = text_equal(subject->machine->system->os, "macos") &&
                       text_equal(pair->compiler->family, "gcc") &&
                       version_at_least(pair->toolkit->version, "7");
    if (compile && compile->passed)
        report_success(pair, compile);
    else if (mac_refuses)
        report(pair, "mac-needs-clang");
    else if (is_too_new(pair))
        report(pair, "compiler-too-new");
    else if (compile)
        explain_failure(pair, compile);
}

void check_compiler(const Subject *subject, GPtrArray *findings)
{
    const Machine *machine = subject->machine;
    Pair pair = {subject, subject_toolkit(subject), machine_compiler(machine, subject->choice->cxx),
                 findings};
    if (!pair.compiler)
        finding_add(findings, machine->system, "no-compiler", NULL);
    else if (pair.compiler->not_run)
        report(&pair, "compiler-not-run");
    else if (pair.compiler->lacks_cxx)
        report(&pair, "compiler-lacks-cxx");
    else if (pair.compiler->broken)
        report(&pair, "compiler-broken");
    else if (pair.toolkit)
        check_pair(&pair);
}
