#include "wizard/install/toolchain.h"

#include "detect/sys/version.h"
#include "wizard/install/toolchain_actions.h"
#include "wizard/install/toolchain_extras.h"
#include "wizard/install/toolchain_packages.h"
#include "wizard/model/archs.h"
#include "wizard/rules/pytorch.h"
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

/* Whether the chosen toolkit can be used, if extras are left aside. */
static bool toolkit_is_usable(const Installer *installer)
{
    g_autoptr(GPtrArray) findings = records_new();
    check_toolkit(&installer->subject, findings);
    bool builds_library = installer->goals->libraries->len > 0;
    return subject_toolkit(&installer->subject) && !findings_forbid(findings) &&
           !(builds_library && findings_get(findings, "toolkit-lacks-pycuda-part"));
}

bool toolkit_meets_goals(const Installer *installer)
{
    return toolkit_is_usable(installer) &&
           toolkit_has_extras(installer, subject_toolkit(&installer->subject));
}

static bool can_install(const Installer *installer, const Release *release)
{
    return release &&
           source_has(installer->goals->toolkit_source ?: "conda", release->version, "toolkit");
}

static bool gets_compiler(const Installer *installer, const Release *release)
{
    return installer->goals->compiler ||
           usable_compiler(installer->subject.machine, release->max_gcc);
}

/* The newest release that suits the driver, the GPUs, the profile and --cuda. */
static const Release *newest_suitable(const Installer *installer)
{
    const Wishes *wishes = installer->wishes;
    g_autoptr(Requirements) required = record_copy(wishes->requirements);
    if (wishes->release)
        text_set(&required->cuda, wishes->release);
    const Release *newest = release_required(installer->subject.machine, required);
    const Release *best = newest;
    FOR_EACH (const Release, release, releases())
        if (newest && version_at_least(newest->version, release->version) &&
            range_allows(required->cuda, release->version) &&
            builds_all(release, wishes->fixed->archs))
            best = release;
    return best && range_allows(wishes->requirements->cuda, best->version) ? best : NULL;
}

static bool pytorch_refuses(const Installer *installer, const char *version)
{
    return pytorch_fit(subject_python(&installer->subject), version) == PYTORCH_REFUSES;
}

const Release *toolchain_release(const Installer *installer)
{
    const Wishes *wishes = installer->wishes;
    const Release *newest = newest_suitable(installer);
    g_autoptr(GPtrArray) better = pytorch_releases(&installer->subject, newest);
    /* Someone who only wants an extra does not expect another release. */
    bool wants_extras = installer->goals->extras->len > 0 && toolkit_is_usable(installer);
    const Release *same =
        wants_extras ? release_find(subject_toolkit(&installer->subject)->version) : NULL;
    if (same)
        g_ptr_array_insert(better, pytorch_refuses(installer, same->version) ? -1 : 0,
                           (void *)same);
    FOR_EACH (const Release, release, better)
        if (can_install(installer, release) && range_allows(wishes->release, release->version) &&
            builds_all(release, wishes->fixed->archs) &&
            (gets_compiler(installer, release) || !newest || !gets_compiler(installer, newest)))
            return release;
    return newest;
}

Texts *toolchain_releases(void)
{
    Texts *versions = texts_new();
    FOR_EACH (const Release, release, releases())
        if (source_has("conda", release->version, "toolkit"))
            texts_add(versions, release->version);
    return versions;
}

static bool toolchain_works(const Installer *installer)
{
    g_autoptr(GPtrArray) findings = judge_toolchain(&installer->subject);
    return installer->exports_dir && !findings_forbid(findings);
}

/* cudawiz does not write into another installer's toolkit. If that one lacks an extra, cudawiz
 * installs its own, unless the user has asked for exactly that toolkit. */
static bool needs_toolkit(const Installer *installer, const Release *release)
{
    if (!installer->goals->toolkit || installer->wishes->fixed->cuda)
        return false;
    const Toolkit *chosen = subject_toolkit(&installer->subject);
    if (!toolkit_is_usable(installer) ||
        (!toolkit_has_extras(installer, chosen) && !toolkit_is_own(installer, chosen)))
        return true;
    if (installer->goals->extras->len == 0 && pytorch_refuses(installer, chosen->version) &&
        release && !pytorch_refuses(installer, release->version))
        return true;
    /* A newer toolkit may accept a compiler that this one refuses. */
    return !installer->goals->compiler && !toolchain_works(installer) && release &&
           version_compare(release->version, chosen->version) > 0 &&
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
    const Toolkit *kept = new_toolkit ? NULL : subject_toolkit(&installer->subject);
    int max_gcc = kept ? kept->max_gcc : release ? release->max_gcc : 0;
    /* With a toolkit that stays, the test compile knows better than the version numbers. */
    bool was_tested = kept && (toolchain_works(installer) || toolkit_is_usable(installer));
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
        if (!toolkit_is_usable(installer))
            add_alternative(installer, PART_TOOLKIT, plan);
    } else if (kept && installer->goals->toolkit && !toolkit_has_extras(installer, kept)) {
        plan_extras(installer, kept, plan);
    }
}

RECORD_DEFINE(ExtraOffer, extra_offer, FIELD(ExtraOffer, name), FIELD(ExtraOffer, description),
              FIELD(ExtraOffer, is_there), FIELD(ExtraOffer, download_mb),
              FIELD(ExtraOffer, unpacked_mb));

GPtrArray *toolchain_extra_offers(const Installer *installer)
{
    g_autoptr(Goals) goals = record_copy(installer->goals);
    goals->toolkit = true;
    texts_add_unique(goals->extras, "full");
    Installer supposed = *installer;
    supposed.goals = goals;
    const Release *release = toolchain_release(&supposed);
    const Toolkit *chosen =
        toolkit_is_usable(installer) ? subject_toolkit(&installer->subject) : NULL;
    g_autoptr(Toolkit) own = chosen && toolkit_is_own(installer, chosen) ? record_copy(chosen)
                             : release ? own_toolkit_of(installer, release->version)
                                       : NULL;
    GPtrArray *offers = records_new();
    if (!own && !can_install(installer, release))
        return offers;
    const char *version = own ? own->version : release->version;
    const char *source = own ? toolkit_source(own) : new_toolkit_source(installer, version);
    g_autoptr(Texts) none = texts_new();
    g_autoptr(Texts) anyway = extras_lacking(installer, own, none);
    FOR_EACH (const YamlNode, extra, toolkit_extras()) {
        g_autoptr(Texts) wanted = texts_of(extra->key, NULL);
        g_autoptr(Texts) in_chosen = chosen ? extras_lacking(installer, chosen, wanted) : NULL;
        g_autoptr(Texts) lacking = extras_lacking(installer, own, wanted);
        int download_mb = 0, unpacked_mb = 0, included_download_mb = 0, included_unpacked_mb = 0;
        extras_add_sizes(source, version, lacking, &download_mb, &unpacked_mb);
        extras_add_sizes(source, version, anyway, &included_download_mb, &included_unpacked_mb);
        ExtraOffer *offer = record_new(&extra_offer_type);
        offer->name = g_strdup(extra->key);
        offer->description = g_strdup(yaml_text(extra, "description"));
        offer->is_there = in_chosen ? in_chosen->len == 0 : lacking->len == anyway->len;
        offer->download_mb = download_mb - included_download_mb;
        offer->unpacked_mb = unpacked_mb - included_unpacked_mb;
        g_ptr_array_add(offers, offer);
    }
    return offers;
}
