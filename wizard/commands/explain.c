#include "wizard/findings/explain.h"

#include "wizard/commands/commands.h"
#include "wizard/findings/log.h"
#include "wizard/rules/solve.h"
#include "wizard/saved/report.h"
#include "wizard/text/advice.h"

#include <unistd.h>

static GPtrArray *read_matches(const char *path, GError **error)
{
    if (text_equal(path, "-") && isatty(STDIN_FILENO))
        fputs("Paste the output that shows the error, then press Enter and Ctrl-D.\n", stderr);
    g_autoptr(GBytes) bytes = file_read_input(path, EXPLAIN_MAX_BYTES, error);
    if (!bytes)
        return NULL;
    g_autoptr(GBytes) text = text_decode(bytes);
    return explain_read(g_bytes_get_data(text, NULL) ?: "", g_bytes_get_size(text));
}

static bool is_in_doubt(const GPtrArray *causes)
{
    FOR_EACH (const Finding, cause, causes)
        if (cause->possible)
            return true;
    return false;
}

/* The findings of a scan alone, because a test compile would be slow. */
static GPtrArray *examine_machine(const Host *host)
{
    g_autoptr(Machine) machine = machine_scan(host, NULL, NULL, NULL);
    g_autoptr(Wishes) wishes = record_new(&wishes_type);
    g_autoptr(GPtrArray) compiles = records_new();
    g_autoptr(Choice) choice = solve(machine, wishes, compiles);
    return check(&(Subject){machine, choice, compiles, NULL});
}

static GPtrArray *find_causes(const Host *host, const GPtrArray *matches)
{
    g_autoptr(System) system = system_find(host);
    g_autoptr(GPtrArray) causes = explain_causes(matches, system, NULL);
    if (!is_in_doubt(causes))
        return g_steal_pointer(&causes);
    g_autoptr(GPtrArray) known = examine_machine(host);
    return explain_causes(matches, system, known);
}

/* The same on the machine of a saved report. */
static GPtrArray *find_causes_in_report(const char *path, const GPtrArray *matches, GError **error)
{
    g_autoptr(Report) report = report_load(path, error);
    if (!report)
        return NULL;
    g_autoptr(GPtrArray) known = report_diagnose(report);
    return explain_causes(matches, report->machine->system, known);
}

static void print_text(const GPtrArray *causes)
{
    g_autoptr(Document) document = document_new();
    findings_describe(causes, document);
    document_gap(document);
    if (causes->len == 0)
        document_text(document, MARK_NONE,
                      "No known failure was found in this text. Give the whole output, starting at "
                      "its first error, or check the machine with: %s",
                      advice_command("doctor"));
    else if (is_in_doubt(causes))
        document_text(document, MARK_NONE,
                      "To find out which cause it is, run this on the machine and in the shell "
                      "where the error occurred: %s",
                      advice_command("doctor"));
    document_print(document, stdout);
}

int command_explain(const Invocation *invocation, GError **error)
{
    g_autoptr(GPtrArray) matches = read_matches(invocation->options->arguments[0] ?: "-", error);
    if (!matches)
        return STATUS_USAGE;
    const char *report = invocation->options->machine;
    g_autoptr(GPtrArray) causes = report ? find_causes_in_report(report, matches, error)
                                         : find_causes(invocation->host, matches);
    if (!causes)
        return STATUS_USAGE;
    if (invocation->options->json) {
        json_t *answer = json_object();
        report_set_findings(answer, causes);
        print_json(answer);
    } else {
        print_text(causes);
    }
    return causes->len > 0 ? STATUS_OK : STATUS_PROBLEM;
}
