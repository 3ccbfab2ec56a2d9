#include "wizard/install/wheels.h"

#include "wizard/text/template.h"

#include <string.h>

static bool add_links(const char *root, GError **error)
{
    g_autoptr(Texts) libraries = dir_glob(root, "lib/lib*.so.[0-9]*");
    FOR_EACH (const char, library, libraries) {
        g_autofree char *plain = g_strndup(library, g_strrstr(library, ".so.") + 3 - library);
        if (!installer_link(strrchr(library, '/') + 1, plain, error))
            return false;
    }
    return true;
}

/* Every name in the driver's headers that could be a function, with each of its versions. */
static Texts *driver_functions(const char *root)
{
    g_autoptr(GRegex) regex = g_regex_new("\\bcu[A-Z]\\w+", G_REGEX_RAW, 0, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(Texts) headers = dir_glob(root, "include/cuda[A-Z]*.h");
    texts_addf(headers, "%s/include/cuda.h", root);
    Texts *names = texts_new();
    FOR_EACH (const char, header, headers) {
        g_autofree char *text = file_read(header);
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(regex, text ?: "", 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            char *name = g_match_info_fetch(match, 0);
            bool per_thread = strstr(name, "_ptds") || strstr(name, "_ptsz");
            if (g_hash_table_add(seen, name) && !per_thread)
                texts_add(names, name);
        }
    }
    return names;
}

static bool add_stub(const Run *run, const char *root, const char *compiler, GError **error)
{
    g_autofree char *dir = path_join(root, "lib/stubs");
    g_autofree char *source = path_join(dir, "libcuda.c");
    g_autofree char *stub = path_join(dir, "libcuda.so");
    g_autoptr(Texts) functions = driver_functions(root);
    g_autoptr(json_t) values = json_object();
    values_set_list(values, "functions", functions);
    g_autofree char *text = template_render("templates/install/libcuda.c.in", values, error);
    g_autoptr(Texts) argv = texts_of(compiler, "-shared", "-fPIC", "-nostdlib", "-x", "c", source,
                                     "-Wl,-soname,libcuda.so.1", "-o", stub, NULL);
    g_mkdir_with_parents(dir, 0755);
    return text && g_file_set_contents(source, text, -1, error) &&
           job_run_command(run, &(Job){.doing = "Making a stub of the driver", .argv = argv}, NULL,
                           error);
}

bool wheels_complete(const Run *run, const char *root, const char *compiler, GError **error)
{
    return add_links(root, error) && add_stub(run, root, compiler, error);
}
