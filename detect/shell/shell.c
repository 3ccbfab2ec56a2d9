#include "detect/shell/setting.h"

static const char *const syntax_names[] = {NULL, "sh", "fish", "csh", "pam"};
static const char *const role_names[] = {NULL,      "root",  "folder", "search",
                                         "program", "flags", "other"};
const char *const flaw_names[] = {NULL,           "misspelled",     "overwrites", "spaces",
                                  "curly-quotes", "open-quote",     "quoted",     "syntax",
                                  "separator",    "list",           "no-bin",     "carriage-return",
                                  "unexpanded",   "no-break-space", "unexported"};

RECORD_DEFINE(Target, target, FIELD(Target, path), FIELD(Target, real), FIELD(Target, toolkit),
              FIELD(Target, is_root), FIELD(Target, is_conda), FIELD(Target, is_cuda),
              FIELD(Target, in_force));
RECORD_DEFINE(Setting, setting, FIELD(Setting, name), FIELD_ENUM(Setting, role, role_names),
              FIELD(Setting, text), FIELD(Setting, value), FIELD_RECORDS(Setting, targets, target),
              FIELD(Setting, parts), FIELD_ENUM(Setting, flaw, flaw_names), FIELD(Setting, typo),
              FIELD(Setting, meant), FIELD(Setting, file), FIELD(Setting, line),
              FIELD_ENUM(Setting, syntax, syntax_names), FIELD(Setting, guarded),
              FIELD(Setting, overridden), FIELD(Setting, dormant), FIELD(Setting, editable),
              FIELD(Setting, exported), FIELD(Setting, uses));
RECORD_DEFINE(Shell, shell, FIELD(Shell, name), FIELD(Shell, path),
              FIELD_RECORDS(Shell, variables, setting), FIELD_RECORDS(Shell, lines, setting),
              FIELD(Shell, hook_file), FIELD(Shell, hook_line));

static const char *shell_family(const char *path)
{
    static const char *const families[] = {"bash", "zsh", "fish", "tcsh", "csh"};
    /* On many systems, csh is a link to tcsh. */
    g_autofree char *real = g_str_has_suffix(path, "/csh") ? path_resolve(path) : NULL;
    g_autofree char *program = g_path_get_basename(real ?: path);
    for (gsize i = 0; i < G_N_ELEMENTS(families); i++)
        if (strstr(program, families[i]))
            return families[i];
    return "sh";
}

Syntax shell_syntax(const Shell *shell)
{
    if (text_equal(shell->name, "csh") || text_equal(shell->name, "tcsh"))
        return SYNTAX_CSH;
    return text_equal(shell->name, "fish") ? SYNTAX_FISH : SYNTAX_SH;
}

static char *kept_value(const Setting *variable, const char *value)
{
    if (variable->role != ROLE_SEARCH || variable->flaw == FLAW_SEPARATOR)
        return g_strdup(value);
    g_autoptr(Texts) entries = texts_new();
    FOR_EACH (const Target, target, variable->targets)
        texts_add(entries, target->path);
    return texts_join(entries, ":");
}

static void read_variables(const Host *host, Shell *shell)
{
    for (char **entry = host->env; *entry; entry++) {
        g_auto(GStrv) pair = g_strsplit(*entry, "=", 2);
        Setting *variable =
            pair[0] && pair[1] ? setting_examine(host, pair[0], pair[1], false) : NULL;
        if (!variable)
            continue;
        /* A short PATH may be intended. It is only a mistake in a start-up line. */
        if (variable->flaw == FLAW_OVERWRITES)
            variable->flaw = FLAW_NONE;
        variable->value = kept_value(variable, pair[1]);
        bool partial = !text_equal(variable->value, pair[1]);
        variable->text = g_strconcat(pair[0], partial ? " holds " : "=", variable->value, NULL);
        g_ptr_array_add(shell->variables, variable);
    }
}

Shell *shell_find(const Host *host)
{
    Shell *shell = record_new(&shell_type);
    shell->path = host_account(host, ACCOUNT_SHELL) ?: g_strdup("/bin/sh");
    shell->name = g_strdup(shell_family(shell->path));
    read_variables(host, shell);
    shell_read_files(host, shell);
    return shell;
}

const char *shell_variable(const Shell *shell, const char *name)
{
    FOR_EACH (const Setting, variable, shell->variables)
        if (text_equal(variable->name, name))
            return variable->value;
    return NULL;
}

static bool names_path(const Setting *setting, const char *path)
{
    g_autofree char *dir = g_path_get_dirname(path);
    FOR_EACH (const Target, target, setting->targets)
        if (text_equal(target->path, path) || text_equal(target->real, path) ||
            text_equal(target->path, dir) || text_equal(target->real, dir))
            return true;
    return false;
}

static int likelihood(const Setting *line)
{
    return 4 * !line->dormant + 2 * !line->overridden + !line->guarded;
}

const Setting *shell_line_setting(const Shell *shell, const char *name, const char *path)
{
    const Setting *best = NULL;
    FOR_EACH (const Setting, line, shell->lines)
        if (text_equal(line->name, name) && (!path || names_path(line, path)) &&
            (!best || likelihood(line) >= likelihood(best)))
            best = line;
    return best;
}

char *setting_describe(const Setting *setting)
{
    const char *text = setting->text ?: "";
    return setting->file ? g_strdup_printf("%s:%d: %s", setting->file, setting->line, text)
                         : g_strdup(text);
}
