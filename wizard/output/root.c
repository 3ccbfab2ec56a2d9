#include "wizard/output/root.h"

#include "detect/sys/embedded.h"
#include "wizard/output/links.h"
#include "wizard/output/wrappers.h"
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
    bool has_additions; /* see link_additions() */
} Root;

Texts *root_table(const char *key)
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
static bool has_unlisted_root(const Root *root)
{
    if (json_object_size(root->old) > 0)
        return false;
    g_autofree char *top = path_join(root->dir, root->prefix);
    g_autoptr(Texts) libs = dir_glob(top, "targets/*/lib");
    g_autofree char *target = libs->len ? g_file_read_link(libs->pdata[0], NULL) : NULL;
    return text_equal(target, "../../lib64");
}

static bool is_taken(const Root *root, const char *name)
{
    g_autofree char *path = path_join(root->dir, name);
    return links_is_users(root->dir, root->old, name) &&
           !((is_link(path) || path_is_dir(path)) && has_unlisted_root(root));
}

/* A project's own commands write to include and clean lib, so those must not lead to a toolkit. */
static const char *root_prefix(const char *dir, json_t *old, bool shared)
{
    Root root = {.dir = dir, .prefix = "", .old = old};
    g_autoptr(Texts) names = texts_of("include", "lib", "lib64", "targets", NULL);
    FOR_EACH (const char, name, names)
        if (shared || is_taken(&root, name))
            return NESTED_ROOT;
    return "";
}

char *root_dir(const char *dir, bool shared)
{
    g_autoptr(json_t) old = old_links(dir);
    return path_join(dir, root_prefix(dir, old, shared));
}

/* A file of the user's keeps its name, and the root goes without that link. */
static void link_if_free(Root *root, const char *folder, const char *name, const char *target)
{
    g_autofree char *place = path_join(folder, name);
    if (!is_taken(root, place))
        links_add(root->links, place, target);
}

static void link_in_root(Root *root, const char *folder, const char *name, const char *target)
{
    g_autofree char *place = path_join(root->prefix, folder, name);
    g_autofree char *path = path_join(root->dir, place);
    /* A link of the user's could lead to another toolkit, so links_check_free() reports it. */
    if (is_link(path) || !is_taken(root, place))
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
    g_autoptr(Texts) patterns = root_table(key);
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

static void link_names(Root *root, const Toolkit *toolkit, const char *folder, const char *source,
                       const Texts *names)
{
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

static void link_each(Root *root, const Toolkit *toolkit, const char *folder, const char *source,
                      const char *key)
{
    g_autoptr(Texts) patterns =
        holds_other_software(toolkit, source) ? root_table(key) : texts_of("*", "stubs/lib*", NULL);
    g_autoptr(Texts) names = names_in(source, patterns);
    link_names(root, toolkit, folder, source, names);
}

/* conda puts cuDNN, NCCL and similar libraries among the environment's other software, and not in
 * the toolkit's folder `source`. Returns whether there are any. */
static bool link_additions(Root *root, const Toolkit *toolkit, const char *folder,
                           const char *source, const char *key)
{
    if (!text_equal(toolkit->layout, "conda") || holds_other_software(toolkit, source))
        return false;
    g_autofree char *general =
        path_join(toolkit->root, text_equal(folder, "include") ? "include" : "lib");
    g_autoptr(Texts) patterns = root_table(key);
    g_autoptr(Texts) names = names_in(general, patterns);
    g_autoptr(Texts) additions = texts_new();
    FOR_EACH (const char, name, names)
        if (!strchr(name, '/') && !dir_has(source, name))
            texts_add(additions, name);
    link_names(root, toolkit, folder, general, additions);
    root->has_additions |= additions->len > 0;
    return additions->len > 0;
}

/* Such a folder cannot be replaced by one link. */
static bool holds_users_files(const Root *root, const char *folder)
{
    g_autofree char *place = path_join(root->prefix, folder);
    g_autofree char *path = path_join(root->dir, place);
    if (is_link(path) || !path_is_dir(path))
        return false;
    g_autoptr(Texts) files = dir_glob(path, "*", ".[!.]*", "*/*");
    FOR_EACH (const char, file, files)
        if (is_taken(root, file + strlen(root->dir) + 1))
            return true;
    return json_object_size(root->old) == 0 || is_taken(root, place);
}

/* One link to a whole folder also shows what is installed there later, so that is preferred. The
 * HPC SDK has its math libraries in a second folder. Returns whether each file got its own link. */
static bool link_folder(Root *root, const Toolkit *toolkit, const char *folder, const char *source,
                        const char *math_source, const char *key)
{
    if (!source)
        return false;
    bool has_two = math_source && !text_equal(math_source, source);
    bool has_additions = link_additions(root, toolkit, folder, source, key);
    if (!has_two && !has_additions && !holds_users_files(root, folder) &&
        !holds_other_software(toolkit, source) && !is_wheel_libraries(toolkit, source)) {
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

void root_values(json_t *values, const Host *host, const Toolkit *toolkit, const char *cxx,
                 const char *dir, bool shared)
{
    struct utsname system;
    uname(&system);
    g_autoptr(json_t) old = old_links(dir);
    g_autoptr(json_t) links = json_object();
    Root root = {dir, root_prefix(dir, old, shared), system.machine, old, links, false};
    link_toolkit(&root, toolkit);
    values_set_flag(values, "has_additions", root.has_additions);

    g_autoptr(json_t) wrappers = wrappers_plan(values, host, toolkit, cxx, root.cpu);
    const char *name;
    const json_t *target;
    json_object_foreach (wrappers, name, target)
        link_if_free(&root, "", name, json_string_value(target));
    g_autofree char *list = links_format(links);
    values_set(values, "links", g_strchomp(list));
}
