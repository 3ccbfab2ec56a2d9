#include "wizard/rules/verdict.h"

#include "wizard/rules/saved_setup.h"
#include "wizard/rules/solve.h"

static void approve_python(Verdict *verdict, const Python *python)
{
    verdict->mark = MARK_GOOD;
    verdict->brief = python->pycuda ? g_strdup_printf("has PyCUDA %s", python->pycuda)
                                    : g_strdup(python->is_active    ? "active"
                                               : python->is_project ? "this project's"
                                               : python->is_default ? "your default"
                                                                    : python->kind);
}

static void approve_toolchain(Verdict *verdict, const Subject *subject, Part part)
{
    const Choice *choice = subject->choice;
    const TestCompile *compile = compiles_find(subject->compiles, choice->cuda, choice->cxx);
    g_autofree char *partner = part == PART_COMPILER
                                   ? part_label(subject->machine, PART_TOOLKIT, choice->cuda)
                                   : part_label(subject->machine, PART_COMPILER, choice->cxx);
    g_autoptr(GPtrArray) together = judge_toolchain(subject);
    if (compile && compile->passed) {
        verdict->mark = MARK_GOOD;
        verdict->brief = g_strdup_printf("compiles with %s", partner);
    } else if (findings_forbid(together)) {
        verdict->mark = part == PART_COMPILER ? MARK_NONE : MARK_WARNING;
        verdict->brief =
            g_strdup(part == PART_COMPILER ? "untested without CUDA" : "needs a suitable compiler");
    } else {
        verdict->brief = g_strdup("not tested yet");
    }
}

Verdict verdict_on(const Subject *subject, Part part)
{
    Verdict verdict = {.findings = records_new()};
    check_part(subject, NULL, part, verdict.findings);
    findings_settle(verdict.findings);

    const Finding *trouble = findings_primary(verdict.findings);
    const Python *python = subject_python(subject);
    if (trouble) {
        verdict.mark = finding_mark(trouble);
        verdict.brief = g_strdup(trouble->brief);
    } else if (part != PART_PYTHON) {
        approve_toolchain(&verdict, subject, part);
    } else if (python) {
        approve_python(&verdict, python);
    }
    if (!verdict.brief)
        verdict.brief = g_strdup("");
    return verdict;
}

void verdict_clear(Verdict *verdict)
{
    g_free(verdict->brief);
    g_ptr_array_unref(verdict->findings);
}
