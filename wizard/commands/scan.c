#include "detect/sys/interrupt.h"
#include "wizard/commands/commands.h"
#include "wizard/rules/describe.h"

int command_scan(const Invocation *invocation, GError **error G_GNUC_UNUSED)
{
    g_autoptr(Machine) machine = machine_scan(invocation->host, NULL, NULL, NULL);
    if (interrupted())
        return STATUS_PROBLEM;
    if (invocation->options->json) {
        print_json(record_to_json(machine));
    } else {
        g_autoptr(Document) document = document_new();
        describe_machine(machine, document);
        document_print(document, stdout);
    }
    return STATUS_OK;
}
