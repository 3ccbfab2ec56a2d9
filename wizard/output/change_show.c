#include "detect/sys/files.h"
#include "wizard/output/change.h"

static const char *action_of(const Change *change)
{
    if (!change_pending(change))
        return "keep";
    return !change->before ? "create" : change->after ? "update" : "remove";
}

void changes_summarize(const GPtrArray *changes, const char *home, Document *document)
{
    FOR_EACH (const Change, change, changes) {
        g_autofree char *path = path_abbreviate(change->path, home);
        document_row(document, MARK_NONE, CELLS(action_of(change), path, change->purpose ?: ""));
    }
}

static void describe_change(const Change *change, const char *home, Document *document)
{
    g_autofree char *link = g_file_read_link(change->path, NULL);
    if (!change->after && !link) /* the summary already shows this */
        return;
    g_autofree char *path = path_abbreviate(change->path, home);
    document_heading(document, "%s", path);
    if (link)
        document_detail(document, "This is a link to %s. The link is kept.", link);
    if (!change->after)
        document_detail(document, "It will be removed.");
    else if (change->lists_links)
        document_detail(document, "It lists the links that are made beside it, such as include, "
                                  "lib64 and bin/ptxas. They lead to the toolkit's files.");
    else if (text_equal(change->before, change->after))
        document_detail(document, "Only its permissions change.");
    else
        document_code(document, change->language, change->before, change->after);
}

void changes_describe(const GPtrArray *changes, const char *home, Document *document)
{
    changes_summarize(changes, home, document);
    /* What happens to the user's existing files matters most, so it comes first. */
    for (int existing = 1; existing >= 0; existing--)
        FOR_EACH (const Change, change, changes)
            if (change_pending(change) && existing == (change->before != NULL))
                describe_change(change, home, document);
}

json_t *changes_to_json(const GPtrArray *changes)
{
    json_t *array = json_array();
    FOR_EACH (const Change, change, changes)
        json_array_append_new(array, json_pack("{s:o, s:s}", "path", text_to_json(change->path),
                                               "action", action_of(change)));
    return array;
}
