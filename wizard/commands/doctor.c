#include "detect/sys/error.h"
#include "wizard/commands/commands.h"
#include "wizard/output/exports.h"
#include "wizard/rules/describe.h"
#include "wizard/saved/checklist.h"
#include "wizard/saved/report.h"
#include "wizard/session/saved_setup.h"
#include "wizard/session/session.h"
#include "wizard/text/advice.h"

static void conclude(const Report *report, const GPtrArray *findings, Document *document)
{
    const Finding *primary = findings_primary(findings);
    const TestCompile *compile =
        compiles_find(report->compiles, report->choice->cuda, report->choice->cxx);
    document_gap(document);
    if (primary && findings->len > 1)
        document_text(document, MARK_NONE, "Start with the first problem, %s.", primary->code);
    if (report_is_from_setup(report)) {
        document_text(document, MARK_NOTE,
                      "A set-up or a repair wrote this report. Its findings and fixes are shown as "
                      "they are in the file.");
    } else if (!primary && compile && compile->passed) {
        document_text(document, MARK_GOOD, "A test compile passed, and no problem was found.");
        document_detail(document, "No kernel was run, and no Python library was imported.");
        if (report->machine->driver->works)
            document_detail(document, "To test those too, run: %s",
                            advice_command(report->saved ? "repair" : "setup"));
    }
}

/* Without this command, the user's `python` cannot import what is installed in the venv. */
static void describe_inactive_venv(const Report *report, const Places *places, Document *document)
{
    const Python *python = machine_python(report->machine, report->choice->python);
    if (!python || !python_is_venv(python) || python->is_active || python->broken)
        return;
    g_autofree char *command = exports_activation(places, report->machine->shell, python);
    document_gap(document);
    document_text(document, MARK_NOTE,
                  "The set-up's venv is not active in this terminal. To use it, run:");
    document_command(document, command);
}

/* `places` is NULL unless the report is about a saved set-up on this machine. */
static void print_text(const Report *report, const GPtrArray *findings, const Places *places)
{
    Subject subject = report_subject(report);
    g_autoptr(Document) document = document_new();
    describe_subject(&subject, document);
    checklist_describe(report->profile, &subject, document);
    document_gap(document);
    findings_describe(findings, document);
    conclude(report, findings, document);
    if (places)
        describe_inactive_venv(report, places, document);
    document_print(document, stdout);
}

static json_t *answer_in_json(const Report *report, const GPtrArray *findings)
{
    Subject subject = report_subject(report);
    json_t *answer = report_to_json(&subject, findings);
    checklist_add_json(report->profile, &subject, answer);
    if (report->saved)
        json_object_set_new(answer, "saved", record_to_json(report->saved));
    if (report->json)
        json_object_update_missing(answer, report->json);
    return answer;
}

static int status_of(const Report *report, const GPtrArray *findings)
{
    if (!report_is_from_setup(report))
        return exit_status(report->machine, findings);
    /* A dry run succeeds without a sample, whatever it found. */
    const json_t *status = json_object_get(report->json, "exit_status");
    return json_is_integer(status) && json_integer_value(status) == STATUS_OK
               ? STATUS_OK
               : sample_status(report->sample, report->machine, findings);
}

static int answer(const Options *options, const Report *report, const Places *places)
{
    g_autoptr(GPtrArray) findings = report_diagnose(report);
    if (options->json) {
        print_json(answer_in_json(report, findings));
    } else if (options->markdown) {
        g_autoptr(json_t) json = answer_in_json(report, findings);
        g_autofree char *markdown = report_to_markdown(json);
        fputs(markdown, stdout);
    } else {
        print_text(report, findings, places);
    }
    return status_of(report, findings);
}

static int replay(const Options *options, GError **error)
{
    g_autoptr(Report) report = report_load(options->machine, error);
    if (!report)
        return STATUS_USAGE;
    /* The fixes name the set-up and the profile of the run that wrote the report. */
    advice_context.setup = g_intern_string(report->saved ? report->saved->name : NULL);
    advice_context.profile = g_intern_string(report->profile ? report->profile->path : NULL);
    return answer(options, report, NULL);
}

/* Returns the saved choice, and makes the session test it instead of the solver's choice. */
static Choice *keep_saved_choice(Session *session)
{
    Choice *choice = record_copy(session->saved->choice);
    Choice *fixed = session->wishes->fixed;
    if (fixed->python)
        text_set(&choice->python, fixed->python);
    for (Part part = 0; part < PART_COUNT; part++) {
        choice_find_part(choice, part, session->machine, session->invocation->host, NULL, NULL);
        text_set(part_slot(fixed, part), *part_slot(choice, part));
    }
    session_fix_archs(session, choice->archs);
    return choice;
}

static int examine(const Invocation *invocation, GError **error)
{
    const Options *options = invocation->options;
    g_autoptr(Session) session = session_new(invocation, SESSION_COMPILE, error);
    if (!session || !session_scan(session, NULL, error))
        return STATUS_PROBLEM;
    /* These options ask about another toolchain than the saved one. */
    bool judges_saved = session->saved && !options->cuda && !options->cxx && !options->arch;
    g_autoptr(Choice) choice = judges_saved ? keep_saved_choice(session) : NULL;
    if (!session_settle(session, error))
        return STATUS_PROBLEM;
    g_autoptr(SavedSetup) saved =
        choice ? saved_setup_inspect(invocation->places, session->machine, choice) : NULL;
    return answer(options,
                  &(Report){.machine = session->machine,
                            .choice = choice ?: session->choice,
                            .compiles = session->compiles,
                            .requirements = session->wishes->requirements,
                            .profile = session->profile,
                            .saved = saved},
                  saved ? invocation->places : NULL);
}

int command_doctor(const Invocation *invocation, GError **error)
{
    const Options *options = invocation->options;
    if (options->json && options->markdown)
        fail(error, ERROR_INPUT, "Give --json or --markdown, not both.");
    else if (options->machine && options->profile)
        fail(error, ERROR_INPUT, "A report has its own requirements, so do not give --profile.");
    else
        return options->machine ? replay(options, error) : examine(invocation, error);
    return STATUS_USAGE;
}
