#include "wizard/rules/solve.h"

#include "detect/sys/version.h"
#include "wizard/model/archs.h"
#include "wizard/rules/pytorch.h"
#include "wizard/text/range.h"

RECORD_DEFINE(Wishes, wishes, FIELD_RECORD(Wishes, fixed, choice),
              FIELD_RECORD(Wishes, preferred, choice), FIELD(Wishes, release),
              FIELD(Wishes, no_python), FIELD_RECORD(Wishes, requirements, requirements));

/* After this many compilers have failed with a toolkit, the toolkit itself is probably broken. */
enum { SUSPICIOUS_FAILURES = 3 };

/* Criteria, the most important first; a higher number is better. Running the rules is slow, so they
 * only run for a candidate that would win if they found nothing. */
typedef struct {
    int criteria[24];
} Score;

static const Score NO_CANDIDATE = {{-1}};

static bool beats(Score a, Score b)
{
    for (size_t i = 0; i < G_N_ELEMENTS(a.criteria); i++)
        if (a.criteria[i] != b.criteria[i])
            return a.criteria[i] > b.criteria[i];
    return false;
}

bool findings_forbid(const GPtrArray *findings)
{
    return finding_severity(findings_worst(findings)) == SEVERITY_ERROR;
}

static Severity severity_under(RuleSet *rules, const Subject *subject)
{
    g_autoptr(GPtrArray) findings = records_new();
    rules(subject, findings);
    return finding_severity(findings_worst(findings));
}

GPtrArray *judge_toolchain(const Subject *subject)
{
    GPtrArray *findings = records_new();
    check_toolkit(subject, findings);
    check_compiler(subject, findings);
    findings_settle(findings);
    return findings;
}

GPtrArray *judge_python(const Subject *subject)
{
    return check_only(subject, check_python);
}

static bool allowed(const char *fixed, const char *candidate)
{
    return !fixed || text_equal(fixed, candidate);
}

/* Keeps the preferred and required architectures that the toolkit can build, and adds those of the
 * machine's GPUs. */
static void set_archs(Choice *choice, const Machine *machine, const Wishes *wishes)
{
    texts_add_all(choice->archs, wishes->fixed->archs);
    if (choice->archs->len > 0)
        return;
    const Toolkit *toolkit = machine_toolkit(machine, choice->cuda);
    g_autoptr(Texts) wanted = texts_new();
    texts_add_all(wanted, wishes->preferred->archs);
    texts_add_all(wanted, wishes->requirements->archs);
    FOR_EACH (const char, arch, wanted)
        if (!toolkit || arch_supported(toolkit, arch))
            texts_add_unique(choice->archs, arch);
    if (choice->archs->len == 0 || machine->gpus->len > 0) {
        g_autoptr(Texts) defaults = archs_default(machine, toolkit);
        FOR_EACH (const char, arch, defaults)
            texts_add_unique(choice->archs, arch);
    }
    archs_sort(choice->archs);
}

static void set_compiler(Choice *choice, const Compiler *compiler, const GPtrArray *compiles)
{
    text_set(&choice->cxx, compiler ? compiler->path : NULL);
    g_ptr_array_set_size(choice->overlay, 0);
    const TestCompile *compile = compiles_find(compiles, choice->cuda, choice->cxx);
    if (compile && compile->passed)
        texts_add_all(choice->overlay, compile->overlay);
}

static Score compiler_score(const Compiler *compiler, const Wishes *wishes, Severity severity)
{
    return (Score){{severity < SEVERITY_ERROR, !compiler->not_run,
                    text_equal(compiler->path, wishes->preferred->cxx), severity < SEVERITY_WARNING,
                    compiler->is_cxx_env, compiler->is_default, !compiler->broken,
                    !compiler->is_conda, text_equal(compiler->family, "gcc"),
                    version_part(compiler->version, 0), version_part(compiler->version, 1)}};
}

/* Gives `choice` the best compiler for its toolkit, and returns that compiler's worst severity. */
static Severity pick_compiler(Choice *choice, const Subject *subject, const Wishes *wishes)
{
    const Compiler *best = NULL;
    Severity best_severity = SEVERITY_ERROR;
    Score best_score = NO_CANDIDATE;
    FOR_EACH (const Compiler, compiler, subject->machine->compilers) {
        if (!allowed(wishes->fixed->cxx, compiler->path) ||
            !beats(compiler_score(compiler, wishes, SEVERITY_NONE), best_score))
            continue;
        set_compiler(choice, compiler, subject->compiles);
        Severity severity = severity_under(check_compiler, subject);
        Score score = compiler_score(compiler, wishes, severity);
        if (beats(score, best_score)) {
            best = compiler;
            best_score = score;
            best_severity = severity;
        }
    }
    set_compiler(choice, best, subject->compiles);
    return best_severity;
}

static bool is_suspect(const Toolkit *toolkit, const GPtrArray *compiles)
{
    int failures = 0;
    FOR_EACH (const TestCompile, compile, compiles) {
        if (text_equal(compile->cuda, toolkit->root) && compile->passed)
            return false;
        failures += text_equal(compile->cuda, toolkit->root);
    }
    return failures >= SUSPICIOUS_FAILURES;
}

static Score toolkit_score(const Toolkit *toolkit, const Wishes *wishes, const GPtrArray *compiles,
                           const Python *python, Severity alone, Severity with_compiler)
{
    PytorchFit fit = pytorch_fit(python, toolkit->version);
    return (Score){
        {alone < SEVERITY_ERROR, with_compiler < SEVERITY_ERROR, toolkit->nvcc && !toolkit->not_run,
         !is_suspect(toolkit, compiles), text_equal(toolkit->root, wishes->preferred->cuda),
         fit != PYTORCH_REFUSES, alone < SEVERITY_WARNING, fit == PYTORCH_ACCEPTS,
         toolkit->is_active, toolkit->is_default, toolkit->is_named,
         archs_check(wishes->preferred->archs, toolkit, NULL), toolkit->missing->len == 0,
         version_part(toolkit->version, 0), version_part(toolkit->version, 1)}};
}

static Choice *choice_around(const Toolkit *toolkit, const Machine *machine, const Wishes *wishes,
                             const GPtrArray *compiles, const Python *python, Score *score)
{
    Choice *choice = record_new(&choice_type);
    Subject subject = {machine, choice, compiles, wishes->requirements};
    choice->cuda = g_strdup(toolkit ? toolkit->root : NULL);
    set_archs(choice, machine, wishes);
    Severity with_compiler = pick_compiler(choice, &subject, wishes);
    if (toolkit)
        *score = toolkit_score(toolkit, wishes, compiles, python,
                               severity_under(check_toolkit, &subject), with_compiler);
    return choice;
}

/* `python` may be NULL. */
static Choice *solve_toolchain(const Machine *machine, const Wishes *wishes,
                               const GPtrArray *compiles, const Python *python)
{
    Choice *best = NULL;
    Score best_score = NO_CANDIDATE;
    FOR_EACH (const Toolkit, toolkit, machine->toolkits) {
        bool is_wanted = wishes->fixed->cuda ? text_equal(wishes->fixed->cuda, toolkit->root)
                                             : range_allows(wishes->release, toolkit->version);
        if (!is_wanted ||
            !beats(toolkit_score(toolkit, wishes, compiles, python, SEVERITY_NONE, SEVERITY_NONE),
                   best_score))
            continue;
        Score score;
        g_autoptr(Choice) choice =
            choice_around(toolkit, machine, wishes, compiles, python, &score);
        if (beats(score, best_score)) {
            record_free(best);
            best = g_steal_pointer(&choice);
            best_score = score;
        }
    }
    return best ?: choice_around(NULL, machine, wishes, compiles, NULL, NULL);
}

static Score python_score(const Python *python, const Wishes *wishes, Severity severity)
{
    return (Score){{severity < SEVERITY_ERROR, !python->not_run,
                    text_equal(python->path, wishes->preferred->python),
                    python->is_active && python_is_venv(python), python->is_project,
                    python->is_active, python->is_default, severity < SEVERITY_WARNING,
                    python->pycuda != NULL, python->base == NULL, version_part(python->version, 0),
                    version_part(python->version, 1)}};
}

static void pick_python(Choice *choice, const Subject *subject, const Wishes *wishes)
{
    const Python *best = NULL;
    Score best_score = NO_CANDIDATE;
    FOR_EACH (const Python, python, subject->machine->pythons) {
        if (!allowed(wishes->fixed->python, python->path) ||
            !beats(python_score(python, wishes, SEVERITY_NONE), best_score))
            continue;
        text_set(&choice->python, python->path);
        Score score = python_score(python, wishes, severity_under(check_python, subject));
        if (beats(score, best_score)) {
            best = python;
            best_score = score;
        }
    }
    text_set(&choice->python, best ? best->path : NULL);
}

Choice *solve(const Machine *machine, const Wishes *wishes, const GPtrArray *compiles)
{
    Choice *choice = solve_toolchain(machine, wishes, compiles, NULL);
    if (!wishes->no_python)
        pick_python(choice, &(Subject){machine, choice, compiles, wishes->requirements}, wishes);
    /* Pythons are judged with a toolkit, so the toolkit is chosen again for the Python's PyTorch.
     */
    const Python *python = machine_python(machine, choice->python);
    if (pytorch_cuda(python)) {
        record_replace(&choice, solve_toolchain(machine, wishes, compiles, python));
        text_set(&choice->python, python->path);
    }
    texts_add_all(choice->cxxflags, wishes->preferred->cxxflags);
    texts_add_all(choice->ldflags, wishes->preferred->ldflags);
    texts_add_all(choice->switches, wishes->preferred->switches);
    return choice;
}
