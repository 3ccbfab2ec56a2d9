#include "wizard/session/repair.h"

#include "detect/sys/version.h"
#include "wizard/model/libraries.h"
#include "wizard/rules/python.h"
#include "wizard/text/template.h"

static const char *const kinds[] = {"manual", "switch", "venv", "pycuda", "write", "sample"};

RECORD_DEFINE(RepairStep, repair_step, FIELD_ENUM(RepairStep, action, kinds),
              FIELD(RepairStep, text), FIELD_RECORDS(RepairStep, fix, fix_step),
              FIELD_ENUM(RepairStep, needs, need_names));

/* An older release cannot run all that a newer one can, so it counts as further away. */
static int distance(const Python *python, const Python *dead)
{
    int gap = version_part(python->version, 1) - version_part(dead->version, 1);
    return gap >= 0 ? gap : 100 - gap;
}

/* The Python to make a dead venv again from, or NULL. The same release is best. */
static const Python *find_new_base(const Session *session, const Python *dead)
{
    g_autoptr(Choice) choice = record_copy(session->choice);
    Subject subject = session_subject(session);
    subject.choice = choice;
    const Python *best = NULL;
    FOR_EACH (const Python, python, session->machine->pythons) {
        if (python_is_venv(python) || !python->can_make_venv || python->not_run ||
            (best && distance(best, dead) <= distance(python, dead)))
            continue;
        text_set(&choice->python, python->path);
        g_autoptr(GPtrArray) findings = judge_python(&subject);
        if (!findings_forbid(findings))
            best = python;
    }
    return best;
}

static bool pycuda_is_out_of_date(const Session *session, const Python *python)
{
    const LastGood *last = session->last_good;
    Subject subject = session_subject(session);
    g_autoptr(GPtrArray) findings = records_new();
    g_autoptr(Versions) today = versions_of(session->machine, session->choice);
    check_pycuda(&subject, python, findings);
    return python->pycuda && (findings_forbid(findings) ||
                              (last && !text_equal(last->versions->toolkit, today->toolkit)));
}

/* If the Python is still the same, then the user removed PyCUDA on purpose. */
static bool pycuda_was_lost(const LastGood *last, const Python *python)
{
    return last && last->versions->pycuda && !python->pycuda &&
           (!text_equal(last->choice->python, python->path) ||
            !text_equal(last->versions->python, python->version));
}

void repair_set_goals(Session *session)
{
    Goals *goals = session->goals;
    const LastGood *last = session->last_good;
    const Python *saved = machine_python(session->machine, session->saved->choice->python);
    const Python *python = session_python(session);
    bool is_dead =
        saved && saved->broken && python_is_venv(saved) && !session->wishes->fixed->python;
    const Python *base = is_dead ? find_new_base(session, saved) : NULL;
    text_set(&goals->dead_venv, base ? saved->path : NULL);
    text_set(&goals->venv_base, base ? base->path : NULL);

    /* The record is used if the venv's own folder no longer lists its packages. */
    list_replace(&goals->earlier_packages, base ? python_packages(saved) : records_new());
    if (goals->earlier_packages->len == 0 && last &&
        text_equal(last->choice->python, session->saved->choice->python))
        FOR_EACH (const Package, package, last->packages)
            g_ptr_array_add(goals->earlier_packages, record_copy(package));

    goals->rebuild =
        base ? saved->pycuda || (last && last->versions->pycuda)
             : python && (pycuda_is_out_of_date(session, python) || pycuda_was_lost(last, python));
    if (!goals->named)
        g_ptr_array_set_size(goals->libraries, 0);
    if (goals->rebuild)
        texts_add_unique(goals->libraries, "pycuda");
}

G_GNUC_PRINTF(3, 4)
static RepairStep *add_step(GPtrArray *steps, RepairKind kind, const char *format, ...)
{
    RepairStep *step = record_new(&repair_step_type);
    step->action = kind;
    va_list values;
    va_start(values, format);
    step->text = g_strdup_vprintf(format, values);
    va_end(values);
    g_ptr_array_add(steps, step);
    return step;
}

/* Adds the root cause among `findings`, if that is an error. Takes `findings`. */
static bool add_manual(GPtrArray *steps, GPtrArray *findings)
{
    findings_settle(findings);
    bool forbid = findings_forbid(findings);
    if (forbid) {
        const Finding *cause = findings_primary(findings);
        RepairStep *step = add_step(steps, REPAIR_MANUAL, "%s", cause->message);
        fix_add_all(step->fix, cause->fix);
        step->needs = cause->needs;
    }
    g_ptr_array_unref(findings);
    return forbid;
}

static void add_switch(GPtrArray *steps, const Session *session, Part part)
{
    const char *key = *part_slot(session->choice, part);
    const char *before = *part_slot(session->saved->choice, part);
    if (!key || !before || text_equal(key, before))
        return;
    const Host *host = session->invocation->host;
    g_autofree char *label = part_label(session->machine, part, key);
    g_autofree char *path = host_abbreviate(host, key);
    g_autofree char *old_path = host_abbreviate(host, before);
    add_step(steps, REPAIR_SWITCH, "Use %s (%s) instead of %s.", label, path, old_path);
}

static void add_installs(GPtrArray *steps, const Session *session, const Plan *plan)
{
    const Host *host = session->invocation->host;
    FOR_EACH (const Action, action, plan->actions) {
        const PycudaOrigin *origin = action->origin;
        const char *source = origin ? origin->tree ?: origin->archive : NULL;
        g_autofree char *place = host_abbreviate(host, source ?: action->prefix);
        if (source)
            add_step(steps, REPAIR_PYCUDA, "Build PyCUDA again from %s.", place);
        else if (origin)
            add_step(steps, REPAIR_PYCUDA, "Download PyCUDA and build it again.");
        else if (text_equal(action->what, "venv"))
            add_step(steps, REPAIR_VENV,
                     "Make a new venv in %s, and download the old venv's packages into it. The old "
                     "venv is not changed.",
                     place);
    }
}

GPtrArray *repair_summarize(const Session *session, const Plan *plan, bool files_differ)
{
    GPtrArray *steps = records_new();
    Subject subject = session_subject(session);
    const Choice *saved = session->saved->choice;
    /* The driver comes first, because it limits which toolkits can work. */
    GPtrArray *hardware = records_new();
    check_platform(&subject, hardware);
    check_driver(&subject, hardware);
    add_manual(steps, hardware);

    if (!add_manual(steps, judge_toolchain(&subject))) {
        add_switch(steps, session, PART_TOOLKIT);
        add_switch(steps, session, PART_COMPILER);
    }
    if (session->choice->overlay->len > saved->overlay->len)
        add_step(steps, REPAIR_SWITCH,
                 "Add an include overlay, which lets this CUDA compile with the new glibc.");
    bool new_venv = session->goals->dead_venv;
    if (!new_venv && saved->python && !add_manual(steps, judge_python(&subject)))
        add_switch(steps, session, PART_PYTHON);
    if (!repair_first_manual(steps))
        add_manual(steps, g_ptr_array_ref(plan->refusals));
    add_installs(steps, session, plan);
    if (files_differ || new_venv)
        add_step(steps, REPAIR_WRITE, "Write the set-up's files again.");
    add_step(steps, REPAIR_SAMPLE, "Run the sample.");
    return steps;
}

const RepairStep *repair_first_manual(const GPtrArray *steps)
{
    FOR_EACH (const RepairStep, step, steps)
        if (step->action == REPAIR_MANUAL)
            return step;
    return NULL;
}

void repair_steps_describe(const GPtrArray *steps, Document *document)
{
    int number = 0;
    FOR_EACH (const RepairStep, step, steps) {
        document_item(document, ++number, step->text);
        fix_describe(step->fix, NULL, document);
        if (step->needs != NEED_NOTHING)
            document_detail(document, "This step needs %s.",
                            step->needs == NEED_ROOT ? "root" : "a reboot");
        if (step->action == REPAIR_MANUAL)
            document_detail(document, "When you have done it, start cudawiz again to continue.");
    }
}

json_t *repair_steps_to_json(const GPtrArray *steps)
{
    json_t *all = json_array();
    FOR_EACH (const RepairStep, step, steps) {
        json_t *json = record_to_json(step);
        g_autoptr(Texts) fix = fix_texts(step->fix);
        values_set_list(json, "fix", fix);
        json_array_append_new(all, json);
    }
    return all;
}
