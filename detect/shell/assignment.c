#include "detect/shell/assignment.h"

#include "detect/shell/names.h"

#define NO_BREAK_SPACE "\u00a0"

RECORD_DEFINE(Assignment, assignment, FIELD(Assignment, name), FIELD(Assignment, values),
              FIELD(Assignment, text), FIELD_ENUM(Assignment, flaw, flaw_names),
              FIELD(Assignment, extends), FIELD(Assignment, exported));

static const char *word_at(const Texts *words, guint index)
{
    return index < words->len ? words->pdata[index] : "";
}

static gsize name_length(const char *word)
{
    gsize length = 0;
    while (g_ascii_isalpha(word[length]) || word[length] == '_' ||
           (length && (g_ascii_isdigit(word[length]) || word[length] == '-')))
        length++;
    return length;
}

static bool starts_assignment(const char *word)
{
    const char *after = word + name_length(word);
    return after > word && (*after == '=' || g_str_has_prefix(after, "+="));
}

static Assignment *add(GPtrArray *assignments, const char *word)
{
    Assignment *assignment = record_new(&assignment_type);
    assignment->name = g_strndup(word, name_length(word));
    /* zsh and csh keep PATH in an array of this name. */
    if (text_equal(assignment->name, "path"))
        text_set(&assignment->name, "PATH");
    g_ptr_array_add(assignments, assignment);
    return assignment;
}

static void add_value(Assignment *assignment, const char *word)
{
    if (*word != '(' || !g_str_has_suffix(word, ")")) {
        texts_add(assignment->values, word);
        return;
    }
    g_autofree char *inside = g_strndup(word + 1, strlen(word) - 2);
    g_autoptr(GPtrArray) rows = script_parse(inside, SYNTAX_SH);
    FOR_EACH (const Statement, row, rows)
        texts_add_all(assignment->values, row->words);
}

/* Joins the first `keywords` words, and the words from `from` up to `to`. */
static char *spell(const Texts *words, guint keywords, guint from, guint to)
{
    g_autoptr(Texts) kept = texts_new();
    for (guint i = 0; i < MIN(to, words->len); i++)
        if (i < keywords || i >= from)
            texts_add(kept, words->pdata[i]);
    return texts_join(kept, " ");
}

/* Reads NAME=VALUE from the word at `at`, with or without spaces. Returns the index after it. */
static guint read_equation(const Texts *words, guint at, Assignment *assignment)
{
    const char *rest = word_at(words, at++);
    rest += *rest == '$';
    rest += name_length(rest);
    if (!*rest) {
        rest = word_at(words, at++);
        assignment->flaw = FLAW_SPACES;
    }
    assignment->extends = *rest == '+';
    add_value(assignment, rest + assignment->extends + 1);
    /* A path in the next word was meant to be part of the value. */
    const char *next = word_at(words, at);
    bool empty = !rest[assignment->extends + 1];
    /* NVIDIA's guide has a space before ${LD_LIBRARY_PATH:+...}, which still sets the variable. */
    bool as_documented = g_str_has_prefix(next, "${LD_LIBRARY_PATH:+");
    if (*next && !as_documented && (strchr("/$~:\"'(", *next) || (empty && !name_length(next)))) {
        add_value(assignment, word_at(words, at++));
        assignment->flaw = FLAW_SPACES;
    }
    return at;
}

static void read_sh(const Texts *words, guint first, bool declares, GPtrArray *assignments)
{
    for (guint at = first; at < words->len;) {
        const char *word = word_at(words, at);
        bool dollar = *word == '$';
        const char *name = word + dollar;
        bool spaced = *name && !name[name_length(name)] && *word_at(words, at + 1) == '=';
        if (!starts_assignment(name) && !spaced) {
            /* NAME=VALUE COMMAND sets nothing that lasts. */
            if (!declares) {
                g_ptr_array_set_size(assignments, 0);
                return;
            }
            at++;
            continue;
        }
        Assignment *assignment = add(assignments, name);
        guint end = read_equation(words, at, assignment);
        if (!declares && assignment->flaw && !spaced && !g_str_has_suffix(word, ":") &&
            !g_str_has_suffix(word, "_HOME=") && !g_str_has_suffix(word, "PATH=")) {
            g_ptr_array_set_size(assignments, 0);
            return;
        }
        if (dollar)
            assignment->flaw = FLAW_SYNTAX;
        assignment->text = spell(words, first, at, end);
        assignment->exported = declares;
        at = end;
    }
}

/* fish's `set NAME VALUE...` and csh's `setenv NAME VALUE`, which take no equals sign. */
static Assignment *read_listed(const Texts *words, guint at, const char *name,
                               GPtrArray *assignments)
{
    Assignment *assignment = add(assignments, name ?: word_at(words, at));
    if (!name && (strchr(word_at(words, at), '=') || *word_at(words, at + 1) == '=')) {
        at = read_equation(words, at, assignment);
        assignment->flaw = FLAW_SYNTAX;
    } else {
        for (at += !name; at < words->len; at++)
            texts_add(assignment->values, words->pdata[at]);
    }
    assignment->text = spell(words, 0, 0, at);
    assignment->exported = true;
    return assignment;
}

static bool has_option(const Texts *words, const char *letters)
{
    for (guint i = 1; *word_at(words, i) == '-'; i++) {
        const char *option = words->pdata[i];
        if (option[1] == '-' ? option[2] && strchr(letters, option[2])
                             : strpbrk(option, letters) != NULL)
            return true;
    }
    return false;
}

static bool names_variable(const char *word)
{
    return name_length(word) && (!word[name_length(word)] || starts_assignment(word));
}

/* A no-break space, copied from a web page, looks like a space but does not end a word. */
static GPtrArray *parse_with_plain_spaces(const Texts *words, Syntax syntax)
{
    g_auto(GStrv) pieces = g_strsplit(words->pdata[0], NO_BREAK_SPACE, 0);
    g_autoptr(Texts) plain = texts_new();
    for (char **piece = pieces; *piece; piece++)
        texts_add(plain, *piece);
    GPtrArray *assignments = assignments_parse(plain, syntax);
    FOR_EACH (Assignment, assignment, assignments)
        assignment->flaw = FLAW_NO_BREAK_SPACE;
    return assignments;
}

GPtrArray *assignments_parse(const Texts *words, Syntax syntax)
{
    if (g_str_has_prefix(words->pdata[0], "export" NO_BREAK_SPACE))
        return parse_with_plain_spaces(words, syntax);
    GPtrArray *assignments = records_new();
    /* People paste instructions together with the $ prompt. And sudo cannot run export. */
    bool prompt = text_equal(words->pdata[0], "$") ||
                  (text_equal(words->pdata[0], "sudo") && text_equal(word_at(words, 1), "export"));
    const char *command = word_at(words, prompt);
    guint first = prompt + 1;
    while (*word_at(words, first) == '-')
        first++;
    bool csh = syntax == SYNTAX_CSH, fish = syntax == SYNTAX_FISH;
    bool named = names_variable(word_at(words, first));
    bool rejected = prompt;

    if (text_equal(command, "export") && named && !strchr(word_at(words, first), '=') &&
        *word_at(words, first + 1) == '/') {
        read_listed(words, first, NULL, assignments);
        rejected = true;
    } else if (variable_role(command) && (g_str_has_prefix(word_at(words, 1), "DEFAULT=") ||
                                          g_str_has_prefix(word_at(words, 1), "OVERRIDE="))) {
        /* The form of ~/.pam_environment. */
        Assignment *assignment = add(assignments, command);
        add_value(assignment, strchr(words->pdata[1], '=') + 1);
        assignment->text = spell(words, 0, 0, 2);
    } else if (text_equal(command, "export") || text_equal(command, "declare") ||
               text_equal(command, "typeset")) {
        read_sh(words, first, true, assignments);
        rejected = rejected || csh;
    } else if (text_equal(command, "setenv") && named) {
        read_listed(words, first, NULL, assignments);
        rejected = rejected || !(csh || fish);
    } else if (text_equal(command, "set") && csh) {
        read_sh(words, first, true, assignments);
        FOR_EACH (Assignment, assignment, assignments) {
            assignment->flaw = FLAW_NONE;
            assignment->exported = false;
        }
    } else if (text_equal(command, "set") && named && !has_option(words, "eqo")) {
        read_listed(words, first, NULL, assignments)->extends = has_option(words, "ap");
        rejected = rejected || !fish;
    } else if (text_equal(command, "fish_add_path") && fish) {
        read_listed(words, first, "PATH", assignments)->extends = true;
    } else {
        read_sh(words, prompt, false, assignments);
        rejected = rejected || csh || fish;
    }
    FOR_EACH (Assignment, assignment, assignments)
        if (rejected)
            assignment->flaw = FLAW_SYNTAX;
    return assignments;
}
