#include "wizard/text/advice.h"

#include "wizard/text/quote.h"

AdviceContext advice_context;

static void insert_option(Texts *arguments, const char *option, const char *value)
{
    if (!value || texts_contain(arguments, option))
        return;
    g_ptr_array_insert(arguments, 2, g_strdup(value));
    g_ptr_array_insert(arguments, 2, g_strdup(option));
}

static void add_context(Texts *arguments)
{
    static const char *const take_use[] = {"setup", "repair", "sample", "doctor",
                                           "env",   "exec",   "undo",   NULL};
    char **command = (char **)&arguments->pdata[1];
    if (!g_strv_contains(take_use, *command))
        return;
    bool is_setup = text_equal(*command, "setup");
    /* `setup` would skip the rest of the repair, and ignore the saved workshop's ranges. */
    if (is_setup && advice_context.repairing && !advice_context.profile && arguments->len > 2 &&
        text_equal(arguments->pdata[2], "--install"))
        text_set(command, "repair");
    insert_option(arguments, "--use", advice_context.setup);
    if (is_setup)
        insert_option(arguments, "--profile", advice_context.profile);
}

char *advice_line(const Texts *arguments)
{
    g_autoptr(Texts) all = texts_new();
    texts_add_all(all, arguments);
    if (all->len > 1 && text_equal(all->pdata[0], "cudawiz"))
        add_context(all);
    g_autoptr(Texts) quoted = texts_new();
    FOR_EACH (const char, argument, all)
        g_ptr_array_add(quoted, quote("sh", argument, NULL));
    return texts_join(quoted, " ");
}

const char *advice_command(const char *words)
{
    g_autoptr(Texts) arguments = texts_split(words, " ");
    g_ptr_array_insert(arguments, 0, g_strdup("cudawiz"));
    g_autofree char *line = advice_line(arguments);
    return g_intern_string(line);
}
