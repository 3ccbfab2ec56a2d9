#include "wizard/findings/sieve.h"

#include <string.h>

enum { GRAM = 4, HASH_BITS = 22 };

/* One bit for the hash of each sequence of four bytes, ignoring letter case. */
struct Sieve {
    guint8 seen[1 << (HASH_BITS - 3)];
};

Sieve *sieve_new(void)
{
    return g_new0(Sieve, 1);
}

static guint32 shift_in(guint32 gram, char c)
{
    return gram << 8 | (guchar)c | 0x20;
}

static guint32 hash(guint32 gram)
{
    return gram * 2654435761u >> (32 - HASH_BITS);
}

void sieve_add(Sieve *sieve, const GString *text)
{
    guint32 gram = 0;
    for (const char *at = text->str, *end = at + text->len; at < end; at++) {
        gram = shift_in(gram, *at);
        sieve->seen[hash(gram) / 8] |= 1 << hash(gram) % 8;
    }
}

static bool has_seen(const Sieve *sieve, guint32 gram)
{
    return sieve->seen[hash(gram) / 8] & 1 << hash(gram) % 8;
}

/* `at` is just past the opening bracket. */
static const char *skip_class(const char *at)
{
    at += *at == '^';
    for (at += *at == ']'; *at != ']'; at++) {
        if (g_str_has_prefix(at, "[:") && strstr(at, ":]"))
            at = strstr(at, ":]") + 1;
        else
            at += *at == '\\';
    }
    return at + 1;
}

static bool read_choices(const Sieve *sieve, const char **at);

/* `*at` is just past the opening parenthesis, and moves past the closing one. */
static bool read_group(const Sieve *sieve, const char **at)
{
    bool forbids = g_str_has_prefix(*at, "?!") || g_str_has_prefix(*at, "?<!");
    if (forbids || g_str_has_prefix(*at, "?=") || g_str_has_prefix(*at, "?<="))
        *at += strcspn(*at, "!=") + 1;
    else if (**at == '?')
        *at += strcspn(*at, ":>|)"), *at += **at != ')';
    bool passes = read_choices(sieve, at);
    ++*at;
    return passes || forbids;
}

/* Moves past a quantifier, if there is one, and returns its first character. */
static char read_quantifier(const char **at)
{
    char first = **at;
    if (first == '{' && g_ascii_isdigit((*at)[1]) && strchr(*at, '}'))
        *at = strchr(*at, '}');
    else if (!first || !strchr("?*+", first))
        return '\0';
    *at += 1 + ((*at)[1] == '?' || (*at)[1] == '+');
    return first;
}

static bool read_sequence(const Sieve *sieve, const char **at)
{
    bool passes = true;
    guint32 gram = 0;
    for (int run = 0; **at && **at != '|' && **at != ')';) {
        char c = *(*at)++;
        bool is_literal = !strchr("[(.^$", c), group_passes = true;
        if (c == '\\')
            is_literal = !g_ascii_isalnum(c = *(*at)++);
        else if (c == '[')
            *at = skip_class(*at);
        else if (c == '(')
            group_passes = read_group(sieve, at);
        char quantifier = read_quantifier(at);
        run = is_literal && !quantifier ? run + 1 : 0;
        gram = shift_in(gram, c);
        passes = passes && (group_passes || (quantifier && quantifier != '+')) &&
                 (run < GRAM || has_seen(sieve, gram));
    }
    return passes;
}

static bool read_choices(const Sieve *sieve, const char **at)
{
    bool passes = read_sequence(sieve, at);
    while (**at == '|') {
        ++*at;
        passes = read_sequence(sieve, at) || passes;
    }
    return passes;
}

/* Syntax that this file does not parse: escapes with an argument, conditions, verbs and (?x). */
static bool is_exotic(const char *pattern)
{
    for (const char *at = pattern; *at; at++) {
        if (*at == '\\' && !strchr("bBdDsSwWntrK", *++at) && g_ascii_isalnum(*at))
            return true;
        if (at[0] == '(' && (at[1] == '*' || (at[1] == '?' && at[2 + strspn(at + 2, "ism-")] &&
                                              strchr("x(#'", at[2 + strspn(at + 2, "ism-")]))))
            return true;
    }
    return false;
}

bool sieve_passes(const Sieve *sieve, const char *pattern)
{
    return is_exotic(pattern) || read_choices(sieve, &pattern);
}
