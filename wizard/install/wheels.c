#include "wizard/install/wheels.h"

#include "wizard/text/template.h"

#include <string.h>

/* A library of the driver, which programs link against where no driver is installed. */
typedef struct {
    const char *name;
    const char *main_header;
    const char *other_headers;
    const char *function; /* a regular expression */
    const char *status;   /* what every call returns */
} Stub;

static const Stub stubs[] = {
    {"libcuda", "cuda.h", "cuda[A-Z]*.h", "\\bcu[A-Z]\\w+", "34 /* CUDA_ERROR_STUB_LIBRARY */"},
    {"libnvidia-ml", "nvml.h", "nvml_*.h", "\\bnvml[A-Z]\\w+",
     "9 /* NVML_ERROR_DRIVER_NOT_LOADED */"},
};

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

/* Every name in the library's headers that could be a function, with each of its versions. */
static Texts *stub_functions(const Stub *stub, const char *include_dir)
{
    g_autoptr(GRegex) regex = g_regex_new(stub->function, G_REGEX_RAW, 0, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(Texts) headers = dir_glob(include_dir, stub->other_headers);
    texts_addf(headers, "%s/%s", include_dir, stub->main_header);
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

static bool add_stub(const Run *run, const Stub *stub, const char *root, const char *compiler,
                     GError **error)
{
    g_autofree char *include_dir = path_join(root, "include");
    g_autofree char *dir = path_join(root, "lib/stubs");
    g_autofree char *library = g_strdup_printf("%s/%s.so", dir, stub->name);
    g_autoptr(Texts) functions = path_exists(library) ? NULL : stub_functions(stub, include_dir);
    if (!functions || functions->len == 0)
        return true;
    g_autoptr(json_t) values = values_of("status", stub->status, NULL);
    values_set_list(values, "functions", functions);
    g_autofree char *text = template_render("templates/install/stub.c.in", values, error);
    g_autofree char *source = path_join(run->dir, "stub.c");
    g_autofree char *soname = g_strdup_printf("-Wl,-soname,%s.so.1", stub->name);
    g_autoptr(Texts) argv = texts_of(compiler, "-shared", "-fPIC", "-nostdlib", "-x", "c", source,
                                     soname, "-o", library, NULL);
    g_mkdir_with_parents(dir, 0755);
    return text && g_file_set_contents(source, text, -1, error) &&
           job_run_command(run, &(Job){.doing = "Making a stub of the driver", .argv = argv}, NULL,
                           error);
}

bool wheels_complete(const Run *run, const char *root, const char *compiler, GError **error)
{
    bool complete = add_links(root, error);
    for (size_t i = 0; complete && i < G_N_ELEMENTS(stubs); i++)
        complete = add_stub(run, &stubs[i], root, compiler, error);
    return complete;
}
