#include "wizard/commands/cli.h"

#include "detect/sys/error.h"

#include <string.h>

enum { ANY_NUMBER = G_MAXINT };

typedef struct {
    const char *name;
    CommandFunc *run;
    const char *summary;
    const char *options; /* beside COMMON_OPTIONS */
    const char *arguments;
    guint max_arguments;
} CommandEntry;

#define COMMON_OPTIONS "use help version"

/* The first is what a bare `cudawiz` runs. */
static const CommandEntry commands[] = {
    {"setup", command_setup, "Choose, test and write a set-up (the default)",
     "yes dry-run plain json python no-python cxx cuda arch output shell-init emit install "
     "install-from pycuda-source profile report name",
     "", 0},
    {"repair", command_repair, "Show what changed since the set-up last worked, and fix it",
     "yes dry-run plain json shell-init install install-from pycuda-source", "", 0},
    {"scan", command_scan, "List the Pythons, compilers, toolkits and GPUs", "json", "", 0},
    {"doctor", command_doctor, "Name what is wrong, and how to fix it",
     "json markdown machine python cxx cuda arch profile", "", 0},
    {"explain", command_explain, "Name the cause of a failed build or import from its log",
     "json machine", "[FILE]", 1},
    {"sample", command_sample, "Build and run the sample with the saved set-up",
     "json keep yes dry-run", "", 0},
    {"env", command_env, "Print the exports: the shell settings of the saved set-up", "json shell",
     "", 0},
    {"exec", command_exec, "Run a command under the exports", "", "-- COMMAND...", ANY_NUMBER},
    {"undo", command_undo, "Undo the last change", "all yes dry-run json output", "", 0},
    {"profile", command_profile, "Print a workshop's profile, started from this set-up",
     "json python no-python cxx cuda arch", "", 0},
    {"roster", command_roster, "Show who is ready and who is stuck, from their reports", "json csv",
     "FILE...", ANY_NUMBER},
    {0},
};

static const CommandEntry *find_command(const char *name, GError **error)
{
    g_autoptr(Texts) names = texts_new();
    for (const CommandEntry *command = commands; command->name; command++) {
        if (text_equal(command->name, name))
            return command;
        texts_add(names, command->name);
    }
    g_autofree char *listed = texts_join(names, ", ");
    fail(error, ERROR_INPUT, "\"%s\" is not a command. The commands are: %s.", name, listed);
    return NULL;
}

/* Takes the command's name out of `words`; NULL if there is none. */
static char *take_name(Texts *words)
{
    for (guint i = 1; i < words->len; i++) {
        const char *word = words->pdata[i];
        if (word[0] != '-')
            return g_ptr_array_steal_index(words, i);
        i += option_takes_next_word(word);
    }
    return NULL;
}

/* Whether any option says more than how to ask, and which set-up is meant. */
static bool names_a_wish(const Texts *words)
{
    FOR_EACH (const char, word, words)
        if (word[0] == '-' && !text_equal(word, "--plain") && !g_str_has_prefix(word, "--use"))
            return true;
    return false;
}

static void print_overview(void)
{
    puts("Usage: cudawiz [COMMAND] [OPTION...]\n\n"
         "Finds a Python, a compiler and a CUDA toolkit that work together, proves it by\n"
         "running a kernel, and writes the configuration. Run it bare for the wizard.\n\n"
         "Commands:");
    for (const CommandEntry *command = commands; command->name; command++)
        printf("  %-9s%s\n", command->name, command->summary);
    puts("\n\"cudawiz COMMAND --help\" lists a command's options.");
}

static void print_help(const CommandEntry *command, const Texts *accepted)
{
    printf("Usage: cudawiz %s [OPTION...]%s%s\n\n%s.\n\nOptions:\n", command->name,
           *command->arguments ? " " : "", command->arguments, command->summary);
    options_print(accepted);
}

CommandFunc *cli_parse(char **argv, Options *options, GError **error)
{
    g_autoptr(Texts) words = texts_new();
    for (char **word = argv; *word; word++)
        texts_add(words, *word);
    g_autofree char *name = take_name(words);
    bool wants_help = text_equal(name, "help");
    if (wants_help) {
        g_free(name);
        name = take_name(words);
    }
    const CommandEntry *command = name ? find_command(name, error) : commands;
    if (!command)
        return NULL;

    g_autofree char *all = g_strjoin(" ", command->options, COMMON_OPTIONS, NULL);
    g_autoptr(Texts) accepted = texts_split(all, " ");
    if (!options_parse(options, accepted, words, command->run == command_exec, error))
        return NULL;
    if (options->version)
        puts("cudawiz " CUDAWIZ_VERSION);
    else if ((wants_help || options->help) && !name)
        print_overview();
    else if (wants_help || options->help)
        print_help(command, accepted);
    else if (g_strv_length(options->arguments) > command->max_arguments)
        fail(error, ERROR_INPUT, "\"%s\" is one word too many. See: cudawiz %s --help",
             options->arguments[command->max_arguments], command->name);
    else
        return name || names_a_wish(words) ? command->run : command_start;
    return NULL;
}
