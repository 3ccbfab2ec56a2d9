#include "detect/sys/error.h"
#include "detect/sys/interrupt.h"
#include "wizard/commands/commands.h"
#include "wizard/saved/checklist.h"
#include "wizard/saved/report.h"
#include "wizard/session/earlier.h"
#include "wizard/session/repair.h"
#include "wizard/steps/workshop.h"
#include "wizard/text/advice.h"
#include "wizard/text/template.h"

static void add_installs(const Wizard *wizard, json_t *answer)
{
    const InstallHistory *history = &wizard->session->history;
    json_t *actions = json_array();
    FOR_EACH (const Action, action, history->actions)
        json_array_append_new(actions, action_to_json(action));
    json_object_set_new(answer, "installs", actions);
    json_object_set_new(answer, "conflicts", records_to_json(history->conflicts));
    json_object_set_new(answer, "libraries", records_to_json(wizard->checks));
    json_object_set_new(answer, "pycuda", json_null());
    FOR_EACH (const LibraryCheck, check, wizard->checks)
        if (text_equal(check->name, "pycuda"))
            json_object_set_new(answer, "pycuda", record_to_json(check));
}

static json_t *answer_in_json(const Wizard *wizard, const GPtrArray *findings)
{
    Subject subject = session_subject(wizard->session);
    json_t *answer = report_to_json(&subject, findings);
    json_object_set_new(answer, "changed", json_boolean(wizard->changed));
    json_object_set_new(answer, "files",
                        wizard->changes ? changes_to_json(wizard->changes) : json_array());
    json_object_set_new(answer, "sample",
                        wizard->sample ? record_to_json(wizard->sample) : json_null());
    g_autoptr(GPtrArray) earlier = session_earlier(wizard->session);
    json_object_set_new(answer, "earlier", records_to_json(earlier));
    if (wizard->repair_steps) {
        const LastGood *last_good = wizard->session->last_good;
        json_object_set_new(answer, "since", text_to_json(last_good ? last_good->date : NULL));
        json_object_set_new(answer, "changes", records_to_json(wizard->comparisons));
        json_object_set_new(answer, "steps", repair_steps_to_json(wizard->repair_steps));
    }
    add_installs(wizard, answer);
    checklist_add_json(wizard->session->profile, &subject, answer);
    return answer;
}

static void print_text(const Wizard *wizard, bool reported)
{
    g_autoptr(Document) document = document_new();
    bool unattended = wizard->mode == SCREEN_UNATTENDED;
    bool waits_for_user =
        wizard->repairing && wizard->repair_steps && repair_first_manual(wizard->repair_steps);
    g_autoptr(GPtrArray) earlier = session_earlier(wizard->session);
    if (unattended)
        workshop_describe_opening(wizard, document);
    if (unattended && earlier->len > 0) {
        earlier_describe(earlier, wizard->invocation->host, document);
        document_gap(document);
    }
    if (waits_for_user || (wizard->repair_steps && unattended)) {
        repair_describe(wizard, document);
        document_gap(document);
    }
    if (!waits_for_user)
        (unattended ? result_describe : result_summarize)(wizard, document);
    if (wizard->invocation->options->dry_run && wizard->changes) {
        document_heading(document, "Without --dry-run, these would be written");
        changes_describe(wizard->changes, wizard->invocation->host->home, document);
    }
    workshop_describe_closing(wizard, document);
    if (reported)
        workshop_describe_report(wizard, document);
    document_print(document, stdout);
}

/* A run that stopped early also writes its report, because that attendee needs help most. */
static void report_early_stop(Wizard *wizard)
{
    const GError *cause = wizard->error;
    if (!wizard->scanned || !wizard->workshop->report)
        return;
    if (cause)
        finding_add(wizard->findings, wizard->session->machine->system, "workshop-stopped",
                    values_of("why", cause->message, NULL));
    g_autoptr(GPtrArray) findings = wizard_findings(wizard);
    g_autoptr(json_t) answer = answer_in_json(wizard, findings);
    g_autoptr(Document) document = document_new();
    if (workshop_write_report(wizard, answer, NULL))
        workshop_describe_report(wizard, document);
    document_print(document, stderr);
}

static int run_wizard(const Invocation *invocation, Start start, GError **error)
{
    g_autoptr(Wizard) wizard = wizard_new(invocation, start, error);
    if (!wizard)
        return STATUS_USAGE;
    wizard_run(wizard);
    if (wizard->error || interrupted())
        report_early_stop(wizard);
    if (interrupted() && wizard->changed && wizard->written)
        fail(error, ERROR_CANCELLED, "The set-up is written. To test it, run: %s. To undo it: %s",
             advice_command("sample"), advice_command("undo"));
    else if (wizard->error)
        g_propagate_error(error, g_steal_pointer(&wizard->error));
    if (*error || interrupted())
        return STATUS_PROBLEM;

    g_autoptr(GPtrArray) findings = wizard_findings(wizard);
    bool previewed =
        wizard->changes || wizard->repair_steps || wizard->session->history.actions->len > 0;
    int status = invocation->options->dry_run && previewed
                     ? STATUS_OK
                     : sample_status(wizard->sample, wizard->session->machine, findings);
    bool needs_json = invocation->options->json || wizard->workshop->report;
    g_autoptr(json_t) answer = needs_json ? answer_in_json(wizard, findings) : NULL;
    json_object_set_new(answer, "exit_status", json_integer(status));
    bool reported = workshop_write_report(wizard, answer, error);
    if (invocation->options->json)
        print_json(g_steal_pointer(&answer));
    else
        print_text(wizard, reported);
    return status;
}

int command_start(const Invocation *invocation, GError **error)
{
    return run_wizard(invocation, START_REPAIR_IF_VERIFIED, error);
}

int command_setup(const Invocation *invocation, GError **error)
{
    return run_wizard(invocation, START_SETUP, error);
}

int command_repair(const Invocation *invocation, GError **error)
{
    return run_wizard(invocation, START_REPAIR, error);
}
