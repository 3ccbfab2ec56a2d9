/* Follows the start-up files as shells would, noting the lines that concern CUDA. */
#include "detect/shell/assignment.h"
#include "detect/shell/names.h"
#include "detect/shell/setting.h"

enum { MAX_FILES = 200, MAX_SETTINGS = 500, MAX_SOURCE_DEPTH = 3 };

typedef enum { IN_SYSTEM, IN_HOME, IN_ZDOTDIR, IN_CONFIG, IN_CONDA } Base;

/* In place of a list of shells: a desktop, a framework or conda may read the file. Its lines count
 * as if they stood behind a condition. */
#define PERHAPS NULL

static const struct {
    Base base;
    const char *pattern;
    const char *syntax;
    const char *shells; /* those that read it */
} startup_files[] = {
    {IN_SYSTEM, "/etc/environment", "pam", "bash zsh fish tcsh"},
    {IN_SYSTEM, "/etc/environment.d/*.conf", "sh", PERHAPS},
    {IN_HOME, ".pam_environment", "sh", PERHAPS},
    {IN_CONFIG, "environment.d/*.conf", "sh", PERHAPS},
    {IN_SYSTEM, "/etc/profile", "sh", "bash zsh"},
    {IN_SYSTEM, "/etc/profile.d/*.sh", "sh", "bash zsh"},
    {IN_SYSTEM, "/etc/bash.bashrc", "sh", "bash"},
    {IN_SYSTEM, "/etc/bashrc", "sh", "bash"},
    {IN_SYSTEM, "/etc/zsh/z*", "sh", "zsh"},
    {IN_SYSTEM, "/etc/zshenv", "sh", "zsh"},
    {IN_SYSTEM, "/etc/zprofile", "sh", "zsh"},
    {IN_SYSTEM, "/etc/zshrc", "sh", "zsh"},
    {IN_SYSTEM, "/etc/csh.cshrc", "csh", "tcsh"},
    {IN_SYSTEM, "/etc/csh.login", "csh", "tcsh"},
    {IN_SYSTEM, "/etc/fish/config.fish", "fish", "fish"},
    {IN_SYSTEM, "/etc/profile.d/*.csh", "csh", "tcsh"},
    {IN_SYSTEM, "/etc/fish/conf.d/*.fish", "fish", "fish"},
    {IN_HOME, ".profile", "sh", "bash zsh fish tcsh"}, /* desktops read it for every shell */
    {IN_HOME, ".bash_login", "sh", "bash"},
    {IN_HOME, ".bash_profile", "sh", "bash"},
    {IN_HOME, ".bashrc", "sh", "bash"},
    {IN_ZDOTDIR, ".zshenv", "sh", "zsh"},
    {IN_ZDOTDIR, ".zprofile", "sh", "zsh"},
    {IN_ZDOTDIR, ".zshrc", "sh", "zsh"},
    {IN_ZDOTDIR, ".zlogin", "sh", "zsh"},
    {IN_CONFIG, "fish/conf.d/*.fish", "fish", "fish"},
    {IN_CONFIG, "fish/config.fish", "fish", "fish"},
    {IN_HOME, ".cshrc", "csh", "tcsh"},
    {IN_HOME, ".tcshrc", "csh", "tcsh"},
    {IN_HOME, ".login", "csh", "tcsh"},
    {IN_HOME, ".kshrc", "sh", PERHAPS},
    {IN_HOME, ".xprofile", "sh", PERHAPS},
    {IN_HOME, ".xsessionrc", "sh", PERHAPS},
    {IN_HOME, ".bashrc.d/*", "sh", PERHAPS},
    {IN_HOME, ".oh-my-zsh/custom/*.zsh", "sh", PERHAPS},
    {IN_CONFIG, "plasma-workspace/env/*.sh", "sh", PERHAPS},
    {IN_CONDA, "etc/conda/activate.d/*.sh", "sh", PERHAPS},
};

typedef struct {
    const Host *host;
    Shell *shell;
    Texts *seen;         /* files, with links resolved */
    GHashTable *uses;    /* name to the number of commands that build on it */
    GHashTable *symbols; /* name to the value that the current file gave it */
    const char *syntax;
    bool dormant;
    bool users; /* the current file is the user's own */
} Reader;

/* What the words of one assignment refer to. */
typedef struct {
    const Reader *reader;
    const char *assigned;
    bool from_cuda;
    char *typo;
} References;

static void read_file(Reader *reader, const char *path, bool guarded, int depth);

static const char *look_up(const char *name, void *data)
{
    References *references = data;
    const Reader *reader = references->reader;
    if (text_equal(name, references->assigned) || text_equal(name, "path"))
        return EARLIER_VALUE;
    if (text_equal(name, "HOME"))
        return reader->host->home;
    references->from_cuda = references->from_cuda || text_equal(variable_role(name), "root");
    /* Another search path would bring in entries that this line did not write. */
    if (text_equal(variable_role(name), "search"))
        return UNKNOWN_VALUE;
    const char *value = g_hash_table_lookup(reader->symbols, name) ?: host_env(reader->host, name);
    if (!value && variable_meant(name))
        text_set(&references->typo, name);
    return value ?: UNKNOWN_VALUE;
}

static char *expand(const Assignment *assignment, References *references)
{
    g_autoptr(Texts) values = texts_new();
    if (assignment->extends && text_equal(variable_role(assignment->name), "search"))
        texts_add(values, EARLIER_VALUE);
    FOR_EACH (const char, word, assignment->values)
        if (*word)
            g_ptr_array_add(values, script_expand(word, look_up, references));
    bool is_list =
        g_str_has_suffix(assignment->name, "PATH") && !variable_is_cuda(assignment->name);
    return texts_join(values, is_list ? ":" : " ");
}

static void override_earlier(const Reader *reader, const char *path, const char *name)
{
    FOR_EACH (Setting, earlier, reader->shell->lines)
        if (text_equal(earlier->name, name) &&
            (text_equal(earlier->file, path) || !(earlier->dormant || reader->dormant)))
            earlier->overridden = true;
}

static bool leaves_brace_open(const char *text)
{
    int open = 0;
    for (const char *at = text; *at && *at != '\n'; at++)
        open += g_str_has_prefix(at, "${") - (*at == '}');
    return open > 0;
}

static const char *flaw_of_line(const Reader *reader, const Assignment *assignment,
                                const char *value, const Statement *next)
{
    if (assignment->flaw)
        return assignment->flaw;
    if (text_equal(reader->syntax, "pam") && strchr(assignment->text, '$'))
        return "unexpanded";
    if (strchr(value, '\n') || leaves_brace_open(assignment->text))
        return "open-quote";
    /* In PATH=/a;$PATH the semicolon ends the command. */
    g_autofree char *itself = g_strconcat("$", assignment->name, NULL);
    return next && text_equal(next->words->pdata[0], itself) ? "separator" : NULL;
}

static Setting *read_assignment(Reader *reader, const Assignment *assignment, const char *path,
                                bool guarded, const Statement *next)
{
    References references = {reader, assignment->name, false, NULL};
    g_autofree char *value = expand(assignment, &references);
    g_autofree char *typo = references.typo;
    bool replaces = !assignment->extends && !strpbrk(value, EARLIER_VALUE UNKNOWN_VALUE);
    g_hash_table_insert(
        reader->symbols, g_strdup(assignment->name),
        g_strdup(replaces && !guarded && !assignment->flaw ? value : UNKNOWN_VALUE));
    if (replaces && !guarded && !assignment->flaw && variable_is_cuda(assignment->name))
        override_earlier(reader, path, assignment->name);
    /* A name that stays in the script is free to resemble any other. */
    if (!assignment->exported && !variable_role(assignment->name))
        return NULL;

    const char *flaw = flaw_of_line(reader, assignment, value, next);
    bool open_quote = text_equal(flaw, "open-quote");
    value[strcspn(value, "\n")] = '\0';
    Setting *setting = setting_examine(reader->host, assignment->name, value, references.from_cuda);
    if (!setting && typo && variable_role(assignment->name) &&
        variable_is_cuda(variable_meant(typo))) {
        setting = record_new(&setting_type);
        setting->name = g_strdup(assignment->name);
        setting->role = g_strdup(variable_role(assignment->name));
    }
    if (!setting)
        return NULL;
    if (replaces && variable_lists_archs(setting->name))
        setting->value = g_strdup(value);
    /* After an open quote, the word runs on into lines that are none of our business. */
    setting->text = g_strndup(assignment->text, strcspn(assignment->text, open_quote ? "\n" : ""));
    if (flaw) {
        text_set(&setting->flaw, flaw);
    } else if (typo && !setting->typo) {
        text_set(&setting->flaw, "misspelled");
        setting->meant = g_strdup(variable_meant(typo));
        setting->typo = g_steal_pointer(&typo);
    }
    return setting;
}

/* Takes `name`. */
static void count_use(Reader *reader, char *name, int count)
{
    count += GPOINTER_TO_INT(g_hash_table_lookup(reader->uses, name));
    g_hash_table_insert(reader->uses, name, GINT_TO_POINTER(count));
}

static void count_uses(Reader *reader, const char *text, const GPtrArray *assignments)
{
    const Assignment *first = assignments->len ? assignments->pdata[0] : NULL;
    for (const char *at = text; (at = strchr(at, '$'));) {
        at += 1 + (at[1] == '{');
        char *name = g_strndup(at, strspn(at, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_"));
        count_use(reader, name, !first || !text_equal(first->name, name));
    }
}

/* As in `export CUDA_HOME`, after a plain assignment. */
static void count_exports(Reader *reader, const Texts *words)
{
    for (guint i = 1; i < words->len && text_equal(words->pdata[0], "export"); i++)
        if (variable_role(words->pdata[i]))
            count_use(reader, g_strdup(words->pdata[i]), 1);
}

static void note_hook(Reader *reader, const char *path, int line)
{
    override_earlier(reader, path, "CUDA_HOME");
    override_earlier(reader, path, "CUDA_PATH");
    if (reader->dormant)
        return;
    text_set(&reader->shell->hook_file, path);
    reader->shell->hook_line = line;
}

static void follow_source(Reader *reader, const char *path, const Statement *statement,
                          const Statement *previous, bool guarded, int depth)
{
    const char *word = statement->words->pdata[1];
    if (strstr(word, "cudawiz/") && strstr(word, "/env.")) {
        note_hook(reader, path, statement->line);
        return;
    }
    References references = {.reader = reader};
    g_autofree char *sourced = script_expand(word, look_up, &references);
    g_free(references.typo);
    /* A test for the file itself holds nothing back. */
    bool tested = previous && texts_contain(previous->words, word);
    if (depth < MAX_SOURCE_DEPTH && reader->users && path_is_within(sourced, reader->host->home))
        read_file(reader, sourced, guarded && !tested, depth + 1);
}

static void read_settings(Reader *reader, const char *path, const Statement *statement,
                          const Statement *next, bool guarded)
{
    g_autoptr(GPtrArray) assignments = assignments_parse(statement->words, reader->syntax);
    FOR_EACH (const char, word, statement->words)
        count_uses(reader, word, assignments);
    count_exports(reader, statement->words);
    FOR_EACH (const Assignment, assignment, assignments) {
        if (reader->shell->lines->len >= MAX_SETTINGS)
            return;
        Setting *setting = read_assignment(reader, assignment, path, guarded, next);
        if (!setting)
            continue;
        g_autofree char *whole = texts_join(statement->words, " ");
        setting->file = g_strdup(path);
        setting->line = statement->line;
        setting->syntax = g_strdup(reader->syntax);
        setting->guarded = guarded;
        setting->dormant = reader->dormant;
        setting->exported = assignment->exported;
        setting->editable = reader->users && statement->alone && text_equal(whole, setting->text);
        g_ptr_array_add(reader->shell->lines, setting);
    }
}

/* As in `[ -d /opt/cuda ] || return`. */
static bool leaves_unless_present(const Statement *statement, const Statement *previous)
{
    return previous && text_equal(statement->words->pdata[0], "return") &&
           (texts_contain(previous->words, "-d") || texts_contain(previous->words, "-e") ||
            texts_contain(previous->words, "-x"));
}

static char *read_script(const char *path)
{
    g_autofree char *raw = file_read(path);
    if (!raw)
        return NULL;
    GString *text = g_string_new(g_str_has_prefix(raw, "\ufeff") ? raw + strlen("\ufeff") : raw);
    char *out = text->str;
    for (const char *at = out; *at; at++)
        if (*at != '\r')
            *out++ = *at;
    *out = '\0';
    return g_string_free(text, FALSE);
}

static void read_file(Reader *reader, const char *path, bool guarded, int depth)
{
    g_autofree char *real = path_resolve(path);
    if (!real || texts_contain(reader->seen, real) || reader->seen->len >= MAX_FILES)
        return;
    texts_add(reader->seen, real);
    g_autofree char *text = read_script(path);
    /* Frameworks and completions are long, and seldom about CUDA. */
    bool skim = !reader->users || (depth > 1);
    if (!text ||
        (skim && !strcasestr(text, "cuda") && !strstr(text, "NVCC") && !strstr(text, "LD_")))
        return;

    g_autoptr(GPtrArray) statements = script_parse(text, reader->syntax);
    for (guint i = 0; i < statements->len; i++) {
        const Statement *statement = statements->pdata[i];
        const Statement *previous = i > 0 ? statements->pdata[i - 1] : NULL;
        const Statement *next = i + 1 < statements->len ? statements->pdata[i + 1] : NULL;
        const Texts *words = statement->words;
        guarded = guarded || leaves_unless_present(statement, previous);
        if (words->len > 1 &&
            (text_equal(words->pdata[0], "source") || text_equal(words->pdata[0], ".")))
            follow_source(reader, path, statement, previous, guarded || statement->guarded, depth);
        else if (words->len > 1 && text_equal(words->pdata[words->len - 2], "source") &&
                 strstr(words->pdata[words->len - 1], "cudawiz/"))
            note_hook(reader, path, statement->line);
        else
            read_settings(reader, path, statement, next, guarded || statement->guarded);
    }
}

static Texts *find_files(const Host *host, Base base, const char *pattern)
{
    if (base == IN_SYSTEM)
        return host_glob(host, pattern);
    const char *conda = host_env(host, "CONDA_PREFIX");
    if (base == IN_CONDA)
        return conda && g_path_is_absolute(conda) ? dir_glob(conda, pattern) : texts_new();
    g_autofree char *dir = base == IN_CONFIG    ? host_xdg_dir(host, "XDG_CONFIG_HOME", ".config")
                           : base == IN_ZDOTDIR ? host_xdg_dir(host, "ZDOTDIR", "")
                                                : g_strdup(host->home);
    return dir_glob(dir, pattern);
}

static bool stays_in_shell(const Host *host, const Shell *shell, const Setting *setting)
{
    bool is_cuda = variable_is_cuda(setting->name);
    FOR_EACH (const Target, target, setting->targets) {
        if (!target->real)
            return false;
        is_cuda = is_cuda || target->is_cuda;
    }
    FOR_EACH (const Setting, other, shell->lines)
        if (other->exported && text_equal(other->name, setting->name))
            return false;
    return is_cuda && text_equal(setting->syntax, "sh") && !setting->uses && !setting->guarded &&
           !host_env(host, setting->name) && !text_equal(setting->name, "PATH");
}

void shell_read_files(const Host *host, Shell *shell)
{
    g_autoptr(Texts) seen = texts_new();
    g_autoptr(GHashTable) uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) symbols = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Reader reader = {.host = host, .shell = shell, .seen = seen, .uses = uses, .symbols = symbols};
    /* The user's own shell goes first, since it may source another's files. */
    for (int dormant = 0; dormant <= 1; dormant++)
        for (gsize i = 0; i < G_N_ELEMENTS(startup_files); i++) {
            const char *shells = startup_files[i].shells;
            if (dormant != (shells && !strstr(shells, shell->name)))
                continue;
            reader.syntax = startup_files[i].syntax;
            reader.dormant = dormant;
            reader.users = startup_files[i].base != IN_SYSTEM;
            g_autoptr(Texts) paths =
                find_files(host, startup_files[i].base, startup_files[i].pattern);
            FOR_EACH (const char, path, paths) {
                g_hash_table_remove_all(symbols);
                read_file(&reader, path, shells == PERHAPS, 0);
            }
        }
    FOR_EACH (Setting, setting, shell->lines) {
        setting->uses = GPOINTER_TO_INT(g_hash_table_lookup(uses, setting->name));
        if (!setting->flaw && stays_in_shell(host, shell, setting))
            text_set(&setting->flaw, "unexported");
    }
}
