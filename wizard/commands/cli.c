/* The table of commands, and the reading of a command line. */
#include "detect/sys/error.h"
#include "wizard/commands/commands.h"
#include "wizard/text/advice.h"

enum { ANY_NUMBER = G_MAXINT };

typedef struct {
    const char *name;
    CommandFunc *run;
    const char *summary;
    const char *options; /* in addition to COMMON_OPTIONS */
    const char *arguments;
    guint max_arguments;
} CommandEntry;

#define COMMON_OPTIONS "use help version"

/* The first one is the default. */
static const CommandEntry commands[] = {
    {"setup", command_setup, "Choose, test and write a set-up (the default)",
     "yes dry-run plain json python no-python cxx cuda arch output shell-init emit install "
     "install-from pycuda-source profile report name",
     "", 0},
    {"repair", command_repair, "Show what changed since the set-up last worked, and fix it",
     "yes dry-run plain json shell-init install install-from pycuda-source", "", 0},
    {"scan", command_scan, "List the Pythons, compilers, toolkits and GPUs", "json", "", 0},
    {"doctor", command_doctor, "Show what is wrong, and how to fix it",
     "json markdown machine python cxx cuda arch profile", "", 0},
    {"explain", command_explain, "Find the cause of a failed build or import in its log",
     "json machine", "[FILE]", 1},
    {"sample", command_sample, "Build and run the sample with the saved set-up",
     "json keep yes dry-run", "", 0},
    {"env", command_env, "Print the exports: the shell settings of the saved set-up", "json shell",
     "", 0},
    {"exec", command_exec, "Run a command with the exports loaded", "", "-- COMMAND...",
     ANY_NUMBER},
    {"undo", command_undo, "Undo the last change", "all yes dry-run json output", "", 0},
    {"uninstall", command_uninstall, "Remove all that cudawiz has put on the disk",
     "unused yes dry-run json output", "", 0},
    {"profile", command_profile, "Print a first workshop profile, based on this set-up",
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

/* Removes the command's name from `words` and returns it; NULL if there is none. */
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

/* Whether there is any option other than --plain and --use. Then the user wants `setup`. */
static bool has_setup_options(const Texts *words)
{
    FOR_EACH (const char, word, words)
        if (word[0] == '-' && !text_equal(word, "--plain") && !g_str_has_prefix(word, "--use"))
            return true;
    return false;
}

static void print_overview(void)
{
    puts("Usage: cudawiz [COMMAND] [OPTION...]\n\n"
         "Finds a Python, a compiler and a CUDA toolkit that work together, writes their\n"
         "configuration, and tests it on your GPU. Without a command, the wizard starts.\n\n"
         "Commands:");
    for (const CommandEntry *command = commands; command->name; command++)
        printf("  %-11s%s\n", command->name, command->summary);
    puts("\n\"cudawiz COMMAND --help\" lists a command's options.");
}

static void print_help(const CommandEntry *command, const Texts *accepted)
{
    printf("Usage: cudawiz %s [OPTION...]%s%s\n\n%s.\n\nOptions:\n", command->name,
           *command->arguments ? " " : "", command->arguments, command->summary);
    options_print(accepted);
}

static int run(CommandFunc *command, const Options *options, GError **error)
{
    g_auto(GStrv) env = g_get_environ();
    g_autoptr(Host) host = host_new(env);
    g_autoptr(Places) places = places_new(host, options->use, options->output, error);
    if (!places)
        return STATUS_USAGE;
    advice_context.setup = g_intern_string(places->name);
    return command(&(Invocation){options, host, places}, error);
}

int run_command_line(char **argv, GError **error)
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
        return STATUS_USAGE;

    g_autofree char *all = g_strjoin(" ", command->options, COMMON_OPTIONS, NULL);
    g_autoptr(Texts) accepted = texts_split(all, " ");
    const Options *options = options_parse(accepted, words, command->run == command_exec, error);
    if (!options)
        return STATUS_USAGE;
    if (options->version)
        puts("cudawiz " CUDAWIZ_VERSION);
    else if ((wants_help || options->help) && !name)
        print_overview();
    else if (wants_help || options->help)
        print_help(command, accepted);
    else if (g_strv_length(options->arguments) > command->max_arguments)
        fail(error, ERROR_INPUT, "The argument \"%s\" was not expected. See: cudawiz %s --help",
             options->arguments[command->max_arguments], command->name);
    else
        return run(name || has_setup_options(words) ? command->run : command_start, options, error);
    return STATUS_OK;
}
