#include "detect/toolchain/nvcc.h"

#include "detect/sys/tool.h"
#include "detect/sys/version.h"
#include "detect/toolchain/toolkit_layout.h"

#include <string.h>

RECORD_DEFINE(Nvcc, nvcc, FIELD(Nvcc, path), FIELD(Nvcc, real), FIELD(Nvcc, launcher),
              FIELD(Nvcc, has_overlay), FIELD(Nvcc, is_link), FIELD(Nvcc, compiler),
              FIELD(Nvcc, vanished), FIELD(Nvcc, broken), FIELD(Nvcc, override),
              FIELD(Nvcc, dead_links), FIELD(Nvcc, exports), FIELD(Nvcc, refused_in),
              FIELD(Nvcc, refused));

enum { MAX_HOPS = 8 };

#define SHELL_WORD "((?:'[^']*'|\"[^\"]*\"|\\\\.|[^\\s'\"\\\\])+)"

/* Whether a wrapper is run to learn where it leads. */
typedef enum { ASK_NEVER, ASK_IF_TRUSTED, ASK_ALWAYS } WrapperPolicy;

typedef struct {
    const Host *host;
    WrapperPolicy policy;
    Task *task;
    Nvcc *nvcc;
    char *ccbin; /* the -ccbin of the last script that was followed */
} Trail;

static char *capture_word(const char *text, const char *pattern)
{
    g_autofree char *word = text_capture(text, pattern);
    return word ? g_shell_unquote(word, NULL) : NULL;
}

static bool has_sibling(const char *path, const char *name)
{
    g_autofree char *sibling = tool_sibling(path, name);
    return path_exists(sibling);
}

static char *headers_of(const char *nvcc)
{
    g_autofree char *root = toolkit_root_of(nvcc);
    return toolkit_headers_in(root);
}

/* Notes what a script or variable adds to nvcc's command line. */
static void read_flags(Trail *trail, const char *flags, const char *source)
{
    g_autofree char *ccbin =
        capture_word(flags, "^[^#\\n]*(?:-ccbin|--compiler-bindir)[= ]+" SHELL_WORD);
    if (ccbin && !strchr(ccbin, '$'))
        text_set(&trail->ccbin, ccbin);
    if (flags && strstr(flags, "allow-unsupported-compiler"))
        text_set(&trail->nvcc->override, source);
}

/* The launcher runs the nvcc of an active environment, if there is one, and else its own. */
static char *behind_launcher(Trail *trail, const char *path, const char *script)
{
    text_set(&trail->nvcc->launcher, path);
    g_autofree char *ours = capture_word(script, "^nvcc=" SHELL_WORD);
    const char *const *variables = ARGV("VIRTUAL_ENV", "CONDA_PREFIX");
    for (const char *const *variable = variables; *variable; variable++) {
        const char *prefix = host_env(trail->host, *variable);
        g_autofree char *other = prefix && *prefix ? path_join(prefix, "bin/nvcc") : NULL;
        if (path_is_program(other) && !path_same_file(other, path) && !path_same_file(other, ours))
            return g_steal_pointer(&other);
    }
    g_free(trail->ccbin);
    trail->ccbin = capture_word(script, "^ccbin=" SHELL_WORD);
    trail->nvcc->has_overlay = text_matches(script, "(?m)^overlay=");
    if (!ours)
        trail->nvcc->broken = g_strdup("it does not name a toolkit");
    return g_steal_pointer(&ours);
}

/* Runs a wrapper to see which nvcc it starts. With LD_DEBUG, glibc's loader prints that. nvcc
 * itself prints its folder only after it has found a host compiler. */
static char *behind_opaque(Trail *trail, const char *path)
{
    bool picked = trail->policy == ASK_ALWAYS;
    if (trail->policy == ASK_NEVER || (!picked && host_distrust(trail->host, path)))
        return g_strdup(path);
    g_autoptr(Host) host = picked ? host_new(trail->host->env) : tool_wary_host(trail->host);
    host->env = g_environ_setenv(host->env, "LD_DEBUG", "libs", TRUE);
    g_autoptr(Process) asked = tool_ask(host, ARGV(path, "--version"), trail->task);
    if (asked->end != PROCESS_EXITED) {
        trail->nvcc->broken = tool_failure(asked);
        return NULL;
    }
    return text_capture(asked->err, "\\A(?s:.*)\\ttransferring control: (/.*/nvcc)$")
               ?: g_strdup(path);
}

/* The program that `path` starts: itself if it is the real nvcc, or NULL if it is broken. */
static char *next_hop(Trail *trail, const char *path)
{
    g_autofree char *script = tool_script(path);
    if (script && strstr(script, "\n" LAUNCHER_MARK))
        return behind_launcher(trail, path, script);
    if (has_sibling(path, "nvcc.profile"))
        return g_strdup(path);

    g_autofree char *behind = tool_behind_cache(trail->host, path);
    if (!behind)
        trail->nvcc->broken = g_strdup("it is a compiler cache with no nvcc behind it");
    if (!text_equal(behind, path))
        return g_steal_pointer(&behind);

    g_autofree char *target = text_capture(
        script, "^\\s*(?:exec\\s+)?['\"]?(/[^'\"$\\n]*?/nvcc)['\"]?[ \\t].*\\$\\{?[@*]");
    if (target) {
        read_flags(trail, script, path);
        return g_steal_pointer(&target);
    }
    g_autofree char *resolved = path_resolve(path);
    if (resolved && g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
        trail->nvcc->is_link = has_sibling(resolved, "nvcc.profile");
        return g_steal_pointer(&resolved);
    }
    g_autofree char *headers = headers_of(path);
    return headers ? g_strdup(path) : behind_opaque(trail, path);
}

static void walk(Trail *trail)
{
    g_autofree char *path = g_strdup(trail->nvcc->path);
    for (int hop = 0; path && hop < MAX_HOPS; hop++) {
        if (!path_exists(path)) {
            trail->nvcc->vanished = g_steal_pointer(&path);
            return;
        }
        g_autofree char *next = next_hop(trail, path);
        if (text_equal(next, path)) {
            trail->nvcc->real = g_steal_pointer(&path);
            return;
        }
        text_set(&path, next);
    }
    if (path)
        trail->nvcc->broken = g_strdup("its wrappers start one another without end");
}

static bool reads_ccbin_variable(const char *nvcc)
{
    g_autofree char *headers = nvcc ? headers_of(nvcc) : NULL;
    g_autofree char *version = toolkit_header_version(headers);
    return !version || version_at_least(version, "12.5");
}

/* Debian's toolkit has a g++ script that lists compilers, and starts the first that is installed.
 */
static char *bundled_compiler(const Host *host, const char *nvcc)
{
    g_autofree char *gxx = tool_sibling(nvcc, "g++");
    g_autofree char *script = tool_script(gxx);
    g_autoptr(Texts) words = texts_split(script, " \t\n;");
    FOR_EACH (const char, word, words) {
        char *listed = g_str_has_prefix(word, "prog=g++") ? host_which(host, word + 5) : NULL;
        if (listed)
            return listed;
    }
    g_autofree char *gcc = tool_sibling(nvcc, "gcc");
    return path_is_program(gcc) ? g_steal_pointer(&gcc) : NULL;
}

static void find_compiler(Trail *trail)
{
    const Host *host = trail->host;
    Nvcc *nvcc = trail->nvcc;
    /* The last -ccbin is used. The launcher adds its own only if the user has named none. */
    g_autofree char *from_script = g_steal_pointer(&trail->ccbin);
    read_flags(trail, host_env(host, "NVCC_PREPEND_FLAGS"), "NVCC_PREPEND_FLAGS");
    if (!nvcc->launcher && from_script)
        text_set(&trail->ccbin, from_script);
    read_flags(trail, host_env(host, "NVCC_APPEND_FLAGS"), "NVCC_APPEND_FLAGS");
    const char *variable = host_env(host, "NVCC_CCBIN");
    if (!trail->ccbin && variable && *variable && reads_ccbin_variable(nvcc->real))
        trail->ccbin = g_strdup(variable);
    trail->ccbin = trail->ccbin ?: g_steal_pointer(&from_script);

    if (!trail->ccbin) {
        nvcc->compiler =
            (nvcc->real ? bundled_compiler(host, nvcc->real) : NULL) ?: host_which(host, "gcc");
        return;
    }
    g_autofree char *program = path_join(trail->ccbin, path_is_dir(trail->ccbin) ? "gcc" : NULL);
    nvcc->compiler = tool_locate(host, program);
    if (!nvcc->compiler && !nvcc->vanished)
        nvcc->vanished = g_steal_pointer(&program);
}

/* Follows the nvcc at `path`. With NULL, it follows the one on PATH and finds its compiler too. */
static Nvcc *follow(const Host *host, const char *path, WrapperPolicy policy, Task *task)
{
    Trail trail = {host, policy, task, record_new(&nvcc_type), NULL};
    trail.nvcc->path = g_strdup(path) ?: host_which(host, "nvcc");
    walk(&trail);
    if (!path)
        find_compiler(&trail);
    g_free(trail.ccbin);
    return trail.nvcc;
}

Nvcc *nvcc_follow(const Host *host, const char *path, bool picked, Task *task)
{
    return follow(host, path, picked ? ASK_ALWAYS : ASK_IF_TRUSTED, task);
}

char *toolkit_behind_root(const char *dir)
{
    g_autofree char *launcher = path_join(dir, "bin/nvcc");
    g_autofree char *script = tool_script(launcher);
    if (!script || !strstr(script, "\n" LAUNCHER_MARK))
        return NULL;
    g_autofree char *nvcc = capture_word(script, "^nvcc=" SHELL_WORD);
    return nvcc ? toolkit_root_of(nvcc) : NULL;
}

char *nvcc_default_compiler(const Host *host)
{
    g_autoptr(Nvcc) nvcc = follow(host, NULL, ASK_NEVER, NULL);
    return g_steal_pointer(&nvcc->compiler);
}

static void note_if_dead(Texts *dead_links, const char *path)
{
    g_autofree char *target = g_file_read_link(path, NULL);
    if (!target || path_exists(path))
        return;
    g_autofree char *link = g_strconcat(path, " -> ", target, NULL);
    texts_add_unique(dead_links, link);
}

/* With --list-gpu-code, nvcc checks its options and compiles nothing. Returns false if the flags
 * were refused or nvcc did not exit, so that an nvcc that hangs is waited for only once. */
static bool try_flags(Nvcc *nvcc, const Host *host, const char *variable, Task *task)
{
    g_autoptr(Texts) flags = texts_split(host_env(host, variable), " \t");
    if (!flags->len || !nvcc->real || host_distrust(host, nvcc->real))
        return true;
    g_autoptr(Texts) words = texts_of(nvcc->real, NULL);
    texts_add_all(words, flags);
    texts_add(words, "--list-gpu-code");
    g_auto(GStrv) argv = texts_to_strv(words);
    g_autoptr(Process) answer = tool_ask(host, (const char *const *)argv, task);
    nvcc->refused = text_capture(
        answer->err, "(?:Unknown|not defined for) option '(?!-*list-gpu|gpu-)(-[A-Z]|[\\w-]+)");
    nvcc->refused_in = nvcc->refused ? g_strdup(variable) : NULL;
    return !nvcc->refused && answer->end == PROCESS_EXITED;
}

Nvcc *nvcc_find(const Host *host, Task *task)
{
    Nvcc *nvcc = follow(host, NULL, ASK_IF_TRUSTED, task);
    if (try_flags(nvcc, host, "NVCC_PREPEND_FLAGS", task))
        try_flags(nvcc, host, "NVCC_APPEND_FLAGS", task);
    const char *const *usual_links = ARGV("/usr/local/cuda", "/opt/cuda");
    for (const char *const *known = usual_links; *known; known++) {
        g_autofree char *root = host_path(host, *known);
        note_if_dead(nvcc->dead_links, root);
    }
    g_autoptr(Texts) dirs = nvcc->path ? texts_new() : host_path_dirs(host);
    FOR_EACH (const char, dir, dirs) {
        g_autofree char *candidate = path_join(dir, "nvcc");
        note_if_dead(nvcc->dead_links, candidate);
    }
    g_autofree char *config = host_xdg_dir(host, "XDG_CONFIG_HOME", ".config");
    g_autofree char *exports = path_join(config, "cudawiz/env.sh");
    if (!nvcc->launcher && path_exists(exports))
        nvcc->exports = g_steal_pointer(&exports);
    return nvcc;
}
