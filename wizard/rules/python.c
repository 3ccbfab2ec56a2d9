/* Whether PyCUDA can be built for a Python. */
#include "wizard/rules/python.h"

#include "detect/sys/version.h"
#include "wizard/rules/requirements.h"

#define OLDEST_PYTHON "3.8"
/* From this glibc on, system libraries use packed relocations (RELR), which need this linker. */
#define RELR_GLIBC "2.36"
#define RELR_LINKER "2.38"

Finding *python_finding(const Subject *subject, const Python *python, GPtrArray *findings,
                        const char *code, json_t *more)
{
    g_autofree char *release = version_shorten(python->version, 2);
    g_autofree char *package =
        g_strdup_printf("python%d%d", version_part(release, 0), version_part(release, 1));
    json_t *values = values_of("python", python->path, "release", release, "suse_package", package,
                               "conda_prefix", python->conda_prefix, NULL);
    values_set_flag(values, "conda", python->conda_prefix);
    values_set_record(values, "Python", python);
    values_set_record(values, "Compiler", machine_compiler(subject->machine, subject->choice->cxx));
    json_object_update_new(values, more);
    return finding_add(findings, subject->machine->system, code, values);
}

static void check_installer(const Subject *subject, const Python *python, GPtrArray *findings)
{
    bool takes_packages = python->pip && python->writable && !python->externally_managed;
    if (python_is_venv(python) || takes_packages)
        return;
    if (!python->can_make_venv)
        python_finding(subject, python, findings, "python-venv-missing", NULL);
    else if (python->externally_managed)
        python_finding(subject, python, findings, "python-externally-managed", NULL);
}

static void check_with_compiler(const Subject *subject, const Python *python,
                                const Compiler *compiler, GPtrArray *findings)
{
    const char *linker = python->compat_ld_version;
    /* Releases that record no version include a linker older than binutils 2.32. */
    if (python->compat_ld && !compiler->is_conda &&
        (!linker ||
         (version_at_least(compiler->glibc, RELR_GLIBC) && !version_at_least(linker, RELR_LINKER))))
        python_finding(subject, python, findings, "conda-linker-old", NULL);
    /* Only conda's Pythons include their own C++ library. */
    if (python->libstdcxx && compiler->libstdcxx > python->libstdcxx &&
        path_is_within(python->libstdcxx_path, python->conda_prefix))
        python_finding(subject, python, findings, "python-libstdcxx-old", NULL);
}

void check_python_builds(const Subject *subject, const Python *python, GPtrArray *findings)
{
    if (python->broken) {
        const char *code = python_is_venv(python) ? "venv-dead" : "python-broken";
        python_finding(subject, python, findings, code, NULL);
        return;
    }
    if (python->not_run)
        python_finding(subject, python, findings, "python-not-run", NULL);
    if (!python->version)
        return;
    if (!version_at_least(python->version, OLDEST_PYTHON)) {
        python_finding(subject, python, findings, "python-too-old",
                       values_of("oldest", OLDEST_PYTHON, NULL));
        return;
    }
    /* If PyCUDA is already installed, nothing has to be built. */
    if (python->pycuda)
        return;
    if (!python->include_dir)
        python_finding(subject, python, findings, "python-headers-missing", NULL);
    check_installer(subject, python, findings);
    FOR_EACH (const char, dir, python->boost_dirs)
        python_finding(subject, python, findings, "boost-shadowed", values_of("dir", dir, NULL));
    const Compiler *compiler = machine_compiler(subject->machine, subject->choice->cxx);
    if (compiler)
        check_with_compiler(subject, python, compiler, findings);
}

void check_python(const Subject *subject, GPtrArray *findings)
{
    const Python *python = subject_python(subject);
    if (python)
        check_python_builds(subject, python, findings);
    else if (subject->machine->pythons->len == 0)
        finding_add(findings, subject->machine->system, "python-missing", NULL);
    check_required_python(subject, findings);
}
