#include "wizard/output/wrappers.h"

#include "detect/sys/process.h"
#include "detect/toolchain/compiler.h"
#include "wizard/output/root.h"
#include "wizard/text/template.h"

#include <string.h>

static void add_link(json_t *links, const char *folder, const char *name, const char *target)
{
    g_autofree char *place = path_join(folder, name);
    json_object_set_new(links, place, json_string(target));
}

/* Before gcc looks for ld, it looks for real-ld in these folders under COMPILER_PATH. A cross
 * compiler looks in others, and so never sees the wrapper. */
static void link_gcc_linkers(json_t *links, const Host *host, const char *cxx, const char *cpu)
{
    g_autoptr(Texts) folders = texts_new();
    texts_addf(folders, "%s-linux-gnu", cpu);
    g_autofree char *pattern = g_strdup_printf("../lib*/gcc/%s-*linux*/[0-9]*", cpu);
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
        add_link(links, "wrappers", name, strchr(folder, '/') ? "../../linker" : "../linker");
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
static void link_clang_linkers(json_t *links, const Host *host, const char *cxx, const char *cpu)
{
    g_autoptr(Texts) clangs = host_glob(host, "/usr/bin/clang*");
    if (clangs->len == 0 && !strstr(cxx, "clang++"))
        return;
    g_autoptr(Texts) vendors = root_table("clang_vendors");
    FOR_EACH (const char, vendor, vendors) {
        g_autofree char *name = g_strdup_printf("%s-%s-linux-gnu-ld", cpu, vendor);
        if (!machine_has(host, name))
            add_link(links, "bin", name, "../wrappers/linker");
    }
}

/* On a machine with no g++, build tools get the chosen compiler under the usual names. Returns the
 * {"name", "path"} of each. */
static json_t *link_compiler(json_t *links, const Host *host, const char *cxx)
{
    json_t *tools = json_array();
    const char *own = strstr(strrchr(cxx, '/'), "clang++") ? "clang++" : "g++";
    const char *at = strstr(strrchr(cxx, '/'), own);
    if (!at || machine_has(host, "g++"))
        return tools;
    g_autoptr(Texts) names = root_table("compiler_tools");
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
            add_link(links, "bin", alias, COMPILER_WRAPPER);
            json_array_append_new(tools, values_of("name", alias, "path", path, NULL));
        }
    }
    return tools;
}

json_t *wrappers_plan(json_t *values, const Host *host, const Toolkit *toolkit, const char *cxx,
                      const char *cpu)
{
    json_t *links = json_object();
    /* The loader already finds Debian's libraries, and a Mac's have their place written in them. */
    g_autoptr(Texts) run_paths = texts_new();
    if (toolkit->lib_dir && !g_strv_contains(ARGV("debian", "macos"), toolkit->layout)) {
        texts_add(run_paths, toolkit->lib_dir);
        texts_add_unique(run_paths, toolkit->curand_lib_dir ?: toolkit->lib_dir);
        link_gcc_linkers(links, host, cxx, cpu);
        link_clang_linkers(links, host, cxx, cpu);
    }
    values_set_list(values, "run_paths", run_paths);
    values_set_flag(values, "wraps_linker", run_paths->len > 0);

    json_t *tools = link_compiler(links, host, cxx);
    json_object_set_new(values, "compiler_tools", tools);
    values_set_flag(values, "wraps_compiler", json_array_size(tools) > 0);
    return links;
}
