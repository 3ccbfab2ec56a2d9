#include "wizard/install/toolchain.h"

#include "detect/sys/version.h"
#include "wizard/install/toolchain_actions.h"
#include "wizard/model/archs.h"
#include "wizard/rules/requirements.h"
#include "wizard/text/range.h"

bool toolchain_is_installable(const System *system)
{
    return text_equal(system->os, "linux") && system->glibc && !system->jetson && !system->wsl1 &&
           (text_equal(system->cpu, "x86_64") || text_equal(system->cpu, "aarch64"));
}

static bool builds_all(const Release *release, const Texts *archs)
{
    FOR_EACH (const char, arch, archs) {
        g_autofree char *capability =
            g_strdup_printf("%d.%d", arch_number(arch) / 10, arch_number(arch) % 10);
        if (!release_builds_for(release, capability))
            return false;
    }
    return true;
}

const Release *toolchain_release(const Installer *installer)
{
    const Wishes *wishes = installer->wishes;
    const Release *newest = release_required(installer->subject.machine, wishes->requirements);
    const Release *best = newest;
    FOR_EACH (const Release, release, releases())
        if (newest && version_at_least(newest->version, release->version) &&
            range_allows(wishes->requirements->cuda, release->version) &&
            builds_all(release, wishes->fixed->archs))
            best = release;
    return best;
}

static const Toolkit *chosen_toolkit(const Installer *installer)
{
    return machine_toolkit(installer->subject.machine, installer->subject.choice->cuda);
}

static bool has_extras(const Toolkit *toolkit, const Texts *extras)
{
    FOR_EACH (const YamlNode, extra, toolkit_extras()) {
        const char *file = yaml_text(extra, "file");
        g_autofree char *in_headers = path_join(toolkit->include_dir ?: toolkit->root, file);
        g_autofree char *in_root = path_join(toolkit->root, file);
        if (texts_contain(extras, extra->key) && !path_exists(in_headers) && !path_exists(in_root))
            return false;
    }
    return true;
}

bool toolkit_meets_goals(const Installer *installer)
{
    const Toolkit *toolkit = chosen_toolkit(installer);
    g_autoptr(GPtrArray) findings = records_new();
    check_toolkit(&installer->subject, findings);
    bool builds_library = installer->goals->libraries->len > 0;
    return toolkit && !findings_forbid(findings) && has_extras(toolkit, installer->goals->extras) &&
           !(builds_library && findings_get(findings, "toolkit-lacks-pycuda-part"));
}

static bool toolchain_works(const Installer *installer)
{
    g_autoptr(GPtrArray) findings = judge_toolchain(&installer->subject);
    return installer->exports_dir && !findings_forbid(findings);
}

static bool needs_toolkit(const Installer *installer, const Release *release)
{
    if (!installer->goals->toolkit || installer->wishes->fixed->cuda)
        return false;
    if (!toolkit_meets_goals(installer))
        return true;
    /* A newer toolkit may accept a compiler that this one refuses. */
    return !installer->goals->compiler && !toolchain_works(installer) && release &&
           version_compare(release->version, chosen_toolkit(installer)->version) > 0 &&
           usable_compiler(installer->subject.machine, release->max_gcc);
}

/* The rules know this distribution's commands. Only the steps that need root are taken. */
static void add_alternative(const Installer *installer, Part part, Plan *plan)
{
    g_autoptr(Choice) choice = record_copy(installer->subject.choice);
    Subject subject = installer->subject;
    subject.choice = choice;
    if (part == PART_TOOLKIT)
        text_set(&choice->cuda, NULL);
    g_autoptr(GPtrArray) findings = records_new();
    (part == PART_TOOLKIT ? check_toolkit : check_compiler)(&subject, findings);
    const Finding *finding = findings_worst(findings);
    for (guint i = 0; finding && i < finding->fix->len; i++) {
        const FixStep *step = finding->fix->pdata[i];
        const FixStep *before = i > 0 ? finding->fix->pdata[i - 1] : step;
        if (!step->needs_root)
            continue;
        if (before->kind == FIX_SENTENCE && g_str_has_suffix(before->text, ":"))
            g_ptr_array_add(plan->alternative, record_copy(before));
        g_ptr_array_add(plan->alternative, record_copy(step));
    }
}

/* The compiler comes first, because a toolkit from wheels needs one to build its stub. */
void plan_toolchain(const Installer *installer, Plan *plan)
{
    const Machine *machine = installer->subject.machine;
    const Release *release = toolchain_release(installer);
    bool new_toolkit = needs_toolkit(installer, release);
    const Toolkit *kept = new_toolkit ? NULL : chosen_toolkit(installer);
    int max_gcc = kept ? kept->max_gcc : release ? release->max_gcc : 0;
    /* With a toolkit that stays, the test compile knows better than the version numbers. */
    bool was_tested = kept && (toolchain_works(installer) || toolkit_meets_goals(installer));
    bool lacks_compiler =
        was_tested ? !toolchain_works(installer) : !usable_compiler(machine, max_gcc);

    if (lacks_compiler && installer->goals->compiler && !installer->wishes->fixed->cxx) {
        plan_compiler(installer, max_gcc, plan);
        if (!plan->system.compiler)
            add_alternative(installer, PART_COMPILER, plan);
    } else {
        plan->system.compiler = !usable_compiler(machine, 0);
    }
    if (new_toolkit) {
        plan_toolkit(installer, release, plan);
        add_alternative(installer, PART_TOOLKIT, plan);
    }
}
