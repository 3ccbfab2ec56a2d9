#include "detect/toolchain/compiler.h"

#include "detect/sys/conda.h"
#include "detect/sys/error.h"
#include "detect/sys/tool.h"
#include "detect/toolchain/nvcc.h"

#include <stdint.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/utsname.h>

RECORD_DEFINE(Compiler, compiler, FIELD(Compiler, path), FIELD(Compiler, family),
              FIELD(Compiler, version), FIELD(Compiler, identity), FIELD(Compiler, glibc),
              FIELD(Compiler, libstdcxx), FIELD(Compiler, is_default), FIELD(Compiler, is_cxx_env),
              FIELD(Compiler, is_conda), FIELD(Compiler, lacks_cxx), FIELD(Compiler, broken),
              FIELD(Compiler, not_run));

static const char *const well_known_dirs[] = {
    "/usr/bin",
    "/usr/local/bin",
    "/opt/rh/*/root/usr/bin",
    "/opt/gcc*/bin",
    "/usr/local/gcc*/bin",
    "/usr/lib/llvm*/bin",
    "/usr/lib/llvm/*/bin",
    "/usr/lib64/llvm*/bin",
    "/home/linuxbrew/.linuxbrew/bin",
    "/opt/local/bin",
};

typedef struct {
    const Host *host;
    const Host *wary;
    Task *task;
    GPtrArray *compilers;
    GHashTable *by_identity; /* borrows from `compilers` */
} Search;

static const char *name_of(const char *path)
{
    return strrchr(path, '/') + 1;
}

/* The program beside `path` with `from` in its name changed to `to`, if there is one. */
static char *renamed_sibling(const char *path, const char *from, const char *to)
{
    g_autoptr(GString) name = g_string_new(name_of(path));
    if (!g_string_replace(name, from, to, 1))
        return NULL;
    g_autofree char *sibling = tool_sibling(path, name->str);
    return path_is_program(sibling) ? g_steal_pointer(&sibling) : NULL;
}

/* conda links one file into many environments, each with headers of its own, so the folder is part
 * of a compiler's identity. So is the name, if one wrapper is used under several. */
static char *identity_of(const char *path)
{
    g_autofree char *real = path_resolve(path);
    struct stat file;
    if (!real || stat(real, &file) != 0)
        return g_strdup(path);
    g_autofree char *dir = g_path_get_dirname(real);
    const char *name = name_of(real);
    bool serves_several = !strstr(name, "++") && !strstr(name, "gcc") && !strstr(name, "clang");
    return g_strdup_printf("%ju:%ju:%s/%s", (uintmax_t)file.st_dev, (uintmax_t)file.st_ino, dir,
                           serves_several ? name_of(path) : "");
}

static bool has_conda_sysroot(const char *path)
{
    g_autofree char *real = path_resolve(path);
    g_autofree char *prefix = real ? tool_sibling(real, "..") : NULL;
    g_autoptr(Texts) sysroots = dir_glob(prefix, "*-conda*-linux-gnu/sysroot");
    return sysroots->len > 0;
}

/* Of several names for one compiler, g++-12 is best, because an upgrade can change what g++ is.
 * Users know both better than c++ or x86_64-linux-gnu-g++-12. */
static int name_merit(const char *path)
{
    const char *name = name_of(path);
    if (!g_str_has_prefix(name, "g++") && !g_str_has_prefix(name, "clang++"))
        return strstr(name, "++") ? 1 : 0;
    return g_str_has_suffix(name, "++") ? 2 : 3;
}

static bool is_our_wrapper(const char *path)
{
    g_autofree char *target = g_file_read_link(path, NULL);
    return text_equal(target, COMPILER_WRAPPER);
}

static Compiler *add_path(Search *search, const char *found)
{
    g_autofree char *path = path_is_program(found) ? tool_behind_cache(search->host, found) : NULL;
    if (!path || is_our_wrapper(path))
        return NULL;
    g_autofree char *identity = identity_of(path);
    Compiler *compiler = g_hash_table_lookup(search->by_identity, identity);
    if (!compiler) {
        compiler = record_new(&compiler_type);
        compiler->identity = g_steal_pointer(&identity);
        g_hash_table_insert(search->by_identity, compiler->identity, compiler);
        g_ptr_array_add(search->compilers, compiler);
    } else if (!compiler->not_run && name_merit(path) <= name_merit(compiler->path)) {
        return compiler;
    }
    const char *distrust = host_distrust(search->host, path);
    if (!compiler->path || !distrust) {
        text_set(&compiler->path, path);
        text_set(&compiler->not_run, distrust);
    }
    return compiler;
}

/* The names of C++ compilers. Cross compilers, which have another triplet, do not match. */
static GRegex *compiler_names(void)
{
    struct utsname system;
    uname(&system);
    g_autofree char *pattern = g_strdup_printf(
        "^(\\Q%s\\E-(\\w+-)?(linux(-gnu|-musl)?|darwin[\\d.]*)-(g|clang)|g|clang|c)\\+\\+"
        "(-?(mp-)?\\d[\\d.]*)?$",
        system.machine);
    return g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
}

static Texts *search_dirs(const Host *host)
{
    Texts *dirs = host_path_dirs(host);
    for (size_t i = 0; i < G_N_ELEMENTS(well_known_dirs); i++)
        g_ptr_array_extend_and_steal(dirs, host_glob(host, well_known_dirs[i]));
    g_autoptr(Texts) prefixes = conda_prefixes(host);
    FOR_EACH (const char, prefix, prefixes)
        texts_addf(dirs, "%s/bin", prefix);
    return dirs;
}

/* Skips version managers' shims and the Windows drives of WSL, which are slow to examine. */
static bool is_worth_listing(const char *dir)
{
    return !g_str_has_suffix(dir, "/shims") && !g_pattern_match_simple("/mnt/?/*", dir);
}

static void add_installed(Search *search)
{
    g_autoptr(GRegex) names = compiler_names();
    g_autoptr(Texts) dirs = search_dirs(search->host);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH (const char, dir, dirs) {
        char *real = is_worth_listing(dir) ? path_resolve(dir) : NULL;
        if (!real || !g_hash_table_add(seen, real))
            continue;
        g_autoptr(Texts) paths = dir_glob(dir, "*++*");
        FOR_EACH (const char, path, paths)
            if (g_regex_match(names, name_of(path), 0, NULL))
                add_path(search, path);
    }
}

/* The g++ that belongs to a gcc (which nvcc starts) or to a c++ (which conda puts in CXX). NULL for
 * a script, because a script may start anything. */
static char *gxx_twin(const Host *host, const char *path)
{
    g_autofree char *behind = tool_behind_cache(host, path);
    g_autofree char *real = path_resolve(behind);
    g_autofree char *script = real ? tool_script(real) : NULL;
    if (!real || script)
        return NULL;
    return renamed_sibling(real, "gcc", "g++") ?: renamed_sibling(real, "-c++", "-g++");
}

static Compiler *add_named(Search *search, const char *path)
{
    g_autofree char *twin = path ? gxx_twin(search->host, path) : NULL;
    return add_path(search, twin ?: path);
}

/* The value may be a whole command: "ccache g++ -m64". */
static void add_variable(Search *search, const char *variable)
{
    const char *value = host_env(search->host, variable);
    g_autofree char *path = value ? tool_locate(search->host, value) : NULL;
    g_autoptr(Texts) words = texts_split(value, " \t");
    guint first = words->len > 1 && tool_is_cache(words->pdata[0]);
    if (!path && words->len > 0)
        path = tool_locate(search->host, words->pdata[first]);
    Compiler *compiler = add_named(search, path);
    if (compiler)
        compiler->is_cxx_env = true;
}

static void describe(void *item, void *data)
{
    Compiler *compiler = item;
    const Search *search = data;
    compiler->is_conda = has_conda_sysroot(compiler->path);
    if (!compiler->not_run)
        compiler_probe(search->wary, compiler, search->task);
}

/* Two names for one compiler: a gcc script and its g++ script, or Apple's g++ and clang++. */
static bool is_alias_of(const Compiler *alias, const Compiler *proper)
{
    if (alias == proper || alias->broken || proper->broken || !alias->family ||
        !text_equal(alias->family, proper->family) || !text_equal(alias->version, proper->version))
        return false;
    const char *proper_name = strstr(alias->family, "clang") ? "clang++" : "g++";
    g_autofree char *beside = tool_sibling(alias->path, name_of(proper->path));
    return !strstr(name_of(alias->path), proper_name) &&
           strstr(name_of(proper->path), proper_name) && text_equal(beside, proper->path);
}

static void merge_aliases(GPtrArray *compilers)
{
    for (guint i = compilers->len; i-- > 0;) {
        const Compiler *alias = compilers->pdata[i];
        FOR_EACH (Compiler, proper, compilers) {
            if (!is_alias_of(alias, proper))
                continue;
            proper->is_default |= alias->is_default;
            proper->is_cxx_env |= alias->is_cxx_env;
            g_ptr_array_remove_index(compilers, i);
            break;
        }
    }
}

GPtrArray *compilers_find(const Host *host, Task *task)
{
    g_autoptr(GHashTable) by_identity = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(Host) wary = tool_wary_host(host);
    Search search = {host, wary, task, records_new(), by_identity};
    add_installed(&search);
    add_variable(&search, "CUDAHOSTCXX");
    add_variable(&search, "CXX");
    g_autofree char *default_path = nvcc_default_compiler(host);
    Compiler *nvccs_default = add_named(&search, default_path);
    if (nvccs_default)
        nvccs_default->is_default = true;
    parallel_for(search.compilers, TOOL_THREADS, describe, &search);
    merge_aliases(search.compilers);
    return search.compilers;
}

Compiler *compiler_inspect(const Host *host, const char *path, Task *task, GError **error)
{
    g_autoptr(Compiler) compiler = record_new(&compiler_type);
    compiler->path = (strchr(path, '/') ? NULL : host_which(host, path)) ?: host_expand(host, path);
    const char *problem = !path_exists(compiler->path)       ? "there is no such file"
                          : !path_is_program(compiler->path) ? "it is not a program"
                                                             : NULL;
    if (!problem) {
        g_autofree char *twin = gxx_twin(host, compiler->path);
        /* The C driver compiles C++, but leaves out its library when it links. */
        if (twin && !strstr(name_of(compiler->path), "++")) {
            g_autofree char *beside = renamed_sibling(compiler->path, "gcc", "g++");
            text_set(&compiler->path, path_same_file(beside, twin) ? beside : twin);
        }
        g_autofree char *behind = tool_behind_cache(host, compiler->path);
        compiler->identity = identity_of(twin ?: behind ?: compiler->path);
        describe(compiler, &(Search){.wary = host, .task = task});
        problem = compiler->family ? NULL : compiler->broken;
    }
    if (!problem)
        return g_steal_pointer(&compiler);
    fail(error, ERROR_INPUT,
         "%s is not a C++ compiler: %s. Give the path of a g++ or clang++, such as /usr/bin/g++.",
         path, problem);
    return NULL;
}

bool compiler_same(const Compiler *a, const Compiler *b)
{
    return text_equal(a->path, b->path) || (a->identity && text_equal(a->identity, b->identity));
}
