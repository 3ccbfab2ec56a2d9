#include "detect/sys/version.h"
#include "wizard/commands/commands.h"
#include "wizard/model/archs.h"
#include "wizard/model/packages.h"
#include "wizard/rules/requirements.h"
#include "wizard/session/session.h"
#include "wizard/text/size.h"
#include "wizard/text/template.h"

static bool uses_cuda(const Python *python, const char *name)
{
    FOR_EACH (const Framework, framework, python->frameworks)
        if (text_equal(framework->package, name))
            return true;
    return text_equal(name, "pycuda") || text_equal(name, "numpy");
}

static void set_python(json_t *values, const Python *python)
{
    if (!python || python->broken || !version_at_least(python->version, "3.8"))
        return;
    g_autofree char *release = version_shorten(python->version, 2);
    values_set(values, "python", release);
    g_autoptr(GPtrArray) installed = packages_importable(python);
    g_autoptr(Texts) packages = texts_new();
    FOR_EACH (const Package, package, installed)
        if (uses_cuda(python, package->name))
            texts_add(packages, package->name);
    values_set_list(values, "packages", packages);
}

/* Requires the oldest GPU that the toolkit supports, and not the instructor's own GPU. */
static void set_toolkit(json_t *values, const Toolkit *toolkit, const Gpu *gpu)
{
    if (!toolkit || !toolkit->nvcc || !toolkit->version)
        return;
    g_autofree char *major = version_shorten(toolkit->version, 1);
    values_set(values, "cuda", toolkit->version);
    values_set(values, "cuda_major", major);
    if (toolkit->archs->len == 0)
        return;
    int oldest = arch_number(toolkit->archs->pdata[0]);
    g_autofree char *capability = g_strdup_printf("%d.%d", oldest / 10, oldest % 10);
    if (!gpu || version_at_least(gpu->capability, capability))
        values_set(values, "capability", capability);
}

static char *write_starter(const Subject *subject, GError **error)
{
    const Machine *machine = subject->machine;
    const Gpu *gpu = gpu_closest(machine, subject->requirements);
    g_autoptr(json_t) values = json_object();
    set_python(values, subject_python(subject));
    set_toolkit(values, machine_toolkit(machine, subject->choice->cuda), gpu);
    g_autofree char *archs = texts_join(subject->choice->archs, ", ");
    g_autofree char *memory = gpu && gpu->memory_mib ? size_describe(gpu->memory_mib) : NULL;
    values_set(values, "archs", archs);
    values_set(values, "gpu_memory", memory);
    return template_render("templates/profile.yaml.in", values, error);
}

int command_profile(const Invocation *invocation, GError **error)
{
    g_autoptr(Session) session = session_new(invocation, SESSION_COMPILE, error);
    if (!session || !session_scan(session, NULL, error) || !session_settle(session, error))
        return STATUS_PROBLEM;
    Subject subject = session_subject(session);
    g_autofree char *starter = write_starter(&subject, error);
    if (!starter)
        return STATUS_PROBLEM;
    if (invocation->options->json)
        print_json(values_of("text", starter, NULL));
    else
        fputs(starter, stdout);
    return STATUS_OK;
}
