#include "detect/shell/script.h"

#define ONE_OF(word, ...) g_strv_contains(STRINGS(__VA_ARGS__), word)

RECORD_DEFINE(Statement, statement, FIELD(Statement, words), FIELD(Statement, line),
              FIELD(Statement, guarded), FIELD(Statement, alone));

typedef struct {
    const char *at;
    Syntax syntax;
    int line;
    int depth;     /* of blocks */
    bool chained;  /* the next statement follows && or || */
    bool crowded;  /* the next statement is not the first on its line */
    char *heredoc; /* the word that ends the here-document on the following lines */
} Parser;

static const char *skip_line(const char *at)
{
    return at + strcspn(at, "\n");
}

static const char *skip_quoted(const char *at)
{
    char quote = *at++;
    for (; *at && *at != quote; at++)
        if (*at == '\\' && quote != '\'' && at[1])
            at++;
    return *at ? at + 1 : at;
}

/* Everything between brackets belongs to one word: $(a; b), ${a:+ b} and (a b). */
static const char *skip_word(const char *at)
{
    for (int open = 0; *at && (open || !strchr(" \t\n;&|)", *at));) {
        if (strchr("'\"`", *at)) {
            at = skip_quoted(at);
        } else if (open && *at == '#' && g_ascii_isspace(at[-1])) {
            at = skip_line(at);
        } else {
            open += *at == '(' || (*at == '$' && at[1] == '{');
            open -= open && (*at == ')' || *at == '}');
            at += *at == '\\' && at[1] ? 2 : 1;
        }
    }
    return at;
}

static void advance(Parser *parser, const char *to)
{
    for (; parser->at < to; parser->at++)
        parser->line += *parser->at == '\n';
}

static void skip_space(Parser *parser)
{
    for (;;) {
        parser->at += strspn(parser->at, " \t");
        if (!g_str_has_prefix(parser->at, "\\\n"))
            break;
        advance(parser, parser->at + 2);
    }
    if (*parser->at == '#')
        parser->at = skip_line(parser->at);
}

static void skip_heredoc(Parser *parser)
{
    while (parser->heredoc && *parser->at) {
        const char *end = skip_line(parser->at);
        g_autofree char *line = g_strndup(parser->at, end - parser->at);
        if (text_equal(g_strstrip(line), parser->heredoc))
            g_clear_pointer(&parser->heredoc, g_free);
        advance(parser, *end ? end + 1 : end);
    }
}

static Texts *read_words(Parser *parser)
{
    Texts *words = texts_new();
    for (const char *end; (end = skip_word(parser->at)) > parser->at; skip_space(parser)) {
        if (!parser->heredoc && g_str_has_prefix(parser->at, "<<")) {
            g_autofree char *rest = g_strndup(parser->at, skip_line(parser->at) - parser->at);
            parser->heredoc = text_capture(rest, "^<<-?\\s*['\"\\\\]?(\\w+)");
        }
        g_ptr_array_add(words, g_strndup(parser->at, end - parser->at));
        advance(parser, end);
    }
    return words;
}

/* How many blocks the statement opens; negative if it closes one. */
static int nesting(const Texts *words, Syntax syntax)
{
    const char *first = words->pdata[0], *last = words->pdata[words->len - 1];
    if (syntax == SYNTAX_FISH)
        return ONE_OF(first, "if", "for", "while", "function", "switch", "begin") -
               ONE_OF(first, "end");
    if (syntax == SYNTAX_CSH)
        return ONE_OF(first, "foreach", "while", "switch") +
               (g_str_has_prefix(first, "if") && g_str_has_suffix(last, "then")) -
               ONE_OF(first, "end", "endif", "endsw");
    int braces = 0;
    FOR_EACH (const char, word, words)
        braces += text_equal(word, "{") || g_str_has_suffix(word, "(){");
    return braces + ONE_OF(first, "if", "case", "for", "while", "until", "select") -
           ONE_OF(first, "fi", "esac", "done", "}");
}

static void read_statement(Parser *parser, GPtrArray *statements)
{
    int line = parser->line;
    g_autoptr(Texts) words = read_words(parser);
    bool after_keyword = false;
    while (words->len && ONE_OF(words->pdata[0], "then", "do", "else", "and", "or")) {
        g_ptr_array_remove_index(words, 0);
        after_keyword = true;
    }
    if (!words->len)
        return;
    bool ends_line =
        ONE_OF(parser->at, "", ";") || *parser->at == '\n' || g_str_has_prefix(parser->at, ";\n");
    Statement *statement = record_new(&statement_type);
    texts_add_all(statement->words, words);
    statement->line = line;
    statement->guarded = parser->depth > 0 || parser->chained || after_keyword;
    statement->alone = !parser->crowded && ends_line && parser->line == line;
    g_ptr_array_add(statements, statement);
    /* Only in sh does "else if" need an end of its own. */
    if (!after_keyword || parser->syntax == SYNTAX_SH || !text_equal(words->pdata[0], "if"))
        parser->depth = MAX(0, parser->depth + nesting(words, parser->syntax));
    parser->chained = false;
}

GPtrArray *script_parse(const char *text, Syntax syntax)
{
    GPtrArray *statements = records_new();
    Parser parser = {.at = text, .syntax = syntax, .line = 1};
    while (*parser.at) {
        skip_space(&parser);
        read_statement(&parser, statements);
        char separator = *parser.at;
        if (!separator)
            break;
        advance(&parser, parser.at + 1);
        parser.crowded = separator != '\n';
        parser.chained =
            parser.chained || separator == '|' || (separator == '&' && *parser.at == '&');
        if (separator == '\n')
            skip_heredoc(&parser);
    }
    g_free(parser.heredoc);
    return statements;
}

/* `at` is just past the dollar sign. Returns the end of the reference. */
static const char *expand_variable(const char *at, GString *out, Lookup *lookup, void *data)
{
    bool braced = *at == '{';
    const char *start = at + braced, *end = start;
    while (g_ascii_isalnum(*end) || *end == '_')
        end++;
    g_autofree char *name = g_strndup(start, end - start);
    const char *value = *name ? lookup(name, data) : UNKNOWN_VALUE;
    if (!braced || *end == '}') {
        g_string_append(out, value);
        return end + braced;
    }
    /* ${PATH:+:$PATH} and similar forms add the earlier value together with its separator. */
    bool extends = text_equal(value, EARLIER_VALUE) &&
                   (g_str_has_prefix(end, ":+") || g_str_has_prefix(end, ":-}") || *end == '+');
    g_string_append(out, extends ? ":" EARLIER_VALUE ":" : UNKNOWN_VALUE);
    for (int open = 1; *end && open; end++)
        open += (*end == '{') - (*end == '}');
    return end;
}

char *script_expand(const char *word, Lookup *lookup, void *data)
{
    enum { MAX_VALUE = 1 << 14 };
    GString *out = g_string_new(NULL);
    char quote = '\0';
    for (const char *at = word; *at;) {
        bool starts_entry = at == word || at[-1] == ':';
        char c = *at++;
        bool runs = quote != '\'' && (c == '`' || (c == '$' && *at == '('));
        if (runs || (!quote && strchr("(*?", c)) || out->len > MAX_VALUE) {
            g_string_append(out, UNKNOWN_VALUE);
            break;
        }
        if (quote ? c == quote : c == '\'' || c == '"')
            quote = quote ? '\0' : c;
        else if (c == '\\' && quote != '\'' && *at)
            g_string_append_len(out, at, *at != '\n'), at++;
        else if (c == '$' && quote != '\'')
            at = expand_variable(at, out, lookup, data);
        else if (c == '~' && !quote && starts_entry)
            g_string_append(out, strchr("/:", *at) ? lookup("HOME", data) : UNKNOWN_VALUE);
        else
            g_string_append_c(out, c);
    }
    return g_string_free(out, FALSE);
}
