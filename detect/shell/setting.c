#include "detect/shell/setting.h"

#include "detect/shell/names.h"
#include "detect/shell/script.h"
#include "detect/sys/conda.h"

enum { MAX_LEVELS_INSIDE_TOOLKIT = 4 };

static bool holds_toolkit(const char *dir)
{
    static const char *const signs[] = {"bin/nvcc",
                                        "include/cuda.h",
                                        "include/cuda_runtime.h",
                                        "nvvm/libdevice",
                                        "lib64/libcudart.so*",
                                        "lib/libcudart.so*",
                                        "targets/*/include/cuda.h"};
    for (gsize i = 0; i < G_N_ELEMENTS(signs); i++) {
        g_autoptr(Texts) found = dir_glob(dir, signs[i]);
        if (found->len)
            return true;
    }
    return false;
}

/* The system's own folders count only when named, since everything lies below them. */
static char *toolkit_around(const Host *host, const char *path)
{
    g_autofree char *system = host_path(host, "/usr");
    char *dir = g_canonicalize_filename(path, "/");
    for (int level = 0; level <= MAX_LEVELS_INSIDE_TOOLKIT && strlen(dir) > 1; level++) {
        if (level > 0 && text_equal(dir, system) && !g_str_has_suffix(path, "/bin/nvcc") &&
            !g_str_has_suffix(path, "/usr/bin"))
            break;
        if (holds_toolkit(dir)) {
            g_autofree char *spelled = dir;
            return path_resolve(spelled);
        }
        /* What lay in a vanished /usr/local/cuda-8.0 is no part of a toolkit in /usr/local. */
        if (g_ascii_strncasecmp(strrchr(dir, '/'), "/cuda", strlen("/cuda")) == 0 &&
            !path_exists(dir))
            break;
        *strrchr(dir, '/') = '\0';
    }
    g_free(dir);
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
        if (text_equal(setting->role, "flags") ? strstr(entry, path) != NULL
                                               : text_equal(entry, path))
            return true;
    return false;
}

static bool holds_conda_runtime(const char *dir)
{
    g_autofree char *library = path_join(dir, "libstdc++.so.6");
    g_autofree char *prefix = g_path_get_dirname(dir);
    return path_exists(library) && conda_is_prefix(prefix);
}

/* How a path that leads nowhere was spoiled, if its spelling tells. */
static const char *flaw_of_path(const char *path)
{
    return path_exists(path)                           ? NULL
           : strchr(path, '\r')                        ? "carriage-return"
           : path_is_within(path, "~") || *path == '$' ? "quoted"
                                                       : NULL;
}

static void add_target(const Host *host, Setting *setting, const char *path, bool is_cuda)
{
    if (!*path || strpbrk(path, UNKNOWN_VALUE EARLIER_VALUE))
        return;
    if (is_cuda && flaw_of_path(path)) {
        text_set(&setting->flaw, flaw_of_path(path));
        return;
    }
    bool program = text_equal(setting->role, "program") || text_equal(setting->role, "flags");
    g_autofree char *found = program && !strchr(path, '/') ? host_which(host, path) : NULL;
    Target *target = record_new(&target_type);
    target->path = g_strdup(path);
    target->real = path_resolve(g_path_is_absolute(path) ? path : found);
    if (is_cuda && !program && g_path_is_absolute(path))
        target->toolkit = toolkit_around(host, path);
    target->is_root = path_same_file(target->real, target->toolkit);
    target->is_conda = target->real && holds_conda_runtime(target->real);
    target->is_cuda = is_cuda;
    target->in_force = is_in_force(host, setting, path);
    g_ptr_array_add(setting->targets, target);
}

/* The toolkit's top folder, or nvcc itself, where the folder that holds nvcc belongs. */
static bool misses_bin(const Setting *path)
{
    bool near = false;
    FOR_EACH (const Target, target, path->targets) {
        g_autofree char *nvcc = path_join(target->path, "nvcc");
        g_autofree char *inner = path_join(target->path, "bin/nvcc");
        if (path_exists(nvcc))
            return false;
        near =
            near || path_exists(inner) || (target->real && g_str_has_suffix(target->path, "/nvcc"));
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
        /* The loader alone also takes a semicolon. */
        if (is_cuda && !path_exists(entry) &&
            (strpbrk(entry, loader ? "," : ",;") || strstr(entry, " /") ||
             strstr(entry, EARLIER_VALUE)))
            text_set(&setting->flaw, "separator");
        else if ((is_cuda || loader) && !strchr(entry, ';'))
            add_target(host, setting, entry, is_cuda);
    }
    if (setting->flaw || !setting->targets->len || !text_equal(setting->name, "PATH"))
        return;
    text_set(&setting->flaw, !keeps_commands       ? "overwrites"
                             : misses_bin(setting) ? "no-bin"
                                                   : NULL);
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
    if (text_equal(setting->role, "other"))
        return;
    if (text_equal(setting->role, "root") && strchr(value, ':') && !path_exists(value)) {
        text_set(&setting->flaw, "list");
        return;
    }
    /* CMake lets options follow a compiler's name. */
    const char *options = text_equal(setting->role, "program") ? strstr(value, " -") : NULL;
    g_autofree char *path = g_strndup(value, options ? (gsize)(options - value) : strlen(value));
    if (!strchr(path, ':') || path_exists(path))
        add_target(host, setting, path, true);
}

static bool concerns_cuda(const Setting *setting)
{
    FOR_EACH (const Target, target, setting->targets)
        if (target->is_cuda)
            return true;
    return setting->flaw || !text_equal(setting->role, "search");
}

/* CUDF_HOME and QUDA_PATH are other projects' variables, unless they name a toolkit. */
static bool is_other_project(const Host *host, const char *name, const char *value)
{
    return !strcasestr(name, "CUDA_") && !looks_like_cuda(host, value);
}

Setting *setting_examine(const Host *host, const char *name, const char *value, bool from_cuda)
{
    const char *meant = variable_meant(name);
    const char *role = variable_role(meant ?: name);
    if (!role || (meant && text_equal(role, "root") && is_other_project(host, name, value)))
        return NULL;
    g_autoptr(Setting) setting = record_new(&setting_type);
    setting->name = g_strdup(name);
    setting->role = g_strdup(role);
    if (text_equal(role, "search"))
        examine_search_path(host, setting, value, from_cuda);
    else if (text_equal(role, "flags"))
        examine_flags(host, setting, value);
    else
        examine_single(host, setting, value);

    if (!concerns_cuda(setting))
        return !meant && setting->targets->len ? g_steal_pointer(&setting) : NULL;
    if (meant) {
        text_set(&setting->flaw, "misspelled");
        setting->typo = g_strdup(name);
        setting->meant = g_strdup(meant);
    } else if (!path_exists(value) && text_matches(value, "‘|’|“|”")) {
        text_set(&setting->flaw, "curly-quotes");
    }
    return g_steal_pointer(&setting);
}
