#include "wizard/findings/explain.h"

#include "wizard/commands/commands.h"
#include "wizard/findings/log.h"
#include "wizard/rules/solve.h"
#include "wizard/saved/report.h"

#include <unistd.h>

static GPtrArray *read_sightings(const char *path, GError **error)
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

/* What a scan shows, without the time that a test compile takes. */
static GPtrArray *examine_machine(const Host *host)
{
    g_autoptr(Machine) machine = machine_scan(host, NULL, NULL, NULL);
    g_autoptr(Wishes) wishes = record_new(&wishes_type);
    g_autoptr(GPtrArray) compiles = records_new();
    g_autoptr(Choice) choice = solve(machine, wishes, compiles);
    return check(&(Subject){machine, choice, compiles, NULL});
}

static GPtrArray *find_causes(const Host *host, const GPtrArray *sightings)
{
    g_autoptr(System) system = system_find(host);
    g_autoptr(GPtrArray) causes = explain_causes(sightings, system, NULL);
    if (!is_in_doubt(causes))
        return g_steal_pointer(&causes);
    g_autoptr(GPtrArray) known = examine_machine(host);
    return explain_causes(sightings, system, known);
}

static void print_text(const GPtrArray *causes)
{
    g_autoptr(Document) document = document_new();
    findings_describe(causes, document);
    document_gap(document);
    if (causes->len == 0)
        document_text(document, MARK_NONE,
                      "No known failure is in this text. Give the whole output, from its first "
                      "error on, or check the machine itself with: cudawiz doctor");
    else if (is_in_doubt(causes))
        document_text(
            document, MARK_NONE,
            "To tell the possible causes apart, run cudawiz doctor on the machine, and in "
            "the shell, where it failed.");
    document_print(document, stdout);
}

int command_explain(const Invocation *invocation, GError **error)
{
    g_autoptr(GPtrArray) sightings =
        read_sightings(invocation->options->arguments[0] ?: "-", error);
    if (!sightings)
        return STATUS_USAGE;
    g_autoptr(GPtrArray) causes = find_causes(invocation->host, sightings);
    if (invocation->options->json) {
        json_t *answer = json_object();
        report_set_findings(answer, causes);
        print_json(answer);
    } else {
        print_text(causes);
    }
    return causes->len > 0 ? STATUS_OK : STATUS_PROBLEM;
}
