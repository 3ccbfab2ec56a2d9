/* Reads the start-up files in the order that shells do, and notes the lines that concern CUDA. */
#include "detect/shell/assignment.h"
#include "detect/shell/names.h"
#include "detect/shell/setting.h"

enum { MAX_FILES = 200, MAX_SETTINGS = 500, MAX_SOURCE_DEPTH = 3 };

typedef enum { IN_SYSTEM, IN_HOME, IN_ZDOTDIR, IN_CONFIG, IN_CONDA } Base;

typedef enum {
    READ_BY_SHELL,   /* by the shells that are listed, and no others */
    READ_BY_DESKTOP, /* also by desktops, whatever the user's shell is */
    READ_PERHAPS,    /* perhaps by a desktop, framework or conda; its lines count as conditional */
} Readers;

typedef struct {
    Base base;
    Syntax syntax;
    const char *pattern;
    const char *shells; /* names, each with a space before it */
    Readers readers;
} StartupFile;

static const StartupFile startup_files[] = {
    {IN_SYSTEM, SYNTAX_PAM, "/etc/environment", "", READ_BY_DESKTOP},
    {IN_SYSTEM, SYNTAX_SH, "/etc/environment.d/*.conf", "", READ_PERHAPS},
    {IN_HOME, SYNTAX_SH, ".pam_environment", "", READ_PERHAPS},
    {IN_CONFIG, SYNTAX_SH, "environment.d/*.conf", "", READ_PERHAPS},
    {IN_SYSTEM, SYNTAX_SH, "/etc/profile", " bash zsh sh", READ_BY_SHELL},
    {IN_SYSTEM, SYNTAX_SH, "/etc/profile.d/*.sh", " bash zsh sh", READ_BY_SHELL},
    {IN_SYSTEM, SYNTAX_SH, "/etc/bash.bashrc", " bash", READ_BY_SHELL},
    {IN_SYSTEM, SYNTAX_SH, "/etc/bashrc", " bash", READ_BY_SHELL},
    {IN_SYSTEM, SYNTAX_SH, "/etc/zsh/z*", " zsh", READ_BY_SHELL},
    {IN_SYSTEM, SYNTAX_SH, "/etc/zshenv", " zsh", READ_BY_SHELL},
    {IN_SYSTEM, SYNTAX_SH, "/etc/zprofile", " zsh", READ_BY_SHELL},
    {IN_SYSTEM, SYNTAX_SH, "/etc/zshrc", " zsh", READ_BY_SHELL},
    {IN_SYSTEM, SYNTAX_CSH, "/etc/csh.cshrc", " tcsh csh", READ_BY_SHELL},
    {IN_SYSTEM, SYNTAX_CSH, "/etc/csh.login", " tcsh csh", READ_BY_SHELL},
    {IN_SYSTEM, SYNTAX_FISH, "/etc/fish/config.fish", " fish", READ_BY_SHELL},
    {IN_SYSTEM, SYNTAX_CSH, "/etc/profile.d/*.csh", " tcsh csh", READ_BY_SHELL},
    {IN_SYSTEM, SYNTAX_FISH, "/etc/fish/conf.d/*.fish", " fish", READ_BY_SHELL},
    {IN_HOME, SYNTAX_SH, ".profile", " bash sh", READ_BY_DESKTOP},
    {IN_HOME, SYNTAX_SH, ".bash_login", " bash", READ_BY_SHELL},
    {IN_HOME, SYNTAX_SH, ".bash_profile", " bash", READ_BY_SHELL},
    {IN_HOME, SYNTAX_SH, ".bashrc", " bash", READ_BY_SHELL},
    {IN_ZDOTDIR, SYNTAX_SH, ".zshenv", " zsh", READ_BY_SHELL},
    {IN_ZDOTDIR, SYNTAX_SH, ".zprofile", " zsh", READ_BY_SHELL},
    {IN_ZDOTDIR, SYNTAX_SH, ".zshrc", " zsh", READ_BY_SHELL},
    {IN_ZDOTDIR, SYNTAX_SH, ".zlogin", " zsh", READ_BY_SHELL},
    {IN_CONFIG, SYNTAX_FISH, "fish/conf.d/*.fish", " fish", READ_BY_SHELL},
    {IN_CONFIG, SYNTAX_FISH, "fish/config.fish", " fish", READ_BY_SHELL},
    {IN_HOME, SYNTAX_CSH, ".cshrc", " tcsh csh", READ_BY_SHELL},
    {IN_HOME, SYNTAX_CSH, ".tcshrc", " tcsh", READ_BY_SHELL},
    {IN_HOME, SYNTAX_CSH, ".login", " tcsh csh", READ_BY_SHELL},
    {IN_HOME, SYNTAX_SH, ".kshrc", " sh", READ_PERHAPS},
    {IN_HOME, SYNTAX_SH, ".mkshrc", " sh", READ_PERHAPS},
    {IN_HOME, SYNTAX_SH, ".xprofile", "", READ_PERHAPS},
    {IN_HOME, SYNTAX_SH, ".xsessionrc", "", READ_PERHAPS},
    {IN_HOME, SYNTAX_SH, ".bashrc.d/*", " bash", READ_PERHAPS},
    {IN_HOME, SYNTAX_SH, ".oh-my-zsh/custom/*.zsh", " zsh", READ_PERHAPS},
    {IN_CONFIG, SYNTAX_SH, "plasma-workspace/env/*.sh", "", READ_PERHAPS},
    {IN_CONDA, SYNTAX_SH, "etc/conda/activate.d/*.sh", "", READ_PERHAPS},
};

typedef struct {
    const Host *host;
    Shell *shell;
    Texts *seen;         /* files, with links resolved */
    GHashTable *uses;    /* name to the number of commands that use it */
    GHashTable *symbols; /* name to the value that the current file gave it */
    char *zdotdir;
    /* About the current file, or the one that sourced it: */
    Syntax syntax;
    bool dormant;
    bool for_this_shell;
    bool users; /* it is the user's own, not the system's */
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
    references->from_cuda = references->from_cuda || variable_role(name) == ROLE_ROOT;
    /* Another search path would bring in entries that this line did not write. */
    if (variable_role(name) == ROLE_SEARCH)
        return UNKNOWN_VALUE;
    const char *value = g_hash_table_lookup(reader->symbols, name) ?: host_env(reader->host, name);
    if (!value && variable_meant(name))
        text_set(&references->typo, name);
    return value ?: UNKNOWN_VALUE;
}

static char *expand(const Assignment *assignment, References *references)
{
    g_autoptr(Texts) values = texts_new();
    if (assignment->extends && variable_role(assignment->name) == ROLE_SEARCH)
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

static Flaw flaw_of_line(const Reader *reader, const Assignment *assignment, const char *value,
                         const Statement *next)
{
    if (assignment->flaw)
        return assignment->flaw;
    if (reader->syntax == SYNTAX_PAM && strchr(assignment->text, '$'))
        return FLAW_UNEXPANDED;
    if (strchr(value, '\n') || leaves_brace_open(assignment->text))
        return FLAW_OPEN_QUOTE;
    /* In PATH=/a;$PATH the semicolon ends the command. */
    g_autofree char *itself = g_strconcat("$", assignment->name, NULL);
    return next && text_equal(next->words->pdata[0], itself) ? FLAW_SEPARATOR : FLAW_NONE;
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
    if (text_equal(assignment->name, "ZDOTDIR") && path_is_dir(value))
        text_set(&reader->zdotdir, value);
    /* A variable that is not exported may have any name, even one like ours. */
    if (!assignment->exported && !variable_role(assignment->name))
        return NULL;

    Flaw flaw = flaw_of_line(reader, assignment, value, next);
    bool open_quote = flaw == FLAW_OPEN_QUOTE;
    value[strcspn(value, "\n")] = '\0';
    Setting *setting = setting_examine(reader->host, assignment->name, value, references.from_cuda);
    if (!setting && typo && variable_role(assignment->name) &&
        variable_is_cuda(variable_meant(typo))) {
        setting = record_new(&setting_type);
        setting->name = g_strdup(assignment->name);
        setting->role = variable_role(assignment->name);
    }
    if (!setting)
        return NULL;
    if (replaces && variable_lists_archs(setting->name))
        setting->value = g_strdup(value);
    /* After an open quote, the word runs on into the next lines, which may be private. */
    setting->text = g_strndup(assignment->text, strcspn(assignment->text, open_quote ? "\n" : ""));
    if (flaw) {
        setting->flaw = flaw;
    } else if (typo && !setting->typo) {
        setting->flaw = FLAW_MISSPELLED;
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
    if (!reader->for_this_shell)
        return;
    text_set(&reader->shell->hook_file, path);
    reader->shell->hook_line = line;
}

static void follow_source(Reader *reader, const Statement *statement, const Statement *previous,
                          bool guarded, int depth)
{
    const char *word = statement->words->pdata[1];
    References references = {.reader = reader};
    g_autofree char *sourced = script_expand(word, look_up, &references);
    g_free(references.typo);
    /* A test that the file exists does not make its lines conditional. */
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
        setting->syntax = reader->syntax;
        setting->guarded = guarded;
        setting->dormant = reader->dormant;
        setting->exported = assignment->exported;
        setting->editable = reader->users && statement->alone && text_equal(whole, setting->text);
        g_ptr_array_add(reader->shell->lines, setting);
    }
}

/* As in `[ -d /opt/cuda ] || return`. */
static bool returns_unless_present(const Statement *statement, const Statement *previous)
{
    return previous && text_equal(statement->words->pdata[0], "return") &&
           (texts_contain(previous->words, "-d") || texts_contain(previous->words, "-e") ||
            texts_contain(previous->words, "-x"));
}

static bool is_source_command(const Texts *words, guint at)
{
    return at + 1 < words->len &&
           (text_equal(words->pdata[at], "source") || text_equal(words->pdata[at], "."));
}

/* In csh, the command follows its condition in the same statement. */
static bool loads_exports(const Texts *words)
{
    for (guint at = 0; at < words->len; at++)
        if (is_source_command(words, at) && strstr(words->pdata[at + 1], "cudawiz/") &&
            strstr(words->pdata[at + 1], "/env."))
            return true;
    return false;
}

static char *read_script(const char *path)
{
    g_autofree char *raw = file_read(path);
    if (!raw)
        return NULL;
    g_autoptr(Texts) pieces =
        texts_split(g_str_has_prefix(raw, "\ufeff") ? raw + strlen("\ufeff") : raw, "\r");
    return texts_join(pieces, "");
}

static void read_file(Reader *reader, const char *path, bool guarded, int depth)
{
    g_autofree char *real = path_resolve(path);
    if (!real || texts_contain(reader->seen, real) || reader->seen->len >= MAX_FILES)
        return;
    texts_add(reader->seen, real);
    g_autofree char *text = read_script(path);
    /* Frameworks and completions are long, and seldom about CUDA. */
    bool only_if_relevant = !reader->users || (depth > 1);
    if (!text || (only_if_relevant && !strcasestr(text, "cuda") && !strstr(text, "NVCC") &&
                  !strstr(text, "LD_") && !strstr(text, "ZDOTDIR")))
        return;

    g_autoptr(GPtrArray) statements = script_parse(text, reader->syntax);
    for (guint i = 0; i < statements->len; i++) {
        const Statement *statement = statements->pdata[i];
        const Statement *previous = i > 0 ? statements->pdata[i - 1] : NULL;
        const Statement *next = i + 1 < statements->len ? statements->pdata[i + 1] : NULL;
        const Texts *words = statement->words;
        guarded = guarded || returns_unless_present(statement, previous);
        if (loads_exports(words))
            note_hook(reader, path, statement->line);
        else if (is_source_command(words, 0))
            follow_source(reader, statement, previous, guarded || statement->guarded, depth);
        else
            read_settings(reader, path, statement, next, guarded || statement->guarded);
    }
}

static Texts *find_files(const Reader *reader, const StartupFile *file)
{
    const Host *host = reader->host;
    g_autofree char *config = host_xdg_dir(host, "XDG_CONFIG_HOME", ".config");
    const char *conda = host_env(host, "CONDA_PREFIX");
    const char *const dirs[] = {[IN_SYSTEM] = host->root,
                                [IN_HOME] = host->home,
                                [IN_ZDOTDIR] = reader->zdotdir,
                                [IN_CONFIG] = config,
                                [IN_CONDA] = conda && g_path_is_absolute(conda) ? conda : NULL};
    return dir_glob(dirs[file->base], file->pattern);
}

static bool is_unexported(const Host *host, const Shell *shell, const Setting *setting)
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
    return is_cuda && setting->syntax == SYNTAX_SH && !setting->uses && !setting->guarded &&
           !host_env(host, setting->name) && !text_equal(setting->name, "PATH");
}

void shell_read_files(const Host *host, Shell *shell)
{
    g_autoptr(Texts) seen = texts_new();
    g_autoptr(GHashTable) uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) symbols = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Reader reader = {.host = host, .shell = shell, .seen = seen, .uses = uses, .symbols = symbols};
    g_autofree char *own_name = g_strconcat(" ", shell->name, NULL);
    reader.zdotdir = host_xdg_dir(host, "ZDOTDIR", "");
    /* The files of the user's shell come first, because they may source those of another shell. */
    for (int dormant = 0; dormant <= 1; dormant++)
        for (gsize i = 0; i < G_N_ELEMENTS(startup_files); i++) {
            const StartupFile *file = &startup_files[i];
            reader.for_this_shell = strstr(file->shells, own_name);
            reader.dormant = !reader.for_this_shell && file->readers == READ_BY_SHELL;
            if (reader.dormant != dormant)
                continue;
            reader.syntax = file->syntax;
            reader.users = file->base != IN_SYSTEM;
            g_autoptr(Texts) paths = find_files(&reader, file);
            FOR_EACH (const char, path, paths) {
                g_hash_table_remove_all(symbols);
                read_file(&reader, path, file->readers == READ_PERHAPS, 0);
            }
        }
    g_free(reader.zdotdir);
    FOR_EACH (Setting, setting, shell->lines) {
        setting->uses = GPOINTER_TO_INT(g_hash_table_lookup(uses, setting->name));
        if (!setting->flaw && is_unexported(host, shell, setting))
            setting->flaw = FLAW_UNEXPORTED;
    }
}
