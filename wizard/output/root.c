#include "wizard/output/root.h"

#include "detect/sys/embedded.h"
#include "detect/sys/process.h"
#include "detect/sys/yaml.h"
#include "detect/toolchain/compiler.h"
#include "wizard/output/links.h"
#include "wizard/text/template.h"

#include <string.h>
#include <sys/utsname.h>

#define NESTED_ROOT "cuda-root"

typedef struct {
    const char *dir;
    const char *prefix; /* the root's place in `dir`: NESTED_ROOT or "" */
    const char *cpu;
    json_t *old;
    json_t *links;
} Root;

static Texts *listed(const char *key)
{
    return yaml_texts(yaml_get(embedded_yaml("assets/root.yaml"), key));
}

static json_t *old_links(const char *dir)
{
    g_autofree char *path = path_join(dir, ROOT_LIST);
    g_autofree char *text = file_read(path);
    return links_parse(text);
}

static bool is_link(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_SYMLINK);
}

/* If the list was lost, the root is still recognized by the links in its targets folder. */
static bool has_unlisted_root(const char *dir, const json_t *old)
{
    g_autoptr(Texts) libs = dir_glob(dir, "targets/*/lib");
    g_autofree char *target = libs->len ? g_file_read_link(libs->pdata[0], NULL) : NULL;
    return json_object_size(old) == 0 && text_equal(target, "../../lib64");
}

static bool is_taken(const char *dir, const json_t *old, const char *name)
{
    g_autofree char *path = path_join(dir, name);
    return (path_exists(path) || is_link(path)) && !links_cover(old, name) &&
           !(has_unlisted_root(dir, old) && (is_link(path) || path_is_dir(path)));
}

static const char *root_prefix(const char *dir, const json_t *old)
{
    g_autoptr(Texts) names = texts_of("include", "lib", "lib64", "targets", NULL);
    FOR_EACH (const char, name, names)
        if (is_taken(dir, old, name))
            return NESTED_ROOT;
    return "";
}

char *root_dir(const char *dir)
{
    g_autoptr(json_t) old = old_links(dir);
    return path_join(dir, root_prefix(dir, old));
}

/* A file of the user's keeps its name, and the root goes without that link. */
static void link_if_free(Root *root, const char *folder, const char *name, const char *target)
{
    g_autofree char *place = path_join(folder, name);
    if (!is_taken(root->dir, root->old, place))
        links_add(root->links, place, target);
}

static void link_in_root(Root *root, const char *folder, const char *name, const char *target)
{
    g_autofree char *place = path_join(root->prefix, folder, name);
    links_add(root->links, place, target);
}

/* The names, relative to `source`, of what matches a list in the table. */
static Texts *names_in(const char *source, const Texts *patterns)
{
    Texts *names = texts_new();
    FOR_EACH (const char, pattern, patterns) {
        g_autoptr(Texts) paths = dir_glob(source, pattern);
        FOR_EACH (const char, path, paths)
            if (path_exists(path))
                texts_add(names, path + strlen(source) + 1);
    }
    return names;
}

static void link_listed(Root *root, const char *folder, const char *source, const char *key)
{
    g_autoptr(Texts) patterns = listed(key);
    g_autoptr(Texts) names = names_in(source, patterns);
    FOR_EACH (const char, name, names) {
        g_autofree char *target = path_join(source, name);
        link_if_free(root, folder, name, target);
    }
}

static bool holds_other_software(const Toolkit *toolkit, const char *source)
{
    return text_equal(toolkit->layout, "debian") ||
           (text_equal(toolkit->layout, "conda") && !strstr(source, "/targets/"));
}

/* Wheels have their libraries only under names such as libcublas.so.13, which -l does not find. */
static bool is_wheel_libraries(const Toolkit *toolkit, const char *source)
{
    return text_equal(toolkit->layout, "wheel") && text_equal(source, toolkit->lib_dir);
}

static void link_each(Root *root, const Toolkit *toolkit, const char *folder, const char *source,
                      const char *key)
{
    g_autoptr(Texts) patterns =
        holds_other_software(toolkit, source) ? listed(key) : texts_of("*", "stubs/lib*", NULL);
    g_autoptr(Texts) names = names_in(source, patterns);
    FOR_EACH (const char, name, names) {
        /* Debian's CMake files work only from their own place, where CMake finds them anyway. */
        if (text_equal(name, "stubs") ||
            (path_is_within(name, "cmake") && text_equal(toolkit->layout, "debian")))
            continue;
        g_autofree char *target = path_join(source, name);
        link_in_root(root, folder, name, target);
        const char *version = strstr(name, ".so.");
        g_autofree char *plain = version ? g_strndup(name, (gsize)(version + 3 - name)) : NULL;
        if (plain && !texts_contain(names, plain))
            link_in_root(root, folder, plain, target);
    }
}

/* One link to a whole folder also shows what is installed there later, so that is preferred. The
 * HPC SDK has its math libraries in a second folder. Returns whether each file got its own link. */
static bool link_folder(Root *root, const Toolkit *toolkit, const char *folder, const char *source,
                        const char *math_source, const char *key)
{
    if (!source)
        return false;
    bool has_two = math_source && !text_equal(math_source, source);
    if (!has_two && !holds_other_software(toolkit, source) &&
        !is_wheel_libraries(toolkit, source)) {
        link_in_root(root, "", folder, source);
        return false;
    }
    if (has_two)
        link_each(root, toolkit, folder, math_source, key);
    link_each(root, toolkit, folder, source, key);
    return true;
}

static void link_toolkit(Root *root, const Toolkit *toolkit)
{
    link_folder(root, toolkit, "include", toolkit->include_dir, toolkit->curand_include_dir,
                "headers");
    g_autofree char *stub = toolkit->stub_dir ? path_join(toolkit->stub_dir, "libcuda.so") : NULL;
    if (link_folder(root, toolkit, "lib64", toolkit->lib_dir, toolkit->curand_lib_dir,
                    "libraries") &&
        stub)
        link_in_root(root, "lib64/stubs", "libcuda.so", stub);
    g_autofree char *cmake_of_wheel = path_join(toolkit->root, "cuda_cccl/lib/cmake");
    if (is_wheel_libraries(toolkit, toolkit->lib_dir) && path_exists(cmake_of_wheel))
        link_in_root(root, "lib64", "cmake", cmake_of_wheel);
    link_in_root(root, "", "lib", "lib64");
    g_autofree char *target =
        g_strdup_printf("targets/%s-linux", text_equal(root->cpu, "aarch64") ? "sbsa" : root->cpu);
    link_in_root(root, target, "include", "../../include");
    link_in_root(root, target, "lib", "../../lib64");

    bool debian = text_equal(toolkit->layout, "debian");
    g_autofree char *top = path_join(toolkit->root, debian ? "lib/cuda" : NULL);
    g_autofree char *bin = path_join(toolkit->root, "bin");
    link_listed(root, root->prefix, top, "top");
    link_listed(root, "bin", bin, "programs");
    if (*root->prefix)
        link_in_root(root, "", "bin", "../bin");
}

/* Before gcc looks for ld, it looks for real-ld in these folders under COMPILER_PATH. A cross
 * compiler looks in others, and so never sees the wrapper. */
static void link_gcc_linkers(Root *root, const Host *host, const char *cxx)
{
    g_autoptr(Texts) folders = texts_new();
    texts_addf(folders, "%s-linux-gnu", root->cpu);
    g_autofree char *pattern = g_strdup_printf("../lib*/gcc/%s-*linux*/[0-9]*", root->cpu);
    g_autoptr(Texts) bins = texts_new();
    g_ptr_array_add(bins, g_path_get_dirname(cxx));
    g_ptr_array_add(bins, host_path(host, "/usr/bin"));
    FOR_EACH (const char, bin, bins) {
        g_autoptr(Texts) installs = dir_glob(bin, pattern);
        FOR_EACH (const char, install, installs) {
            const char *folder = g_strrstr(install, "/gcc/") + strlen("/gcc/");
            if (!path_is_within(folder, folders->pdata[0]))
                texts_add_unique(folders, folder);
        }
    }
    FOR_EACH (const char, folder, folders) {
        g_autofree char *name = path_join(folder, "real-ld");
        link_if_free(root, "wrappers", name, strchr(folder, '/') ? "../../linker" : "../linker");
    }
}

static bool is_wrapper(const char *path)
{
    g_autofree char *target = g_file_read_link(path, NULL);
    return target && g_str_has_prefix(target, "../wrappers/");
}

static bool machine_has(const Host *host, const char *name)
{
    g_autofree char *usual = g_strconcat("/usr/bin/", name, NULL);
    if (host_has(host, usual))
        return true;
    g_autoptr(Texts) dirs = host_path_dirs(host);
    FOR_EACH (const char, dir, dirs) {
        g_autofree char *path = path_join(dir, name);
        if (path_is_program(path) && !is_wrapper(path))
            return true;
    }
    return false;
}

/* clang ignores real-ld, but prefers a linker on PATH that is named after its target. */
static void link_clang_linkers(Root *root, const Host *host, const char *cxx)
{
    g_autoptr(Texts) clangs = host_glob(host, "/usr/bin/clang*");
    if (clangs->len == 0 && !strstr(cxx, "clang++"))
        return;
    g_autoptr(Texts) vendors = listed("clang_vendors");
    FOR_EACH (const char, vendor, vendors) {
        g_autofree char *name = g_strdup_printf("%s-%s-linux-gnu-ld", root->cpu, vendor);
        if (!machine_has(host, name))
            link_if_free(root, "bin", name, "../wrappers/linker");
    }
}

/* On a machine with no g++, build tools get the chosen compiler under the usual names. Returns the
 * {"name", "path"} of each. */
static json_t *link_compiler(Root *root, const Host *host, const char *cxx)
{
    json_t *tools = json_array();
    const char *own = strstr(strrchr(cxx, '/'), "clang++") ? "clang++" : "g++";
    const char *at = strstr(strrchr(cxx, '/'), own);
    if (!at || machine_has(host, "g++"))
        return tools;
    g_autoptr(Texts) names = listed("compiler_tools");
    FOR_EACH (const char, name, names) {
        g_autofree char *path =
            g_strdup_printf("%.*s%s%s", (int)(at - cxx), cxx, name, at + strlen(own));
        bool is_compiler = strstr(name, "g++") || strstr(name, "gcc") || strstr(name, "clang");
        if (!path_is_program(path) || (is_compiler && *name != *own))
            continue;
        const char *generic = !is_compiler ? NULL : strchr(name, '+') ? "c++" : "cc";
        g_autoptr(Texts) aliases = texts_of(name, generic, NULL);
        FOR_EACH (const char, alias, aliases) {
            if (machine_has(host, alias))
                continue;
            link_if_free(root, "bin", alias, COMPILER_WRAPPER);
            json_array_append_new(tools, values_of("name", alias, "path", path, NULL));
        }
    }
    return tools;
}

void root_values(json_t *values, const Host *host, const Toolkit *toolkit, const char *cxx,
                 const char *dir)
{
    struct utsname system;
    uname(&system);
    g_autoptr(json_t) old = old_links(dir);
    g_autoptr(json_t) links = json_object();
    Root root = {dir, root_prefix(dir, old), system.machine, old, links};
    link_toolkit(&root, toolkit);

    /* The loader already finds Debian's libraries, and a Mac's have their place written in them. */
    g_autoptr(Texts) run_paths = texts_new();
    if (toolkit->lib_dir && !g_strv_contains(ARGV("debian", "macos"), toolkit->layout)) {
        texts_add(run_paths, toolkit->lib_dir);
        texts_add_unique(run_paths, toolkit->curand_lib_dir ?: toolkit->lib_dir);
        link_gcc_linkers(&root, host, cxx);
        link_clang_linkers(&root, host, cxx);
    }
    values_set_list(values, "run_paths", run_paths);
    values_set_flag(values, "wraps_linker", run_paths->len > 0);

    json_t *tools = link_compiler(&root, host, cxx);
    json_object_set_new(values, "compiler_tools", tools);
    values_set_flag(values, "wraps_compiler", json_array_size(tools) > 0);
    g_autofree char *list = links_format(links);
    values_set(values, "links", g_strchomp(list));
}
