#include "wizard/session/earlier.h"

#include "detect/shell/names.h"
#include "wizard/model/archs.h"
#include "wizard/rules/solve.h"
#include "wizard/session/old_flags.h"

RECORD_DEFINE(EarlierSetting, earlier_setting, FIELD(EarlierSetting, file),
              FIELD(EarlierSetting, line), FIELD(EarlierSetting, setting),
              FIELD(EarlierSetting, kept), FIELD(EarlierSetting, reason));

/* What PyCUDA's configure.py writes by default. */
static const char stock[] =
    "^(\\w+|\\w+ (None|False)|(USE_SHIPPED_BOOST|CUDA_ENABLE_CURAND) True|BOOST_COMPILER gcc43|"
    "BOOST_\\w+_LIBNAME boost_\\S+|CUDADRV_LIBNAME cuda|CUDART_LIBNAME cudart|"
    "CURAND_LIBNAME curand|\\w+_DIR( \\$\\{CUDA_ROOT\\}\\S*)+)$";

static const struct {
    const char *pattern;
    const char *reason;
} obsolete[] = {
    {"*BOOST*", "PyCUDA now includes its own Boost"},
    {"CUDART_*", "PyCUDA does not use it"},
    {"CUDA_PRETEND_VERSION", "the toolkit's real version is used"},
    {"CUDA_ENABLE_CURAND", "cuRAND is used if the toolkit has it"},
    {"*_DIR", "the chosen toolkit's folders are used"},
    {"*_LIBNAME", "the chosen toolkit's libraries are used"},
    {"*", "PyCUDA has no such setting"},
};

static const char *first_value(const OldSetting *setting)
{
    return setting->values->len > 0 ? setting->values->pdata[0] : NULL;
}

static bool is_switched_on(const OldSetting *setting)
{
    return is_pycuda_switch(setting->key) &&
           (text_equal(first_value(setting), "True") || text_equal(first_value(setting), "1"));
}

/* The folder that CUDA_ROOT names; NULL for any other setting. */
static char *named_root(const OldSetting *setting, const Host *host)
{
    const char *value = first_value(setting);
    if (!text_equal(setting->key, "CUDA_ROOT") || !value || text_equal(value, "None"))
        return NULL;
    g_autoptr(GString) path = g_string_new(value);
    g_string_replace(path, "${HOME}", host->home, 1);
    return host_expand(host, path->str);
}

/* The folder or program of a start-up line that selects a toolkit or a compiler, or NULL. */
static const Target *named_target(const Setting *line)
{
    bool chooses =
        line->role == ROLE_ROOT || line->role == ROLE_PROGRAM || text_equal(line->name, "PATH");
    FOR_EACH (const Target, target, line->targets)
        if (chooses && target->is_cuda && !line->overridden && !line->flaw)
            return target;
    return NULL;
}

/* Whether our exports gave the variable its value. For a variable that the user may also set, the
 * exports keep a copy of their value in CUDAWIZ_NAME. */
static bool is_from_exports(const Setting *variable, const Host *host)
{
    g_autofree char *copy_name = g_strconcat("CUDAWIZ_", variable->name, NULL);
    const char *copy = host_env(host, copy_name);
    return host_env(host, "CUDAWIZ_SETUP") && (!copy || text_equal(copy, variable->value));
}

/* The user's own lists of architectures, in start-up files or the environment. Borrowed. */
static GPtrArray *own_arch_lists(const Shell *shell, const Host *host)
{
    GPtrArray *lists = g_ptr_array_new();
    FOR_EACH (Setting, line, shell->lines)
        if (line->value && !line->flaw && !line->dormant && !line->guarded && !line->overridden)
            g_ptr_array_add(lists, line);
    FOR_EACH (Setting, variable, shell->variables) {
        bool listed = false;
        FOR_EACH (const Setting, line, lists)
            listed |=
                text_equal(line->name, variable->name) && text_equal(line->value, variable->value);
        if (variable_lists_archs(variable->name) && *variable->value && !listed &&
            !is_from_exports(variable, host))
            g_ptr_array_add(lists, variable);
    }
    return lists;
}

static const Toolkit *toolkit_at(const Machine *machine, const char *path)
{
    FOR_EACH (const Toolkit, toolkit, machine->toolkits)
        if (path_same_file(toolkit->root, path))
            return toolkit;
    return NULL;
}

static const Compiler *compiler_at(const Machine *machine, const char *path)
{
    FOR_EACH (const Compiler, compiler, machine->compilers)
        if (path_same_file(compiler->path, path))
            return compiler;
    return NULL;
}

static void prefer_toolkit(const char *root, Machine *machine, const Host *host, Choice *preferred,
                           Task *task)
{
    const Toolkit *toolkit = toolkit_at(machine, root);
    g_autofree char *nvcc = path_join(root, "bin/nvcc");
    if (!toolkit && path_exists(nvcc) && !host_distrust(host, nvcc))
        toolkit = machine_adopt_toolkit(machine, host, root, task, NULL);
    if (toolkit)
        text_set(&preferred->cuda, toolkit->root);
}

static bool has_active_toolkit(const Machine *machine)
{
    FOR_EACH (const Toolkit, toolkit, machine->toolkits)
        if (toolkit->is_active)
            return true;
    return false;
}

static void keep_flags(const OldSetting *setting, Texts *kept)
{
    g_autoptr(GPtrArray) flags = old_flags_split(setting);
    g_ptr_array_set_size(kept, 0);
    FOR_EACH (const Texts, flag, flags)
        if (!old_flag_objection(setting, flag))
            texts_add_all(kept, flag);
}

void earlier_prefer(const GPtrArray *old, Machine *machine, const Host *host, Choice *preferred,
                    Task *task)
{
    /* The toolkit of an active environment is preferred to one that an old file names. */
    bool undecided = !has_active_toolkit(machine);
    FOR_EACH (const Setting, line, machine->shell->lines) {
        const Target *target = named_target(line);
        const Compiler *compiler = target ? compiler_at(machine, target->path) : NULL;
        if (compiler)
            text_set(&preferred->cxx, compiler->path);
        else if (undecided && target && target->toolkit && !machine->nvcc->real)
            prefer_toolkit(target->toolkit, machine, host, preferred, task);
    }
    g_autoptr(GPtrArray) lists = own_arch_lists(machine->shell, host);
    FOR_EACH (const Setting, list, lists) {
        g_autoptr(Texts) archs = archs_of_setting(list);
        texts_add_all(preferred->archs, archs);
    }
    FOR_EACH (const OldSetting, setting, old) {
        g_autofree char *root = named_root(setting, host);
        if (undecided && root && (setting->is_personal || toolkit_at(machine, root)))
            prefer_toolkit(root, machine, host, preferred, task);
        if (is_switched_on(setting))
            texts_add_unique(preferred->switches, setting->key);
        if (text_equal(setting->key, "CXXFLAGS"))
            keep_flags(setting, preferred->cxxflags);
        if (text_equal(setting->key, "LDFLAGS"))
            keep_flags(setting, preferred->ldflags);
    }
}

/* Takes `reason`, which is NULL for a setting that is kept. */
static void add_entry(GPtrArray *review, const char *file, int line, const char *name,
                      const char *value, char *reason)
{
    EarlierSetting *entry = record_new(&earlier_setting_type);
    entry->file = g_strdup(file);
    entry->line = line;
    entry->setting = g_strjoin(" ", name, value, NULL);
    entry->kept = !reason;
    entry->reason = reason;
    g_ptr_array_add(review, entry);
}

/* Why the toolkit or compiler at `path` was not chosen; NULL if it was. */
static char *why_not_chosen(const char *path, const Subject *subject)
{
    const Toolkit *toolkit = toolkit_at(subject->machine, path);
    const Compiler *compiler = compiler_at(subject->machine, path);
    if (!toolkit && !compiler)
        return g_strdup(path_exists(path)
                            ? "the scan did not list it; to try it, use --cuda or --cxx"
                            : "it is gone");
    g_autoptr(Choice) choice = record_copy(subject->choice);
    char **slot = toolkit ? &choice->cuda : &choice->cxx;
    if (text_equal(*slot, toolkit ? toolkit->root : compiler->path))
        return NULL;
    text_set(slot, toolkit ? toolkit->root : compiler->path);
    Subject supposed = *subject;
    supposed.choice = choice;
    g_autoptr(GPtrArray) findings = judge_toolchain(&supposed);
    return g_strdup(findings_forbid(findings) ? findings_primary(findings)->brief
                                              : "another was chosen");
}

static void review_flags(const OldSetting *setting, GPtrArray *review)
{
    g_autoptr(GPtrArray) flags = old_flags_split(setting);
    FOR_EACH (const Texts, flag, flags) {
        g_autofree char *words = texts_join(flag, " ");
        add_entry(review, setting->file, setting->line, setting->key, words,
                  g_strdup(old_flag_objection(setting, flag)));
    }
}

static char *why_dropped(const OldSetting *setting, const Subject *subject, const Host *host)
{
    g_autofree char *root = named_root(setting, host);
    if (setting->computed)
        return g_strdup("it is computed by code, which cudawiz does not run");
    if (root)
        return why_not_chosen(root, subject);
    if (is_switched_on(setting))
        return NULL;
    size_t i = 0;
    while (!g_pattern_match_simple(obsolete[i].pattern, setting->key))
        i++;
    return g_strdup(obsolete[i].reason);
}

/* The variable itself always keeps its value. */
static void review_arch_list(const Setting *list, const Subject *subject, GPtrArray *review)
{
    add_entry(review, list->file, list->line, list->name, list->value, NULL);
    const Toolkit *toolkit = machine_toolkit(subject->machine, subject->choice->cuda);
    g_autoptr(Texts) archs = archs_of_setting(list);
    FOR_EACH (const char, arch, archs)
        if (toolkit && !arch_supported(toolkit, arch))
            add_entry(review, list->file, list->line, arch, NULL,
                      g_strdup_printf("CUDA %s cannot build it, so please remove it from %s",
                                      toolkit->version, list->name));
}

static void review_shell(const Subject *subject, const Host *host, GPtrArray *review)
{
    const Shell *shell = subject->machine->shell;
    FOR_EACH (const Setting, line, shell->lines) {
        const Target *target = named_target(line);
        if (target)
            add_entry(review, line->file, line->line, line->name, target->path,
                      why_not_chosen(target->toolkit ?: target->path, subject));
    }
    /* The exports also replace a CUDA_HOME that comes from a module or a container image. */
    FOR_EACH (const Setting, variable, shell->variables) {
        const Target *target = variable->role == ROLE_ROOT ? named_target(variable) : NULL;
        if (!target || is_from_exports(variable, host) ||
            shell_line_setting(shell, variable->name, target->path))
            continue;
        char *reason = why_not_chosen(target->toolkit ?: target->path, subject);
        if (reason)
            add_entry(review, NULL, 0, variable->name, target->path, reason);
    }
    g_autoptr(GPtrArray) lists = own_arch_lists(shell, host);
    FOR_EACH (const Setting, list, lists)
        review_arch_list(list, subject, review);
}

GPtrArray *earlier_review(const GPtrArray *old, const Subject *subject, const Host *host)
{
    GPtrArray *review = records_new();
    FOR_EACH (const OldSetting, setting, old) {
        g_autofree char *values = setting->values->len ? texts_join(setting->values, " ") : NULL;
        g_autofree char *text = g_strjoin(" ", setting->key, values, NULL);
        bool differs = setting->computed || text_equal(text, "USE_SHIPPED_BOOST False") ||
                       !text_matches(text, stock);
        if (g_str_has_suffix(setting->key, "FLAGS") && !setting->computed)
            review_flags(setting, review);
        else if (differs)
            add_entry(review, setting->file, setting->line, setting->key, values,
                      why_dropped(setting, subject, host));
    }
    review_shell(subject, host, review);
    return review;
}

void earlier_describe(const GPtrArray *review, const Host *host, Document *document)
{
    if (review->len > 0)
        document_heading(document, "Your earlier settings");
    FOR_EACH (const EarlierSetting, entry, review) {
        g_autofree char *file = host_abbreviate(host, entry->file);
        g_autofree char *place =
            file ? g_strdup_printf("%s:%d", file, entry->line) : g_strdup("in the environment");
        if (entry->kept)
            document_text(document, MARK_GOOD, "Kept %s (%s).", entry->setting, place);
        else
            document_text(document, MARK_NOTE, "Dropped %s (%s): %s.", entry->setting, place,
                          entry->reason);
    }
}
