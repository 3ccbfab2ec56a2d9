/* Getting a toolkit and a compiler, for --install and from their pages. */
#include "detect/sys/version.h"
#include "wizard/model/archs.h"
#include "wizard/rules/requirements.h"
#include "wizard/steps/install_pages.h"
#include "wizard/steps/pages.h"
#include "wizard/text/range.h"

/* Each is installed only if nothing that is there will do. */
typedef struct {
    bool toolkit;
    bool compiler;
} Allowed;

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

static const Release *wanted_release(const Session *session)
{
    const Requirements *requirements = session->wishes->requirements;
    const Release *newest = release_required(session->machine, requirements);
    const Release *best = newest;
    FOR_EACH (const Release, release, releases())
        if (newest && version_at_least(newest->version, release->version) &&
            range_allows(requirements->cuda, release->version) &&
            builds_all(release, session->wishes->fixed->archs))
            best = release;
    return best;
}

static bool toolchain_works(const Session *session)
{
    Subject subject = session_subject(session);
    g_autoptr(GPtrArray) findings = judge_toolchain(&subject);
    return session_passed(session) && !findings_forbid(findings);
}

static bool toolkit_serves(const Wizard *wizard)
{
    Subject subject = session_subject(wizard->session);
    const Toolkit *toolkit = machine_toolkit(subject.machine, subject.choice->cuda);
    g_autoptr(GPtrArray) findings = records_new();
    check_toolkit(&subject, findings);
    return toolkit && !findings_forbid(findings) &&
           !(wizard->wants_pycuda && findings_get(findings, "toolkit-lacks-pycuda-part")) &&
           toolkit_has_extras(toolkit, wizard->installs->extras);
}

static bool needs_toolkit(const Wizard *wizard, Allowed allowed, const Release *release)
{
    const Session *session = wizard->session;
    if (!allowed.toolkit || session->wishes->fixed->cuda)
        return false;
    if (!toolkit_serves(wizard))
        return true;
    /* A newer toolkit may accept a compiler that this one refuses. */
    const Toolkit *toolkit = machine_toolkit(session->machine, session->choice->cuda);
    return !allowed.compiler && !toolchain_works(session) && release &&
           version_compare(release->version, toolkit->version) > 0 &&
           compiler_may_serve(session->machine, release->max_gcc);
}

/* The rules know this distro's command. What cudawiz itself would do is left out. */
static void add_alternative(const Wizard *wizard, Part part, Proposal *proposal)
{
    g_autoptr(Choice) choice = record_copy(wizard->session->choice);
    Subject subject = session_subject(wizard->session);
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
            g_ptr_array_add(proposal->alternative, record_copy(before));
        g_ptr_array_add(proposal->alternative, record_copy(step));
    }
}

static void propose_compiler(Wizard *wizard, int max_gcc, Proposal *proposal)
{
    const Machine *machine = wizard->session->machine;
    g_autoptr(GPtrArray) refusals = records_new();
    Plan *plan = compiler_plan(&wizard->installs->installer, machine, max_gcc, refusals);
    proposal_add(proposal, plan);
    if (!plan && !compiler_may_serve(machine, 0)) {
        proposal->lacking.compiler = true;
        return;
    }
    add_alternative(wizard, PART_COMPILER, proposal);
    g_ptr_array_extend_and_steal(proposal->refusals, g_steal_pointer(&refusals));
}

static void propose_toolkit(Wizard *wizard, const Release *release, Proposal *proposal)
{
    const Installs *installs = wizard->installs;
    const Machine *machine = wizard->session->machine;
    ToolkitWish wish = {release, installs->route, installs->extras,
                        session_python(wizard->session)};
    proposal_add(proposal, toolkit_plan(&installs->installer, machine, &wish, &proposal->lacking,
                                        proposal->refusals));
    proposal->offers_extras = true;
    add_alternative(wizard, PART_TOOLKIT, proposal);
}

/* The compiler comes first, since the wheels' stub is built with one. */
static void propose_toolchain(Wizard *wizard, Allowed allowed, Proposal *proposal)
{
    const Session *session = wizard->session;
    const Release *release = wanted_release(session);
    bool new_toolkit = needs_toolkit(wizard, allowed, release);
    const Toolkit *kept =
        new_toolkit ? NULL : machine_toolkit(session->machine, session->choice->cuda);
    int max_gcc = kept ? kept->max_gcc : release ? release->max_gcc : 0;
    bool lacks_compiler = !compiler_may_serve(session->machine, max_gcc);
    if (kept && (toolchain_works(session) || toolkit_serves(wizard)))
        lacks_compiler = !toolchain_works(session);

    if (lacks_compiler && allowed.compiler && !session->wishes->fixed->cxx)
        propose_compiler(wizard, max_gcc, proposal);
    else
        proposal->lacking.compiler = !compiler_may_serve(session->machine, 0);
    if (new_toolkit)
        propose_toolkit(wizard, release, proposal);
}

static bool is_lacking(const Means *means)
{
    return means->compiler || means->python || means->venv || means->headers;
}

/* What would stop PyCUDA later is told now: before the large downloads, and in the same command. */
static void look_ahead(Wizard *wizard, Proposal *proposal)
{
    g_auto(Proposal) later = proposal_new();
    later.lacking = proposal->lacking;
    bool asks_anyway = is_lacking(&proposal->lacking) && wizard->session->choice->python;
    if (wizard->wants_pycuda || asks_anyway)
        propose_missing_pycuda(wizard, &later);
    proposal->lacking = later.lacking;
    FOR_EACH (const Finding, refusal, later.refusals)
        if (wizard->wants_pycuda && !g_str_has_prefix(refusal->code, "toolkit-"))
            g_ptr_array_add(proposal->refusals, record_copy(refusal));
    if (wizard->invocation->options->dry_run && proposal->plans->len > 0 && later.plans->len > 0)
        proposal_add(proposal, record_copy(later.plans->pdata[0]));
}

static bool install_part(Wizard *wizard, const Plan *plan, Task *task, GError **error)
{
    Session *session = wizard->session;
    const char *key =
        toolchain_install(&wizard->installs->installer, session->machine, plan, task, error);
    if (key)
        text_set(text_equal(plan->what, "toolkit") ? &session->wishes->fixed->cuda
                                                   : &session->wishes->preferred->cxx,
                 key);
    return key;
}

/* One round. GO_AGAIN asks for another, in which what was installed is no longer allowed. */
static Go provide_once(Wizard *wizard, Allowed *allowed)
{
    Go go = wizard_settle(wizard);
    if (go != GO_ON)
        return go;
    g_auto(Proposal) proposal = proposal_new();
    propose_toolchain(wizard, *allowed, &proposal);
    look_ahead(wizard, &proposal);
    if ((go = install_review(wizard, &proposal)) != GO_ON)
        return go;
    FOR_EACH (Plan, plan, proposal.plans) {
        if ((go = install_run(wizard, plan, install_part)) != GO_ON)
            return go;
        *(text_equal(plan->what, "toolkit") ? &allowed->toolkit : &allowed->compiler) = false;
    }
    /* Only a test compile with the new toolkit shows whether it needs a compiler after all. */
    return wizard_scan(wizard) == GO_QUIT ? GO_QUIT : GO_AGAIN;
}

static Go provide(Wizard *wizard, Allowed allowed)
{
    Go go = GO_AGAIN;
    while (go == GO_AGAIN)
        go = provide_once(wizard, &allowed);
    return go;
}

Go install_requested(Wizard *wizard)
{
    const Installs *installs = wizard->installs;
    if (!installs->toolkit && !installs->compiler && !wizard->wants_pycuda)
        return GO_SKIP;
    Go go = provide(wizard, (Allowed){installs->toolkit, installs->compiler});
    /* No later step can be previewed without the toolkit or compiler. */
    return install_is_previewed(wizard) ? GO_QUIT : go;
}

/* Whether system packages would give the machine a Python that can build PyCUDA. */
static bool python_lacks_means(const Session *session)
{
    const Python *python = session_python(session);
    return python ? !python->broken && !python->not_run && !python->include_dir
                  : session->machine->pythons->len == 0;
}

/* The Python page comes first, so it names what the later pages would ask for as well. */
static Go ask_for_means(Wizard *wizard)
{
    Go go = wizard_settle(wizard);
    if (go != GO_ON)
        return go;
    g_auto(Proposal) toolchain = proposal_new();
    propose_toolchain(wizard, (Allowed){true, true}, &toolchain);
    g_auto(Proposal) proposal = proposal_new();
    proposal.lacking = toolchain.lacking;
    propose_missing_pycuda(wizard, &proposal);
    g_ptr_array_set_size(proposal.plans, 0);
    return install_review(wizard, &proposal);
}

static void add_offer(Page *page, const char *label, const char *detail)
{
    page_add_option(page, OPTION_INSTALL, MARK_NONE, CELLS(label))->detail = g_strdup(detail);
}

void install_offer(Wizard *wizard, Page *page, Part part, bool stuck)
{
    if (!stuck || !toolchain_is_installable(wizard->session->machine->system))
        return;
    if (part == PART_PYTHON) {
        if (python_lacks_means(wizard->session))
            add_offer(page, "Show the one command that adds what is missing…",
                      "It covers every system package that the later steps need, too.");
        return;
    }
    const Release *release = wanted_release(wizard->session);
    if (!release)
        return;
    bool with_toolkit = part == PART_TOOLKIT || !toolkit_serves(wizard);
    g_autofree char *label =
        with_toolkit ? g_strdup_printf("Install CUDA %s%s, without root…", release->version,
                                       part == PART_COMPILER ? " and a compiler" : "")
                     : g_strdup("Install one that fits, without root…");
    add_offer(page, label,
              "It goes into your own data folder. You see the commands and the size first.");
}

Go install_picked(Wizard *wizard, Part part, const char *id G_GNUC_UNUSED)
{
    if (part == PART_PYTHON)
        return ask_for_means(wizard) == GO_QUIT ? GO_QUIT : GO_AGAIN;
    text_set(part_slot(wizard->session->wishes->fixed, part), NULL);
    session_advance(wizard->session);
    return provide(wizard, (Allowed){true, true}) == GO_QUIT ? GO_QUIT : GO_AGAIN;
}
