#include "wizard/model/options.h"

#include "detect/sys/error.h"

#include <stddef.h>
#include <stdio.h>

typedef struct {
    const char *name;
    char letter;
    size_t offset;
    const char *value; /* what it takes; NULL for a switch */
    const char *description;
} OptionEntry;

#define AT(member) offsetof(Options, member)

static const OptionEntry entries[] = {
    {"yes", 'y', AT(yes), NULL, "Ask nothing"},
    {"dry-run", 'n', AT(dry_run), NULL, "Show what would change, and change nothing"},
    {"plain", 0, AT(plain), NULL, "Ask in numbered lines, not on a full screen"},
    {"json", 0, AT(json), NULL, "Print one JSON object"},
    {"markdown", 0, AT(markdown), NULL, "Print a report to share, without private details"},
    {"csv", 0, AT(csv), NULL, "Print the table as CSV"},
    {"python", 0, AT(python), "PATH", "Use this Python, or this environment's"},
    {"no-python", 0, AT(no_python), NULL, "Set up CUDA for C and C++ only"},
    {"cxx", 0, AT(cxx), "PATH", "Use this C++ compiler"},
    {"cuda", 0, AT(cuda), "DIR", "Use this CUDA toolkit"},
    {"arch", 0, AT(arch), "LIST", "Build for these GPUs, such as sm_86,9.0+PTX"},
    {"output", 0, AT(output), "DIR", "Write all files there, and nowhere else"},
    {"shell-init", 0, AT(shell_init), NULL, "Load the exports from the shell's start-up file"},
    {"emit", 0, AT(emit), "LIST", "Write for cmake, make, cabal, module, jupyter, activate"},
    {"install", 0, AT(install), "LIST", "Get toolkit, compiler, pycuda, packages, cublas, debug"},
    {"install-from", 0, AT(install_from), "SOURCE", "Get the toolkit from conda or wheels"},
    {"pycuda-source", 0, AT(pycuda_source), "PATH",
     "Build from a source tree, sdist or wheelhouse"},
    {"profile", 0, AT(profile), "FILE", "Follow a workshop's profile"},
    {"report", 0, AT(report), "FILE", "Write the report for the instructor there"},
    {"name", 0, AT(name), "LABEL", "Put this name in the report"},
    {"machine", 0, AT(machine), "FILE", "Judge the machine of a saved report"},
    {"keep", 0, AT(keep), "DIR", "Leave the sources and a Makefile there"},
    {"shell", 0, AT(shell), "NAME", "For sh, bash, zsh, fish or csh"},
    {"all", 0, AT(all), NULL, "Undo every change"},
    {"use", 0, AT(use), "NAME", "Work on the set-up of that name"},
    {"help", 'h', AT(help), NULL, "Show this help"},
    {"version", 0, AT(version), NULL, "Show the version"},
};

static const OptionEntry *find_entry(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++)
        if (text_equal(entries[i].name, name))
            return &entries[i];
    return NULL;
}

void options_clear(Options *options)
{
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++)
        if (entries[i].value)
            g_free(G_STRUCT_MEMBER(char *, options, entries[i].offset));
    g_strfreev(options->arguments);
}

bool option_takes_next_word(const char *word)
{
    const OptionEntry *entry = g_str_has_prefix(word, "--") ? find_entry(word + 2) : NULL;
    return entry && entry->value;
}

/* GOption would take the next option for the value of one whose own was forgotten. */
static bool check_values(const Options *options, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
        const OptionEntry *entry = &entries[i];
        const char *value = entry->value ? G_STRUCT_MEMBER(char *, options, entry->offset) : NULL;
        if (value && (!*value || g_str_has_prefix(value, "--")))
            return fail(error, ERROR_INPUT, "--%s needs a value: --%s %s", entry->name, entry->name,
                        entry->value);
    }
    return true;
}

bool options_parse(Options *options, const Texts *accepted, const Texts *words,
                   bool stop_at_argument, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_strict_posix(context, stop_at_argument);
    FOR_EACH (const char, name, accepted) {
        const OptionEntry *entry = find_entry(name);
        GOptionEntry pair[2] = {{.long_name = entry->name,
                                 .short_name = entry->letter,
                                 .arg = entry->value ? G_OPTION_ARG_FILENAME : G_OPTION_ARG_NONE,
                                 .arg_data = G_STRUCT_MEMBER_P(options, entry->offset)}};
        g_option_context_add_main_entries(context, pair, NULL);
    }

    g_auto(GStrv) rest = texts_to_strv(words);
    g_autoptr(GError) refusal = NULL;
    if (!g_option_context_parse_strv(context, &rest, &refusal)) {
        g_autofree char *listed = texts_join(accepted, ", --");
        return fail(error, ERROR_INPUT, "%s. The options here are: --%s.", refusal->message,
                    listed);
    }
    options->arguments = g_strdupv(rest + 1 + text_equal(rest[1], "--"));
    return check_values(options, error);
}

void options_print(const Texts *names)
{
    FOR_EACH (const char, name, names) {
        const OptionEntry *entry = find_entry(name);
        g_autoptr(GString) usage = g_string_new(NULL);
        if (entry->letter)
            g_string_printf(usage, "-%c, ", entry->letter);
        g_string_append_printf(usage, "--%s %s", entry->name, entry->value ? entry->value : "");
        printf("  %-23s%s\n", usage->str, entry->description);
    }
}
