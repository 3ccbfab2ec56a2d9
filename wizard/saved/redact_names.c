#include "detect/sys/embedded.h"
#include "wizard/saved/redact.h"

/* Folders whose entries are named after people. */
#define HOMES "home\\d*|homes|Users"
#define PERSONAL_FOLDERS                                                                         \
    HOMES "|users?|people|u|scratch\\d*|data\\d*|work|projects?|storage|media|mnt|tmp|nfs|gpfs|" \
          "lustre"
/* Words in the paths of many machines. */
#define SYSTEM_WORDS                                                                              \
    "usr|opt|var|srv|src|etc|dev|sys|proc|run|s?bin|lib|share|local|include|stubs|targets|site|"  \
    "packages|v?envs?|admin|linux|gnu|x86_64|aarch64|docker|generic|(mini|ana)?conda3?|python3?|" \
    "gcc|clang|nvcc|nvidia|(py)?cuda|ubuntu|debian|wsl|config|cache"
/* In an address, a separator is written like %5C. */
#define WORD_START "(?:(?<![[:alpha:]])|(?<=%[[:xdigit:]]{2}))"
#define WORD_END "(?![[:alpha:]])"
#define ENTRY_END "(?![\\w-]|\\.\\w)"

enum { SHORTEST_DISTINCT_NAME = 3, LONGEST_NAME = 256, MAX_NAMES = 16, MAX_PIECES = 8 };

struct Names {
    GRegex *pattern;
    GHashTable *others; /* another name to its number */
    char *user;
};

static bool holds_word(const char *text, const char *word)
{
    for (const char *at = text; at && (at = strcasestr(at, word)); at++)
        if ((at == text || !g_ascii_isalnum(at[-1])) && !g_ascii_isalnum(at[strlen(word)]))
            return true;
    return false;
}

bool is_own_word(const char *word)
{
    for (const EmbeddedFile *file = embedded_files; file->name; file++)
        if (holds_word(file->text, word))
            return true;
    return false;
}

static bool is_system_word(const char *name, const Machine *machine)
{
    return text_matches(name, "(?i)\\A(.|[\\d.]+|" SYSTEM_WORDS "|" PERSONAL_FOLDERS ")\\z") ||
           holds_word(machine->system->kernel, name);
}

/* Whether a report might have the name for another reason: "ubuntu", "cuda", "test", "al". */
static bool is_ordinary_word(const char *name, const Machine *machine)
{
    FOR_EACH (const Gpu, gpu, machine->gpus)
        if (holds_word(gpu->name, name))
            return true;
    return strlen(name) < SHORTEST_DISTINCT_NAME || is_system_word(name, machine) ||
           is_own_word(name);
}

/* Adds a choice in which the group `kind` matches `name` in any case. Where the name has a
 * separator, any other separator matches too, or none. */
static void add_choice(Texts *choices, const char *before, const char *kind, const char *name,
                       const char *after)
{
    g_autoptr(GString) literal = g_string_new(NULL);
    for (const char *at = name; *at; at++) {
        if (strchr(" ._-", *at) && at > name && at[1] && !text_equal(kind, "home"))
            g_string_append(literal, "[ ._-]?");
        else
            g_string_append_printf(literal, "\\x%02x", (guchar)*at);
    }
    g_autofree char *choice =
        g_strdup_printf("%s(?<%s>(?i)%s)%s", before, kind, literal->str, after);
    texts_add_unique(choices, choice);
}

/* An ordinary word is replaced only where it is clearly a name. */
static void add_name(Texts *choices, const char *kind, const char *name, const Machine *machine)
{
    if (text_matches(name, "(?i)\\A(|root|user|host)\\z"))
        return;
    if (!is_ordinary_word(name, machine)) {
        add_choice(choices, WORD_START, kind, name, WORD_END);
        return;
    }
    add_choice(choices, WORD_START, kind, name, "(?=@)");
    if (is_system_word(name, machine)) {
        add_choice(choices, "/(?:" PERSONAL_FOLDERS ")/", kind, name, ENTRY_END);
    } else {
        add_choice(choices, "(?<=[/\\\\])", kind, name, "(?![[:alnum:]])");
        add_choice(choices, "(?<=[_-])", kind, name, "(?=[\\w-]*/)" WORD_END);
    }
}

static void add_host(Texts *choices, const char *host, const Machine *machine)
{
    if (is_ordinary_word(host, machine)) {
        add_choice(choices, "@", "host", host, WORD_END);
        add_choice(choices, "", "host", host, "(?= Secure Boot)");
    } else {
        add_choice(choices, WORD_START, "host", host, WORD_END);
    }
}

/* The full name, and its first label. */
static void add_domain(Texts *choices, const char *domain, const Machine *machine)
{
    g_autofree char *first = g_strndup(domain, strcspn(domain, "."));
    add_host(choices, domain, machine);
    if (*first)
        add_host(choices, first, machine);
}

/* Of "jane.doe" or "Jane Doe", the pieces are "jdoe", "jane" and "doe". */
static void add_person(Texts *choices, Texts *piece_choices, const char *person,
                       const Machine *machine)
{
    add_name(choices, "user", person, machine);
    g_autoptr(Texts) pieces = texts_new();
    texts_add_captures(pieces, person, "([[:alpha:]\\x80-\\xff]{2,})");
    if (pieces->len > 1 && g_ascii_isalpha(*person))
        texts_addf(pieces, "%c%s", *person, (char *)pieces->pdata[pieces->len - 1]);
    for (guint i = 0; i < MIN(pieces->len, MAX_PIECES); i++)
        if (!text_equal(pieces->pdata[i], person))
            add_name(piece_choices, "other", pieces->pdata[i], machine);
}

static bool is_given(const char *name)
{
    return name && *name && strlen(name) <= LONGEST_NAME;
}

/* An account may be written "DOMAIN\person" or "person@domain". */
static void add_account(Texts *choices, Texts *piece_choices, const char *account,
                        const Machine *machine)
{
    if (!is_given(account))
        return;
    g_autofree char *person = text_capture(account, "([^\\\\@]*)(?:@.*)?\\z");
    g_autofree char *domain = text_capture(account, "(?|\\A(.+)\\\\|@(.+))");
    add_person(choices, piece_choices, person, machine);
    if (domain)
        add_domain(piece_choices, domain, machine);
    if (g_str_is_ascii(person) || !g_utf8_validate(person, -1, NULL))
        return;
    g_autofree char *plain = g_str_to_ascii(person, "C");
    g_autofree char *lower = g_utf8_strdown(person, -1);
    add_person(choices, piece_choices, plain, machine);
    add_person(choices, piece_choices, lower, machine);
}

Names *names_new(const Machine *machine)
{
    const System *system = machine->system;
    g_autoptr(Texts) choices = texts_of(
        "(?<uuid>(?:GPU|MIG)-[[:xdigit:]]{4,}[-[:xdigit:]]*)",
        "(?i:serial(?: number)?) *[:=] *(?<secret>\\w{6,})",
        "(?i:authorization: *\\w+ +|(?:token|password|secret)=)(?<secret>[^\\s\"']+)", NULL);
    if (is_given(system->home) && !text_equal(system->home, "/") &&
        !text_equal(system->home, "/root"))
        add_choice(choices, strchr(system->home + 1, '/') ? "" : "(?<![\\w.-])", "home",
                   system->home, ENTRY_END);
    /* The first choice that matches wins, so each name comes before those that can be a part of it.
     * A host is often named after its user. */
    if (is_given(system->hostname))
        add_domain(choices, system->hostname, machine);
    g_autoptr(Texts) piece_choices = texts_new();
    add_account(choices, piece_choices, system->user, machine);
    for (guint i = 0; i < MIN(machine->account_names->len, MAX_NAMES); i++)
        add_account(choices, piece_choices, machine->account_names->pdata[i], machine);
    texts_add_all(choices, piece_choices);
    texts_add(choices, "/(?:" HOMES ")/(?<other>\\w+(?:[.@\\\\-]\\w+)*)");

    g_autofree char *pattern = texts_join(choices, "|");
    Names *names = g_new(Names, 1);
    /* Names that are too long for one pattern hide everything. */
    names->pattern = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_DUPNAMES, 0, NULL)
                         ?: g_regex_new("(?s)(?<secret>.+)", G_REGEX_RAW, 0, NULL);
    names->others = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    names->user = g_strdup(system->user);
    return names;
}

void names_free(Names *names)
{
    g_regex_unref(names->pattern);
    g_hash_table_unref(names->others);
    g_free(names->user);
    g_free(names);
}

static void append_other(Names *names, const char *name, GString *result)
{
    if (text_equal(name, names->user) || text_equal(name, "user") ||
        text_equal(name, "linuxbrew")) {
        g_string_append(result, text_equal(name, "linuxbrew") ? name : "user");
        return;
    }
    if (!g_hash_table_contains(names->others, name))
        g_hash_table_insert(names->others, g_strdup(name),
                            GUINT_TO_POINTER(g_hash_table_size(names->others) + 2));
    g_string_append_printf(result, "user%u",
                           GPOINTER_TO_UINT(g_hash_table_lookup(names->others, name)));
}

static gboolean hide_name(const GMatchInfo *match, GString *result, void *names)
{
    static const char *const kinds[][2] = {{"uuid", "GPU-hidden"}, {"secret", "hidden"},
                                           {"home", "/home/user"}, {"host", "host"},
                                           {"user", "user"},       {"other", NULL}};
    const char *text = g_match_info_get_string(match);
    int from, to, start, end;
    g_match_info_fetch_pos(match, 0, &from, &to);
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (!g_match_info_fetch_named_pos(match, kinds[i][0], &start, &end) || start < 0)
            continue;
        g_autofree char *name = g_strndup(text + start, end - start);
        g_string_append_len(result, text + from, start - from);
        if (kinds[i][1])
            g_string_append(result, kinds[i][1]);
        else
            append_other(names, name, result);
        g_string_append_len(result, text + end, to - end);
        break;
    }
    return FALSE;
}

char *names_hide(Names *names, const char *text)
{
    return g_regex_replace_eval(names->pattern, text, -1, 0, 0, hide_name, names, NULL)
               ?: g_strdup("hidden");
}
