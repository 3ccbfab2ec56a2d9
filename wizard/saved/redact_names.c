#include "detect/sys/embedded.h"
#include "wizard/saved/redact.h"

/* Folders whose entries are named after people. */
#define HOMES "home\\d*|homes|Users"
#define PERSONAL_FOLDERS                                                                         \
    HOMES "|users?|people|u|scratch\\d*|data\\d*|work|projects?|storage|media|mnt|tmp|nfs|gpfs|" \
          "lustre"
#define WORD_START "(?<![[:alnum:]])"
#define WORD_END "(?![[:alnum:]])"
#define ENTRY_END "(?![\\w-]|\\.\\w)"

enum { SHORTEST_DISTINCT_NAME = 4 };

struct Names {
    GRegex *pattern;
    GHashTable *others; /* another person's name to its number */
    char *user;
};

static bool holds_word(const char *text, const char *word)
{
    for (const char *at = text; at && (at = strstr(at, word)); at++)
        if ((at == text || !g_ascii_isalnum(at[-1])) && !g_ascii_isalnum(at[strlen(word)]))
            return true;
    return false;
}

/* Whether a report might hold the name for another reason: "ubuntu", "cuda", "test", "al". */
static bool is_ordinary_word(const char *name, const Machine *machine)
{
    static const char system_words[] = "root share local include stubs targets site packages envs "
                                       "admin linux x86_64 aarch64 docker generic miniconda3";
    bool ordinary = strlen(name) < SHORTEST_DISTINCT_NAME || holds_word(system_words, name) ||
                    strspn(name, G_CSET_DIGITS ".") == strlen(name) ||
                    holds_word(machine->system->kernel, name);
    FOR_EACH (const Gpu, gpu, machine->gpus)
        ordinary = ordinary || holds_word(gpu->name, name);
    for (const EmbeddedFile *file = embedded_files; file->name && !ordinary; file++)
        ordinary = holds_word(file->text, name);
    return ordinary;
}

/* Adds a choice in which the group `kind` matches `name`. */
static void add_choice(Texts *choices, const char *before, const char *kind, const char *name,
                       const char *after)
{
    g_autoptr(GString) literal = g_string_new(NULL);
    for (; *name; name++)
        g_string_append_printf(literal, "\\x%02x", (guchar)*name);
    texts_addf(choices, "%s(?<%s>%s)%s", before, kind, literal->str, after);
}

static void add_user(Texts *choices, const char *user, const Machine *machine)
{
    if (!is_ordinary_word(user, machine)) {
        add_choice(choices, WORD_START, "user", user, WORD_END);
    } else if (!text_equal(user, "root")) {
        add_choice(choices, "/(?:" PERSONAL_FOLDERS ")/", "user", user, ENTRY_END);
        add_choice(choices, WORD_START, "user", user, "(?=@)");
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

static bool is_given(const char *name)
{
    enum { LONGEST_NAME = 1024 };
    return name && *name && strlen(name) <= LONGEST_NAME;
}

Names *names_new(const Machine *machine)
{
    const System *system = machine->system;
    g_autoptr(Texts) choices = texts_of("(?<uuid>(?:GPU|MIG)-[[:xdigit:]]{4,}[-[:xdigit:]]*)",
                                        "(?i:serial(?: number)?) *[:=] *(?<secret>\\w{6,})",
                                        "://(?<secret>[^/\\s@]{1,256})@", NULL);
    if (is_given(system->home) && !text_equal(system->home, "/") &&
        !text_equal(system->home, "/root"))
        add_choice(choices, strchr(system->home + 1, '/') ? "" : "(?<![\\w.-])", "home",
                   system->home, ENTRY_END);
    /* The host goes first, since it is often named after its user. */
    if (is_given(system->hostname)) {
        g_autofree char *first = g_strndup(system->hostname, strcspn(system->hostname, "."));
        add_host(choices, system->hostname, machine);
        if (*first)
            add_host(choices, first, machine);
    }
    if (is_given(system->user))
        add_user(choices, system->user, machine);
    texts_add(choices, "/(?:" HOMES ")/(?<other>\\w+(?:[.-]\\w+)*)");

    g_autofree char *pattern = texts_join(choices, "|");
    Names *names = g_new(Names, 1);
    names->pattern = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_DUPNAMES, 0, NULL);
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

static gboolean stand_in(const GMatchInfo *match, GString *result, void *names)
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
    return g_regex_replace_eval(names->pattern, text, -1, 0, 0, stand_in, names, NULL)
               ?: g_strdup("hidden");
}
