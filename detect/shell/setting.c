#include "detect/shell/setting.h"

#include "detect/shell/names.h"
#include "detect/shell/script.h"
#include "detect/toolchain/nvcc.h"

enum { MAX_LEVELS_INSIDE_TOOLKIT = 4 };

static bool holds_toolkit(const char *dir)
{
    g_autofree char *sign =
        dir_first(dir, "bin/nvcc", "include/cuda.h", "include/cuda_runtime.h", "nvvm/libdevice",
                  "lib64/libcudart.so*", "lib/libcudart.so*", "targets/*/include/cuda.h");
    return sign != NULL;
}

/* The toolkit that contains `path`. Debian's toolkit is /usr, but most of /usr is no part of it. */
static char *toolkit_around(const Host *host, const char *path)
{
    g_autofree char *system = host_path(host, "/usr");
    g_autofree char *dir = g_canonicalize_filename(path, "/");
    for (int level = 0; level <= MAX_LEVELS_INSIDE_TOOLKIT && strlen(dir) > 1; level++) {
        if (level > 0 && text_equal(dir, system) && !g_str_has_suffix(path, "/bin/nvcc") &&
            !g_str_has_suffix(path, "/usr/bin"))
            break;
        if (holds_toolkit(dir))
            return toolkit_behind_root(dir) ?: path_resolve(dir);
        /* A deleted /usr/local/cuda-8.0 was never part of a toolkit in /usr/local. */
        if (g_ascii_strncasecmp(strrchr(dir, '/'), "/cuda", strlen("/cuda")) == 0 &&
            !path_exists(dir))
            break;
        *strrchr(dir, '/') = '\0';
    }
    return NULL;
}

static bool looks_like_cuda(const Host *host, const char *entry)
{
    const char *own = path_is_within(entry, host->home) ? entry + strlen(host->home) : entry;
    /* Under WSL, the entries in /mnt/c come from Windows. */
    return (strcasestr(own, "cuda") || strstr(own, "hpc_sdk")) &&
           text_matches(own, "(?i)^(?!/mnt/[a-z]/).*/(hpc_sdk|(nvidia[-_])?cuda[-_]?(toolkit)?"
                             "([-_.]?[\\d<x][^/]*)?)([/:;, \\r\\x01]|$)");
}

static bool is_in_force(const Host *host, const Setting *setting, const char *path)
{
    g_autoptr(Texts) entries = texts_split(host_env(host, setting->name), ":");
    FOR_EACH (const char, entry, entries)
        if (setting->role == ROLE_FLAGS ? strstr(entry, path) != NULL : text_equal(entry, path))
            return true;
    return false;
}

/* Why a path does not exist, if its spelling shows that. */
static Flaw flaw_of_path(const char *path)
{
    if (path_exists(path))
        return FLAW_NONE;
    if (strchr(path, '\r'))
        return FLAW_CARRIAGE_RETURN;
    return path_is_within(path, "~") || *path == '$' ? FLAW_QUOTED : FLAW_NONE;
}

static void add_target(const Host *host, Setting *setting, const char *path, bool is_cuda)
{
    if (!*path || strpbrk(path, UNKNOWN_VALUE EARLIER_VALUE))
        return;
    if (is_cuda && flaw_of_path(path)) {
        setting->flaw = flaw_of_path(path);
        return;
    }
    bool program = setting->role == ROLE_PROGRAM || setting->role == ROLE_FLAGS;
    g_autofree char *found = program && !strchr(path, '/') ? host_which(host, path) : NULL;
    Target *target = record_new(&target_type);
    target->path = g_strdup(path);
    target->real = path_resolve(g_path_is_absolute(path) ? path : found);
    if (is_cuda && !program && g_path_is_absolute(path))
        target->toolkit = toolkit_around(host, path);
    g_autofree char *behind = target->toolkit ? toolkit_behind_root(path) : NULL;
    target->is_root = behind || path_same_file(target->real, target->toolkit);
    target->is_conda = target->real && dir_has(target->real, "libstdc++.so.6") &&
                       dir_has(target->real, "../conda-meta/");
    target->is_cuda = is_cuda;
    target->in_force = is_in_force(host, setting, path);
    g_ptr_array_add(setting->targets, target);
}

/* Whether PATH lists the toolkit's top folder, or nvcc itself, instead of the bin folder. */
static bool misses_bin(const Setting *path)
{
    bool near = false;
    FOR_EACH (const Target, target, path->targets) {
        if (dir_has(target->path, "nvcc"))
            return false;
        near = near || dir_has(target->path, "bin/nvcc") ||
               (target->real && g_str_has_suffix(target->path, "/nvcc"));
    }
    return near;
}

static void examine_search_path(const Host *host, Setting *setting, const char *value,
                                bool from_cuda)
{
    /* Any folder or library that the loader is given may hide the driver. */
    bool loader = g_str_has_prefix(setting->name, "LD_");
    bool keeps_commands = strpbrk(value, EARLIER_VALUE UNKNOWN_VALUE);
    g_autoptr(Texts) entries = texts_split(value, ":");
    FOR_EACH (const char, entry, entries) {
        if (text_equal(entry, EARLIER_VALUE))
            continue;
        setting->parts++;
        keeps_commands =
            keeps_commands || text_equal(entry, "/usr/bin") || text_equal(entry, "/bin");
        bool is_cuda = looks_like_cuda(host, entry) || (from_cuda && entries->len <= 2);
        /* Only the loader also accepts a semicolon as a separator. */
        if (is_cuda && !path_exists(entry) &&
            (strpbrk(entry, loader ? "," : ",;") || strstr(entry, " /") ||
             strstr(entry, EARLIER_VALUE)))
            setting->flaw = FLAW_SEPARATOR;
        else if ((is_cuda || loader) && !strchr(entry, ';'))
            add_target(host, setting, entry, is_cuda);
    }
    if (setting->flaw || !setting->targets->len || !text_equal(setting->name, "PATH"))
        return;
    setting->flaw = !keeps_commands       ? FLAW_OVERWRITES
                    : misses_bin(setting) ? FLAW_NO_BIN
                                          : FLAW_NONE;
}

static void examine_flags(const Host *host, Setting *setting, const char *value)
{
    g_autoptr(Texts) words = texts_split(value, " \t:" EARLIER_VALUE);
    bool names_compiler = false;
    FOR_EACH (const char, word, words) {
        g_autofree char *joined = text_capture(word, "^(?:-ccbin|--compiler-bindir)=(.*)");
        const char *compiler = names_compiler ? word : joined;
        if (compiler && !strpbrk(compiler, "\"'\\"))
            add_target(host, setting, compiler, true);
        setting->parts += !names_compiler;
        names_compiler = text_equal(word, "-ccbin") || text_equal(word, "--compiler-bindir");
    }
}

static void examine_single(const Host *host, Setting *setting, const char *value)
{
    setting->parts = 1;
    if (setting->role == ROLE_OTHER)
        return;
    if (setting->role == ROLE_ROOT && strchr(value, ':') && !path_exists(value)) {
        setting->flaw = FLAW_LIST;
        return;
    }
    /* CMake lets options follow a compiler's name. */
    const char *options = setting->role == ROLE_PROGRAM ? strstr(value, " -") : NULL;
    g_autofree char *path = g_strndup(value, options ? (gsize)(options - value) : strlen(value));
    if (!strchr(path, ':') || path_exists(path))
        add_target(host, setting, path, true);
}

static bool concerns_cuda(const Setting *setting)
{
    FOR_EACH (const Target, target, setting->targets)
        if (target->is_cuda)
            return true;
    return setting->flaw || setting->role != ROLE_SEARCH;
}

/* CUDF_HOME and QUDA_PATH are other projects' variables, unless they name a toolkit. */
static bool is_other_project(const Host *host, const char *name, const char *value)
{
    return !strcasestr(name, "CUDA_") && !looks_like_cuda(host, value);
}

Setting *setting_examine(const Host *host, const char *name, const char *value, bool from_cuda)
{
    const char *meant = variable_meant(name);
    Role role = variable_role(meant ?: name);
    if (!role || (meant && role == ROLE_ROOT && is_other_project(host, name, value)))
        return NULL;
    g_autoptr(Setting) setting = record_new(&setting_type);
    setting->name = g_strdup(name);
    setting->role = role;
    if (role == ROLE_SEARCH)
        examine_search_path(host, setting, value, from_cuda);
    else if (role == ROLE_FLAGS)
        examine_flags(host, setting, value);
    else
        examine_single(host, setting, value);

    if (!concerns_cuda(setting))
        return !meant && setting->targets->len ? g_steal_pointer(&setting) : NULL;
    if (meant) {
        setting->flaw = FLAW_MISSPELLED;
        setting->typo = g_strdup(name);
        setting->meant = g_strdup(meant);
    } else if (!path_exists(value) && text_matches(value, "‘|’|“|”")) {
        setting->flaw = FLAW_CURLY_QUOTES;
    }
    return g_steal_pointer(&setting);
}
