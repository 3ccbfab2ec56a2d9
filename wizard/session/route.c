#include "wizard/session/route.h"

#include "detect/sys/version.h"
#include "wizard/model/parts.h"
#include "wizard/rules/python.h"
#include "wizard/rules/solve.h"

RECORD_DEFINE(RouteStep, route_step, FIELD(RouteStep, action), FIELD(RouteStep, text),
              FIELD(RouteStep, fix), FIELD(RouteStep, needs));

G_GNUC_PRINTF(3, 4)
static RouteStep *add_step(GPtrArray *route, const char *action, const char *format, ...)
{
    RouteStep *step = record_new(&route_step_type);
    step->action = g_strdup(action);
    va_list values;
    va_start(values, format);
    step->text = g_strdup_vprintf(format, values);
    va_end(values);
    g_ptr_array_add(route, step);
    return step;
}

/* Adds the root cause among `findings`, which it takes, if that is an error. */
static bool add_manual(GPtrArray *route, GPtrArray *findings)
{
    findings_settle(findings);
    bool forbid = findings_forbid(findings);
    if (forbid) {
        const Finding *cause = findings_primary(findings);
        RouteStep *step = add_step(route, "manual", "%s", cause->message);
        list_replace(&step->fix, fix_texts(cause->fix));
        step->needs = g_strdup(need_names[cause->needs]);
    }
    g_ptr_array_unref(findings);
    return forbid;
}

static void add_switch(GPtrArray *route, const Choice *saved, const Subject *subject, Part part)
{
    const char *key = *part_slot((Choice *)subject->choice, part);
    const char *before = *part_slot((Choice *)saved, part);
    if (!key || !before || text_equal(key, before))
        return;
    const char *home = subject->machine->system->home;
    g_autofree char *label = part_label(subject->machine, part, key);
    g_autofree char *path = path_abbreviate(key, home);
    g_autofree char *old_path = path_abbreviate(before, home);
    add_step(route, "switch", "Use %s (%s) in place of %s.", label, path, old_path);
}

const Python *route_dead_venv(const Machine *machine, const Choice *saved)
{
    const Python *python = machine_python(machine, saved->python);
    return python && python->broken && python_is_venv(python) ? python : NULL;
}

/* Older releases cannot run what newer ones can, so they count as further away. */
static int distance(const Python *python, const Python *dead)
{
    int gap = version_part(python->version, 1) - version_part(dead->version, 1);
    return gap >= 0 ? gap : 100 - gap;
}

const Python *route_new_base(const Subject *subject, const Python *dead)
{
    g_autoptr(Choice) choice = record_copy(subject->choice);
    Subject supposed = *subject;
    supposed.choice = choice;
    const Python *best = NULL;
    FOR_EACH (const Python, python, subject->machine->pythons) {
        if (python_is_venv(python) || !python->can_make_venv || python->not_run ||
            (best && distance(best, dead) <= distance(python, dead)))
            continue;
        text_set(&choice->python, python->path);
        g_autoptr(GPtrArray) findings = judge_python(&supposed);
        if (!findings_forbid(findings))
            best = python;
    }
    return best;
}

static bool pycuda_is_stale(const LastGood *last_good, const Subject *subject, const Python *python)
{
    if (!python->pycuda)
        return false;
    g_autoptr(GPtrArray) findings = records_new();
    g_autoptr(Versions) today = versions_of(subject->machine, subject->choice);
    check_pycuda(subject, python, findings);
    return findings_forbid(findings) ||
           (last_good && !text_equal(last_good->versions->toolkit, today->toolkit));
}

/* One that the user took out of a Python that is still the same is not brought back. */
static bool pycuda_was_lost(const LastGood *last_good, const Python *python)
{
    return last_good && last_good->versions->pycuda && !python->pycuda &&
           (!text_equal(last_good->choice->python, python->path) ||
            !text_equal(last_good->versions->python, python->version));
}

static void add_python_steps(GPtrArray *route, const Choice *saved, const LastGood *last_good,
                             const Subject *subject)
{
    const Machine *machine = subject->machine;
    const Python *python = subject_python(subject);
    const Python *dead = route_dead_venv(machine, saved);
    const Python *base = dead ? route_new_base(subject, dead) : NULL;
    if (base) {
        g_autofree char *folder = path_abbreviate(dead->prefix, machine->system->home);
        add_step(route, "venv",
                 "Make a new venv from Python %s, and download the packages of %s into it. The old "
                 "one stays.",
                 base->version, folder);
    } else if (!saved->python || add_manual(route, judge_python(subject)) || !python) {
        return;
    } else {
        add_switch(route, saved, subject, PART_PYTHON);
    }
    if (base ? dead->pycuda || (last_good && last_good->versions->pycuda)
             : pycuda_is_stale(last_good, subject, python) || pycuda_was_lost(last_good, python))
        add_step(route, "pycuda", "Download PyCUDA and build it again.");
}

GPtrArray *route_plan(const Choice *saved, const LastGood *last_good, const Subject *subject,
                      bool files_differ)
{
    GPtrArray *route = records_new();
    /* The driver comes first, because it limits which toolkits can work. */
    GPtrArray *hardware = records_new();
    check_platform(subject, hardware);
    check_driver(subject, hardware);
    add_manual(route, hardware);
    if (!add_manual(route, judge_toolchain(subject))) {
        add_switch(route, saved, subject, PART_TOOLKIT);
        add_switch(route, saved, subject, PART_COMPILER);
    }
    if (subject->choice->overlay->len > saved->overlay->len)
        add_step(route, "switch",
                 "Add an include overlay, which lets this CUDA compile with glibc.");
    add_python_steps(route, saved, last_good, subject);
    if (files_differ || route_find(route, "venv"))
        add_step(route, "write", "Rewrite the configuration.");
    add_step(route, "sample", "Run the sample.");
    return route;
}

const RouteStep *route_find(const GPtrArray *route, const char *action)
{
    FOR_EACH (const RouteStep, step, route)
        if (text_equal(step->action, action))
            return step;
    return NULL;
}

void route_describe(const GPtrArray *route, Document *document)
{
    int number = 0;
    FOR_EACH (const RouteStep, step, route) {
        document_item(document, ++number, step->text);
        g_autoptr(GPtrArray) fix = records_new();
        FOR_EACH (const char, line, step->fix)
            fix_add_text(fix, line);
        fix_describe(fix, NULL, document);
        if (text_equal(step->action, "manual"))
            document_detail(document,
                            "%sWhen it is done, start cudawiz again: it carries on from here.",
                            text_equal(step->needs, "root")     ? "This step needs root. "
                            : text_equal(step->needs, "reboot") ? "This step needs a reboot. "
                                                                : "");
    }
}
