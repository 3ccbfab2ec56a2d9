#include "wizard/model/options.h"

#include "detect/sys/error.h"

#include <stdio.h>

typedef struct {
    const char *name;
    char letter;
    void *slot;
    const char *value; /* what it takes; NULL for a switch */
    const char *description;
} OptionEntry;

static Options given;

static const OptionEntry entries[] = {
    {"yes", 'y', &given.yes, NULL, "Do not ask questions"},
    {"dry-run", 'n', &given.dry_run, NULL, "Show what would change, and change nothing"},
    {"plain", 0, &given.plain, NULL, "Use numbered lines instead of full-screen pages"},
    {"json", 0, &given.json, NULL, "Print one JSON object"},
    {"markdown", 0, &given.markdown, NULL, "Print a report to share, without private details"},
    {"csv", 0, &given.csv, NULL, "Print the table as CSV"},
    {"python", 0, &given.python, "PATH", "Use this Python, or the one in this environment"},
    {"no-python", 0, &given.no_python, NULL, "Set up CUDA for C and C++ only"},
    {"cxx", 0, &given.cxx, "PATH", "Use this C++ compiler"},
    {"cuda", 0, &given.cuda, "DIR|RELEASE", "Use this CUDA toolkit, or a release such as 12.8"},
    {"arch", 0, &given.arch, "LIST", "Build for these GPUs, such as sm_86,9.0+PTX"},
    {"output", 0, &given.output, "DIR", "Keep all files in this folder, and nowhere else"},
    {"shell-init", 0, &given.shell_init, NULL, "Load the exports from the shell's start-up file"},
    {"emit", 0, &given.emit, "LIST", "Add files for cmake, make, clangd, jupyter and others"},
    {"install", 0, &given.install, "LIST",
     "Get toolkit, compiler, pycuda, packages, cublas or more"},
    {"install-from", 0, &given.install_from, "SOURCE", "Install the toolkit from conda or wheels"},
    {"pycuda-source", 0, &given.pycuda_source, "PATH",
     "Build PyCUDA from a source tree, sdist or wheelhouse"},
    {"profile", 0, &given.profile, "FILE", "Follow a workshop's profile"},
    {"report", 0, &given.report, "FILE", "Write the report for the instructor to this file"},
    {"name", 0, &given.name, "LABEL", "Put this name in the report"},
    {"machine", 0, &given.machine, "FILE", "Check a saved report instead of this machine"},
    {"keep", 0, &given.keep, "DIR", "Save the sample and a first kernel in this folder"},
    {"shell", 0, &given.shell, "NAME", "Print them for sh, bash, zsh, fish or csh"},
    {"all", 0, &given.all, NULL, "Undo every change"},
    {"unused", 0, &given.unused, NULL, "Remove only what no set-up uses"},
    {"use", 0, &given.use, "NAME", "Use the set-up with this name"},
    {"help", 'h', &given.help, NULL, "Show this help"},
    {"version", 0, &given.version, NULL, "Show the version"},
};

static const OptionEntry *find_entry(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++)
        if (text_equal(entries[i].name, name))
            return &entries[i];
    return NULL;
}

bool option_takes_next_word(const char *word)
{
    const OptionEntry *entry = g_str_has_prefix(word, "--") ? find_entry(word + 2) : NULL;
    return entry && entry->value;
}

/* If the user forgets an option's value, GOption takes the next option as that value. */
static bool check_values(GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
        const OptionEntry *entry = &entries[i];
        const char *value = entry->value ? *(char **)entry->slot : NULL;
        if (value && (!*value || g_str_has_prefix(value, "--")))
            return fail(error, ERROR_INPUT, "--%s needs a value: --%s %s", entry->name, entry->name,
                        entry->value);
    }
    return true;
}

const Options *options_parse(const Texts *accepted, const Texts *words, bool stop_at_argument,
                             GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_strict_posix(context, stop_at_argument);
    FOR_EACH (const char, name, accepted) {
        const OptionEntry *entry = find_entry(name);
        GOptionEntry pair[2] = {{.long_name = entry->name,
                                 .short_name = entry->letter,
                                 .arg = entry->value ? G_OPTION_ARG_FILENAME : G_OPTION_ARG_NONE,
                                 .arg_data = entry->slot}};
        g_option_context_add_main_entries(context, pair, NULL);
    }

    g_auto(GStrv) rest = texts_to_strv(words);
    g_autoptr(GError) refusal = NULL;
    if (!g_option_context_parse_strv(context, &rest, &refusal)) {
        g_autofree char *listed = texts_join(accepted, ", --");
        fail(error, ERROR_INPUT, "%s. The options here are: --%s.", refusal->message, listed);
        return NULL;
    }
    given.arguments = g_strdupv(rest + 1 + text_equal(rest[1], "--"));
    return check_values(error) ? &given : NULL;
}

void options_print(const Texts *names)
{
    FOR_EACH (const char, name, names) {
        const OptionEntry *entry = find_entry(name);
        g_autoptr(GString) usage = g_string_new(NULL);
        if (entry->letter)
            g_string_printf(usage, "-%c, ", entry->letter);
        g_string_append_printf(usage, "--%s %s", entry->name, entry->value ?: "");
        printf("  %-23s%s\n", usage->str, entry->description);
    }
}
