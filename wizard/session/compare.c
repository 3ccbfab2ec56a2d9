#include "wizard/session/compare.h"

RECORD_DEFINE(Comparison, comparison, FIELD(Comparison, what), FIELD(Comparison, then),
              FIELD(Comparison, now), FIELD(Comparison, changed), FIELD(Comparison, broke));

/* In the order of the members of Versions. */
typedef enum { OS, KERNEL, DRIVER, GPU, GLIBC, COMPILER, TOOLKIT, PYTHON, NUMPY, PYCUDA, END } Row;

static const char *const titles[END] = {"System",   "Kernel",  "Driver", "GPU",   "glibc",
                                        "Compiler", "Toolkit", "Python", "NumPy", "PyCUDA"};

/* An error from `rules` is blamed on the first of the `suspects` that changed. If the part that
 * they are `about` is gone, the rules do not run, and `if_gone` describes the damage. */
static const struct {
    RuleSet *rules;
    Row about;
    const char *if_gone;
    Row suspects[END];
} checks[] = {
    {check_driver, DRIVER, NULL, {KERNEL, DRIVER, GPU, OS, END}},
    {check_toolkit, TOOLKIT, "there is no nvcc", {TOOLKIT, DRIVER, GPU, OS, END}},
    {check_compiler, COMPILER, "nvcc has no compiler", {COMPILER, TOOLKIT, GLIBC, OS, END}},
    {check_python, PYTHON, "it no longer starts", {PYTHON, OS, END}},
    {check_packages,
     PYTHON,
     "it no longer starts",
     {PYTHON, NUMPY, TOOLKIT, DRIVER, COMPILER, PYCUDA, OS, END}},
};

static const char *versions_value(const Versions *versions, Row row)
{
    return G_STRUCT_MEMBER(const char *, versions, versions_type.fields[row].offset);
}

static void blame(GPtrArray *rows, const Row *suspects, const char *damage)
{
    for (; *suspects != END; suspects++) {
        Comparison *row = rows->pdata[*suspects];
        if (row->changed && !row->broke)
            row->broke = g_strdup(damage);
        if (row->changed)
            return;
    }
}

static void find_damage(GPtrArray *rows, const Subject *old)
{
    const TestCompile *compile = compiles_find(old->compiles, old->choice->cuda, old->choice->cxx);
    if (compile && compile->overlay->len > old->choice->overlay->len)
        blame(rows, (Row[]){GLIBC, TOOLKIT, COMPILER, OS, END}, "math.h clashes with CUDA");

    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        const Comparison *about = rows->pdata[checks[i].about];
        if (!about->now && checks[i].if_gone) {
            blame(rows, (Row[]){checks[i].about, END}, checks[i].if_gone);
            continue;
        }
        g_autoptr(GPtrArray) findings = records_new();
        checks[i].rules(old, findings);
        findings_settle(findings);
        const Finding *worst = findings_worst(findings);
        if (finding_severity(worst) == SEVERITY_ERROR)
            blame(rows, checks[i].suspects, worst->brief);
    }
}

GPtrArray *compare_with(const LastGood *last_good, const Subject *subject)
{
    g_autoptr(Versions) today = versions_of(subject->machine, last_good->choice);
    GPtrArray *rows = records_new();
    for (Row index = 0; index < END; index++) {
        Comparison *row = record_new(&comparison_type);
        row->what = g_strdup(titles[index]);
        row->then = g_strdup(versions_value(last_good->versions, index));
        row->now = g_strdup(versions_value(today, index));
        row->changed = !text_equal(row->then, row->now);
        g_ptr_array_add(rows, row);
    }
    Subject old = *subject;
    old.choice = last_good->choice;
    find_damage(rows, &old);
    return rows;
}

bool comparisons_differ(const GPtrArray *comparisons)
{
    FOR_EACH (const Comparison, row, comparisons)
        if (row->changed)
            return true;
    return false;
}

void comparisons_describe(const GPtrArray *comparisons, Document *document)
{
    document_columns(document, CELLS("", "Then", "Now", ""));
    FOR_EACH (const Comparison, row, comparisons) {
        if (!row->then && !row->now)
            continue;
        const char *now = !row->changed ? "same" : row->now ?: "gone";
        Mark mark = row->broke ? MARK_BAD : row->changed ? MARK_NOTE : MARK_NONE;
        document_row(document, mark, CELLS(row->what, row->then ?: "none", now, row->broke));
    }
}
