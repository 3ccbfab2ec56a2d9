#include "detect/sys/error.h"
#include "detect/sys/interrupt.h"
#include "detect/sys/scratch.h"
#include "wizard/commands/commands.h"
#include "wizard/output/render.h"
#include "wizard/output/transaction.h"
#include "wizard/rules/saved_setup.h"
#include "wizard/session/saved_setup.h"
#include "wizard/session/slowdown.h"
#include "wizard/text/advice.h"

typedef struct {
    const Invocation *invocation;
    Choice *choice;
    const char *dir;
    Sample *built;
    GError **error;
} Build;

static bool find_part(Machine *machine, const Build *build, Part part)
{
    Choice *choice = build->choice;
    if (!*part_slot(choice, part))
        return fail(build->error, ERROR_FAILED, "setup.yaml has no line for %s. Run: %s",
                    parts[part].option + strlen("--"), advice_command("setup"));
    return (choice_find_part(choice, part, machine, build->invocation->host, NULL, NULL) &&
            (part != PART_TOOLKIT || machine_toolkit(machine, choice->cuda)->nvcc)) ||
           fail(build->error, ERROR_FAILED,
                "The set-up uses %s, which is gone or no longer works. Run: %s",
                *part_slot(choice, part), advice_command("repair"));
}

static void build_while_driver_starts(Machine *machine, void *data)
{
    Build *build = data;
    if (find_part(machine, build, PART_TOOLKIT) && find_part(machine, build, PART_COMPILER))
        build->built = sample_build(
            &(Workspace){build->invocation->host, machine_toolkit(machine, build->choice->cuda),
                         build->invocation->places->config, build->dir, NULL});
}

/* Returns the files as JSON. */
static json_t *keep_sources(const Invocation *invocation, GError **error)
{
    const Options *options = invocation->options;
    g_autofree char *dir = host_expand(invocation->host, options->keep);
    g_autoptr(GPtrArray) changes = changes_new();
    if ((!options->dry_run && !transaction_recover(invocation->places, error)) ||
        !sample_keep(dir, changes, error))
        return NULL;
    /* No question is asked, because no file in that folder is replaced. */
    if (!options->dry_run && !transaction_commit(invocation->places, changes, "sample", error))
        return NULL;
    if (!options->json) {
        g_autoptr(Document) document = document_new();
        changes_summarize(changes, invocation->host->home, document);
        document_text(
            document, MARK_NONE, "%s",
            options->dry_run
                ? "Nothing was written."
                : "Start with the folder " FIRST_KERNEL_DIR
                  ". Load the exports, and run \"make run\" or \"python3 add.py\" there.");
        document_gap(document);
        document_print(document, stdout);
    }
    return changes_to_json(changes);
}

static int report(const Invocation *invocation, const Machine *machine, const Choice *choice,
                  const Sample *sample, json_t *answer)
{
    g_autoptr(GPtrArray) compiles = records_new();
    g_autoptr(GPtrArray) findings = records_new();
    Subject subject = {machine, choice, compiles, NULL};
    check_driver(&subject, findings);
    /* Without the launcher, the sample is built by whichever nvcc is on PATH. */
    g_autoptr(SavedSetup) saved = saved_setup_inspect(invocation->places, machine, choice);
    check_saved_files(&subject, saved, findings);
    findings_settle(findings);
    g_autoptr(GPtrArray) known = check_for_setup(&subject);
    sample_diagnose(sample, machine, known, findings);
    g_autoptr(LastGood) last_good = last_good_load(invocation->places, machine->system, NULL);
    check_slowdown(sample, last_good, machine->system, findings);
    findings_settle(findings);

    if (invocation->options->json) {
        json_object_update_new(answer, record_to_json(sample));
        json_object_set_new(answer, "findings", findings_to_json(findings));
        print_json(json_incref(answer));
    } else {
        g_autoptr(Document) document = document_new();
        sample_describe(sample, document);
        g_ptr_array_remove(findings, (void *)findings_get(findings, "no-gpu")); /* said above */
        findings_describe(findings, document);
        document_print(document, stdout);
    }
    return sample_status(sample, machine, findings);
}

static int build_and_run(const Invocation *invocation, Choice *choice, json_t *answer,
                         GError **error)
{
    g_autoptr(Scratch) scratch = scratch_new(invocation->host, error);
    if (!scratch)
        return STATUS_PROBLEM;
    Build build = {invocation, choice, scratch->path, NULL, error};
    g_autoptr(Machine) machine =
        machine_scan(invocation->host, build_while_driver_starts, &build, NULL);
    g_autoptr(Sample) sample = build.built;
    if (!sample)
        return STATUS_PROBLEM;
    if (!sample_failed(sample))
        record_replace(&sample, sample_run(invocation->host, machine, invocation->places->config,
                                           scratch->path, NULL));
    return interrupted() ? STATUS_PROBLEM : report(invocation, machine, choice, sample, answer);
}

int command_sample(const Invocation *invocation, GError **error)
{
    const Options *options = invocation->options;
    g_autoptr(Setup) setup = setup_load(invocation->places, error);
    if (!setup) {
        if (!*error)
            places_fail_missing(invocation->places, ERROR_FAILED, error);
        return STATUS_PROBLEM;
    }
    g_autoptr(json_t) answer = json_object();
    if (options->keep && json_object_set_new(answer, "files", keep_sources(invocation, error)) != 0)
        return STATUS_PROBLEM;
    if (!options->dry_run)
        return build_and_run(invocation, setup->choice, answer, error);
    if (options->json)
        print_json(json_incref(answer));
    else
        puts("Without --dry-run, the sample would be built in a temporary folder and run.");
    return STATUS_OK;
}
