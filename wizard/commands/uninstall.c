#include "detect/sys/interrupt.h"
#include "detect/sys/process.h"
#include "wizard/commands/commands.h"
#include "wizard/install/installer.h"
#include "wizard/install/unfinished.h"
#include "wizard/output/transaction.h"
#include "wizard/session/removal.h"

static char *bytes_describe(gint64 bytes)
{
    double count = (double)bytes;
    return count >= 1e9   ? g_strdup_printf("%.1f GB", count / 1e9)
           : count >= 1e6 ? g_strdup_printf("%.0f MB", count / 1e6)
                          : g_strdup_printf("%.0f kB", count / 1e3);
}

static bool has_verdict(const Removal *removal, RemovalVerdict verdict)
{
    FOR_EACH (const RemovalItem, item, removal->items)
        if (item->verdict == verdict)
            return true;
    return false;
}

static bool has_work(const Removal *removal)
{
    return removal->entries->len > 0 || has_verdict(removal, VERDICT_REMOVE);
}

static bool may_remove_environment(const Removal *removal)
{
    FOR_EACH (const RemovalItem, item, removal->items)
        if (item->verdict != VERDICT_KEEP && text_equal(item->what, "environment"))
            return true;
    return false;
}

static gint64 bytes_freed(const Removal *removal)
{
    gint64 bytes = 0;
    FOR_EACH (const RemovalItem, item, removal->items)
        bytes += item->verdict == VERDICT_REMOVE ? item->bytes : 0;
    return bytes;
}

static void describe_items(const Removal *removal, RemovalVerdict verdict, const char *heading,
                           const Host *host, Document *document)
{
    if (has_verdict(removal, verdict))
        document_heading(document, "%s", heading);
    /* Rows share their columns only if nothing comes between them, so plain rows come first. */
    for (int with_reason = 0; with_reason <= 1; with_reason++)
        FOR_EACH (const RemovalItem, item, removal->items) {
            if (item->verdict != verdict || with_reason != (item->reason != NULL))
                continue;
            g_autofree char *path = host_abbreviate(host, item->path);
            g_autofree char *size = bytes_describe(item->bytes);
            document_row(document, MARK_NONE, CELLS(path, size, item->what));
            if (item->reason)
                document_detail(document, "%s", item->reason);
        }
}

static void show_plan(const Invocation *invocation, const Removal *removal, FILE *stream)
{
    const Host *host = invocation->host;
    g_autoptr(Document) document = document_new();
    if (removal->changes->len > 0)
        document_heading(document, "Changes to undo");
    changes_summarize(removal->changes, host->home, document);
    describe_items(removal, VERDICT_REMOVE, "To remove", host, document);
    describe_items(removal, VERDICT_ASK, "To keep, unless you agree to each one", host, document);
    describe_items(removal, VERDICT_KEEP, "To keep", host, document);
    document_gap(document);
    if (may_remove_environment(removal)) {
        document_text(document, MARK_NONE,
                      "cudawiz cannot see everything that uses an environment: set-ups that you "
                      "made with --output in other folders, venvs in other projects, and programs "
                      "that you built. They stop working if their environment is removed.");
        document_gap(document);
    }
    document_print(document, stream);
}

static bool get_consent(const Invocation *invocation, const Removal *removal, GError **error)
{
    const Options *options = invocation->options;
    g_autofree char *size = bytes_describe(bytes_freed(removal));
    g_autofree char *question = g_strdup_printf("Remove this, and free %s?", size);
    if (has_work(removal) && !confirm(options, question, error))
        return false;
    FOR_EACH (RemovalItem, item, removal->items) {
        g_autofree char *path = host_abbreviate(invocation->host, item->path);
        g_autofree char *own = g_strdup_printf("Also remove %s, with all that it holds?", path);
        if (item->verdict == VERDICT_ASK && !options->yes && !interrupted() &&
            confirm(options, own, NULL))
            item->verdict = VERDICT_REMOVE;
    }
    return !interrupted() || fail(error, ERROR_CANCELLED, "Nothing was changed.");
}

static void show_result(const Invocation *invocation, const Removal *removal)
{
    const Options *options = invocation->options;
    g_autoptr(Document) document = document_new();
    g_autofree char *size = bytes_describe(bytes_freed(removal));
    if (!has_work(removal))
        document_text(document, MARK_NONE, "There is nothing to remove.");
    else if (options->dry_run)
        document_text(document, MARK_NONE, "This would free %s. Nothing was changed.", size);
    else
        document_text(document, MARK_GOOD, "Removed. That freed %s.", size);
    if (options->yes && has_verdict(removal, VERDICT_ASK))
        document_text(document, MARK_NONE,
                      "--yes never removes what may be your own. To be asked about it, run this "
                      "command without --yes.");
    if (!options->unused) {
        g_autofree char *self = host_abbreviate(invocation->host, process_self());
        document_text(document, MARK_NONE,
                      "These stay: packages that were installed into your own Pythons, reports "
                      "that you saved, and the program itself, %s. Open terminals keep their "
                      "settings until you close them.",
                      self);
    }
    document_print(document, stdout);
}

static void print_answer(const Removal *removal, bool dry_run)
{
    json_t *removed = json_array();
    json_t *kept = json_array();
    FOR_EACH (const RemovalItem, item, removal->items)
        json_array_append_new(item->verdict == VERDICT_REMOVE ? removed : kept,
                              record_to_json(item));
    print_json(json_pack("{s:b, s:o, s:o, s:o, s:I}", "changed", !dry_run && has_work(removal),
                         "files", changes_to_json(removal->changes), "removed", removed, "kept",
                         kept, "bytes", (json_int_t)bytes_freed(removal)));
}

/* Clears up after killed runs. What is still unfinished then belongs to a run that is alive. */
static bool recover(const Places *places, GError **error)
{
    installer_recover(places);
    g_autoptr(Texts) prefixes = dir_glob(places->data, "envs/*");
    FOR_EACH (const char, prefix, prefixes)
        if (path_is_unfinished(prefix))
            return fail(error, ERROR_FAILED,
                        "Another cudawiz is making %s. Wait until it has finished.", prefix);
    return transaction_recover(places, error);
}

int command_uninstall(const Invocation *invocation, GError **error)
{
    const Options *options = invocation->options;
    const Places *places = invocation->places;
    if (options->use) {
        fail(
            error, ERROR_INPUT,
            "uninstall works on all set-ups, so it does not take --use. To remove only that "
            "set-up, run \"cudawiz undo --all --use %s\", and then \"cudawiz uninstall --unused\".",
            options->use);
        return STATUS_USAGE;
    }
    if (!options->dry_run && !recover(places, error))
        return STATUS_PROBLEM;
    g_autoptr(Removal) removal = removal_plan(invocation->host, places, options->unused, error);
    if (!removal)
        return STATUS_PROBLEM;
    if (!options->json || !(options->yes || options->dry_run))
        show_plan(invocation, removal, options->json ? stderr : stdout);
    if (!options->dry_run && !(get_consent(invocation, removal, error) &&
                               removal_run(removal, invocation->host, places, error)))
        return STATUS_PROBLEM;
    if (options->json)
        print_answer(removal, options->dry_run);
    else
        show_result(invocation, removal);
    return STATUS_OK;
}
