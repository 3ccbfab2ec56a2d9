#include "wizard/saved/roster.h"

#include "detect/sys/error.h"
#include "detect/sys/interrupt.h"
#include "wizard/commands/commands.h"

/* Pipes are skipped, because reading one could block. A broken link is kept, to be reported. */
static void add_reports_in(const char *folder, Texts *paths)
{
    g_autoptr(Texts) found = dir_glob(folder, "*.json");
    FOR_EACH (const char, path, found)
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR) || !path_exists(path))
            texts_add(paths, path);
}

static Texts *report_paths(char **arguments)
{
    Texts *paths = texts_new();
    for (char **path = arguments; *path; path++) {
        if (path_is_dir(*path))
            add_reports_in(*path, paths);
        else
            texts_add(paths, *path);
    }
    return paths;
}

static void print_roster(const Options *options, const GPtrArray *roster)
{
    g_autoptr(Document) document = document_new();
    if (options->json) {
        print_json(roster_to_json(roster));
    } else if (options->csv) {
        g_autofree char *csv = roster_to_csv(roster);
        fputs(csv, stdout);
    } else {
        roster_describe(roster, document);
        document_print(document, stdout);
    }
}

int command_roster(const Invocation *invocation, GError **error)
{
    const Options *options = invocation->options;
    g_autoptr(Texts) paths = report_paths(options->arguments);
    if (options->json && options->csv)
        fail(error, ERROR_INPUT, "Give --json or --csv, not both.");
    else if (paths->len == 0)
        fail(error, ERROR_INPUT,
             "There are no reports to read. Name their files, or a folder that holds them as "
             ".json files.");
    if (*error)
        return STATUS_USAGE;
    g_autoptr(GPtrArray) roster = roster_load(paths);
    if (interrupted())
        return STATUS_PROBLEM;
    print_roster(options, roster);
    return roster_count(roster, STANDING_UNREADABLE) < roster->len ? STATUS_OK : STATUS_USAGE;
}
