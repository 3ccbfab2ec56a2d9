#include "screens/highlight.h"

typedef struct Language {
    const char *names;
    const char *comment;
    const char *long_opener, *long_closer; /* of what may span rows */
    Style long_style;
    char assigns; /* follows a name that is being set */
    const char *keywords;
} Language;

static const Language languages[] = {
    {.names = "sh bash zsh fish csh tcsh",
     .comment = "#",
     .assigns = '=',
     .keywords =
         "if then else elif fi endif end case esac switch endsw for foreach while do done in "
         "function export set setenv unset unsetenv source exec return exit and or not"},
    {.names = "python",
     .comment = "#",
     .long_opener = "\"\"\"",
     .long_closer = "\"\"\"",
     .long_style = STYLE_STRING,
     .assigns = '=',
     .keywords = "import from as def class return if elif else for while in is not and or with try "
                 "except del lambda True False None"},
    {.names = "c cuda",
     .comment = "//",
     .long_opener = "/*",
     .long_closer = "*/",
     .long_style = STYLE_QUIET,
     .keywords =
         "include define if else for while return struct typedef static const void int char "
         "float double unsigned sizeof __global__"},
    {.names = "yaml", .comment = "#", .assigns = ':', .keywords = "true false null"},
    {.names = "cabal", .comment = "--", .assigns = ':', .keywords = "package"},
};
static const Language other_language = {
    .comment = "#", .assigns = '=', .keywords = "set setenv export if else endif"};

static bool has_word(const char *words, const char *word, size_t length)
{
    while (*words) {
        size_t size = strcspn(words, " ");
        if (size == length && memcmp(words, word, length) == 0)
            return true;
        words += size + (words[size] == ' ');
    }
    return false;
}

Highlighter highlighter_for(const char *language)
{
    for (size_t i = 0; language && i < G_N_ELEMENTS(languages); i++)
        if (has_word(languages[i].names, language, strlen(language)))
            return (Highlighter){.language = &languages[i]};
    return (Highlighter){.language = language ? &other_language : NULL};
}

static size_t word_length(const char *text)
{
    size_t length = 0;
    while (g_ascii_isalnum(text[length]) || text[length] == '_' || (length && text[length] == '-'))
        length++;
    return length;
}

static size_t variable_length(const char *text)
{
    if (text[1] != '{' && text[1] != '(')
        return 1 + word_length(text + 1);
    size_t length = 2 + word_length(text + 2);
    return length + (text[length] == '}' || text[length] == ')');
}

static size_t string_length(const char *text)
{
    size_t length = 1;
    while (text[length] && text[length] != *text)
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    return length + (text[length] != '\0');
}

typedef struct {
    size_t length;
    Style style;
} Token;

static Token long_token(Highlighter *highlighter, const char *text, size_t opener_length)
{
    const char *end = strstr(text + opener_length, highlighter->closer);
    size_t length = end ? end - text + strlen(highlighter->closer) : strlen(text);
    if (end)
        highlighter->closer = NULL;
    return (Token){length, highlighter->language->long_style};
}

static Token word_token(const Language *language, const char *text)
{
    size_t length = word_length(text);
    if (length == 0)
        return (Token){1, STYLE_PLAIN};
    if (has_word(language->keywords, text, length))
        return (Token){length, STYLE_KEYWORD};
    const char *next = text + length + strspn(text + length, " ");
    bool assigned = language->assigns && next[0] == language->assigns && next[1] != '=';
    return (Token){length, assigned ? STYLE_VARIABLE : STYLE_PLAIN};
}

static Token next_token(Highlighter *highlighter, const char *text, bool after_space)
{
    const Language *language = highlighter->language;
    if (highlighter->closer)
        return long_token(highlighter, text, 0);
    if (language->long_opener && g_str_has_prefix(text, language->long_opener)) {
        highlighter->closer = language->long_closer;
        return long_token(highlighter, text, strlen(language->long_opener));
    }
    if (after_space && g_str_has_prefix(text, language->comment))
        return (Token){strlen(text), STYLE_QUIET};
    if (*text == '"' || *text == '\'')
        return (Token){string_length(text), STYLE_STRING};
    if (*text == '$')
        return (Token){variable_length(text), STYLE_VARIABLE};
    return word_token(language, text);
}

void highlight(Highlighter *highlighter, Line *row)
{
    const char *text = row->text->str;
    for (size_t at = 0; highlighter->language && text[at];) {
        Token token = next_token(highlighter, text + at, at == 0 || text[at - 1] == ' ');
        line_restyle(row, at, at + token.length, token.style);
        at += token.length;
    }
}
