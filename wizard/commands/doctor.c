#include "detect/sys/error.h"
#include "wizard/commands/commands.h"
#include "wizard/rules/describe.h"
#include "wizard/saved/checklist.h"
#include "wizard/saved/report.h"
#include "wizard/session/session.h"
#include "wizard/verify/sample_diagnose.h"

static void conclude(const Subject *subject, const GPtrArray *findings, Document *document)
{
    const Finding *primary = findings_primary(findings);
    const TestCompile *compile =
        compiles_find(subject->compiles, subject->choice->cuda, subject->choice->cxx);
    document_gap(document);
    if (primary && findings->len > 1)
        document_text(document, MARK_NONE, "Start with the first of these, %s.", primary->code);
    if (primary || !compile || !compile->passed)
        return;
    document_text(document, MARK_GOOD, "Nothing is wrong, and a test compile passed.");
    if (subject->machine->driver->works)
        document_detail(document, "No kernel was run. To set up and run one: cudawiz");
}

static void print_text(const Profile *profile, const Subject *subject, const GPtrArray *findings)
{
    g_autoptr(Document) document = document_new();
    describe_subject(subject, document);
    checklist_describe(profile, subject, document);
    document_gap(document);
    findings_describe(findings, document);
    conclude(subject, findings, document);
    document_print(document, stdout);
}

static int answer(const Options *options, const Profile *profile, const Subject *subject,
                  const GPtrArray *findings)
{
    if (options->json) {
        json_t *report = report_to_json(subject, findings);
        checklist_add_json(profile, subject, report);
        print_json(report);
    } else if (options->markdown) {
        g_autoptr(json_t) report = report_to_json(subject, findings);
        g_autofree char *markdown = report_to_markdown(report);
        fputs(markdown, stdout);
    } else {
        print_text(profile, subject, findings);
    }
    return exit_status(subject->machine, findings);
}

static int diagnose_saved(const Options *options, GError **error)
{
    g_autoptr(Report) report = report_load(options->machine, error);
    if (!report)
        return STATUS_USAGE;
    Subject subject = report_subject(report);
    /* A report from `setup` is of a shell that has yet to load the exports. */
    g_autoptr(Sample) sample =
        record_from_json(&sample_type, json_object_get(report->json, "sample"), NULL);
    g_autoptr(GPtrArray) findings = sample ? check_for_setup(&subject) : check(&subject);
    if (sample) {
        GPtrArray *failure = records_new();
        sample_diagnose(sample, report->machine, findings, failure);
        g_ptr_array_extend_and_steal(findings, failure);
        findings_settle(findings);
    }
    FOR_EACH (Finding, finding, findings)
        fix_forbid_running(finding->fix);
    return answer(options, NULL, &subject, findings);
}

int command_doctor(const Invocation *invocation, GError **error)
{
    const Options *options = invocation->options;
    if (options->json && options->markdown) {
        fail(error, ERROR_INPUT, "Give --json or --markdown, not both.");
        return STATUS_USAGE;
    }
    if (options->machine && options->profile) {
        fail(error, ERROR_INPUT, "A report holds its own requirements, so leave out --profile.");
        return STATUS_USAGE;
    }
    if (options->machine)
        return diagnose_saved(options, error);

    g_autoptr(Session) session = session_new(invocation, SESSION_COMPILE, error);
    if (!session || !session_scan(session, NULL, error) || !session_settle(session, error))
        return STATUS_PROBLEM;
    Subject subject = session_subject(session);
    g_autoptr(GPtrArray) findings = check(&subject);
    workshop_check(session->profile, &subject, findings);
    return answer(options, session->profile, &subject, findings);
}
