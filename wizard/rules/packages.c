/* Checks the packages of each Python. A problem is more severe in a Python that the user runs. */
#include "wizard/rules/python.h"

static bool is_in_use(const Python *python)
{
    return python->is_active || python->is_project || python->is_default;
}

static void check_pip(const Subject *subject, const Python *python, GPtrArray *findings)
{
    const Python *owner = machine_python(subject->machine, python->foreign_pip_python);
    bool has_pycuda = owner && owner->pycuda;
    json_t *values = values_of("pycuda", has_pycuda ? owner->pycuda : NULL, NULL);
    values_set_flag(values, "lacks_pip", !python->pip && python->can_make_venv);
    Finding *finding = python_finding(subject, python, findings, "pip-of-another-python", values);
    /* uv and conda make environments without the pip command on purpose. */
    bool on_purpose = !python->pip || text_equal(python->kind, "venv");
    if (python->pycuda || (on_purpose && !has_pycuda))
        finding->severity = SEVERITY_NOTE;
}

static void check_contents(const Subject *subject, const Python *python, GPtrArray *findings)
{
    if (python->wrong_home &&
        (is_in_use(python) || text_equal(python->path, subject->choice->python)))
        python_finding(subject, python, findings, "python-home-wrong", NULL);
    if (python->hidden_package)
        python_finding(subject, python, findings, "package-from-outside", NULL);
    check_pycuda(subject, python, findings);
    if (python->foreign_pip)
        check_pip(subject, python, findings);
    check_frameworks(subject, python, findings);
}

/* The solver skips a Python that cannot work, but the user may still run it. */
static void check_unchosen(const Subject *subject, const Python *python, GPtrArray *findings)
{
    const Python *chosen = subject_python(subject);
    bool matters =
        is_in_use(python) && !chosen->pycuda && !chosen->is_active && !chosen->is_project;
    g_autoptr(GPtrArray) found = records_new();
    if (matters || python->broken)
        check_python_builds(subject, python, found);
    if (!python->broken)
        check_contents(subject, python, found);
    bool warn = matters || (python->broken && is_in_use(python));
    FOR_EACH (Finding, finding, found) {
        if (finding->severity == SEVERITY_NOTE)
            continue;
        finding->severity = warn ? SEVERITY_WARNING : SEVERITY_NOTE;
        g_ptr_array_add(findings, record_copy(finding));
    }
}

void check_packages(const Subject *subject, GPtrArray *findings)
{
    const Python *chosen = subject_python(subject);
    if (!chosen)
        return;
    if (!chosen->broken)
        check_contents(subject, chosen, findings);

    Finding *dead = NULL;
    FOR_EACH (const Python, python, subject->machine->pythons) {
        if (python == chosen)
            continue;
        if (!python->broken || is_in_use(python)) {
            check_unchosen(subject, python, findings);
            continue;
        }
        dead = dead ?: finding_add(findings, subject->machine->system, "pythons-dead", NULL);
        texts_addf(dead->evidence, "%s: %s", python->path, python->broken);
    }
}
