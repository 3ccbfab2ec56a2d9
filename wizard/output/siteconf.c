/* PyCUDA's build settings. */
#include "detect/sys/version.h"
#include "wizard/output/generated.h"
#include "wizard/text/quote.h"
#include "wizard/text/template.h"

#include <string.h>

/* Without a run path, PyCUDA may load the cuRAND of another toolkit. */
static void add_run_path(Texts *ldflags, const Toolkit *toolkit)
{
    const char *dir = toolkit->curand_lib_dir;
    if (!dir || text_equal(toolkit->layout, "debian"))
        return;
    if (!strchr(dir, ',')) {
        texts_addf(ldflags, "-Wl,-rpath,%s", dir);
        return;
    }
    g_autoptr(Texts) unsplit = texts_of("-Xlinker", "-rpath", "-Xlinker", dir, NULL);
    texts_add_all(ldflags, unsplit);
}

/* Adds the flags that an Intel Mac needs, for compiling and for linking. */
static void add_macos_flags(Texts *flags, const Python *python, const Toolkit *toolkit)
{
    /* Run paths need macOS 10.5. CUDA 7 dropped 32-bit code, and needs the libc++ of 10.9. */
    bool from_cuda_7 = version_at_least(toolkit->version, "7");
    const char *target = from_cuda_7 ? "10.9" : "10.5";
    if (python && version_at_least(python->mac_target, target))
        target = python->mac_target;
    /* A universal Python also names processors that CUDA has no libraries for. */
    for (guint i = 0; python && i < python->mac_archs->len; i++) {
        const char *cpu = python->mac_archs->pdata[i];
        if (text_equal(cpu, "x86_64") || (text_equal(cpu, "i386") && !from_cuda_7)) {
            texts_add(flags, "-arch");
            texts_add(flags, cpu);
        }
    }
    texts_addf(flags, "-mmacosx-version-min=%s", target);
}

static bool set_literal(json_t *values, const char *name, const Texts *items, GError **error)
{
    g_autoptr(Texts) literals = texts_new();
    FOR_EACH (const char, item, items) {
        char *literal = quote("aksetup", item, error);
        if (!literal)
            return false;
        g_ptr_array_add(literals, literal);
    }
    g_autofree char *joined = texts_join(literals, ", ");
    values_set(values, name, joined);
    return true;
}

bool siteconf_values(json_t *values, const Machine *machine, const Choice *choice,
                     const Texts *more_cxxflags, const Texts *more_ldflags, GError **error)
{
    const Toolkit *toolkit = machine_toolkit(machine, choice->cuda);
    g_autoptr(Texts) include_dirs = texts_of(toolkit->include_dir, NULL);
    if (toolkit->curand_include_dir)
        texts_add_unique(include_dirs, toolkit->curand_include_dir);
    g_autoptr(Texts) driver_dirs = texts_of(toolkit->stub_dir ?: toolkit->lib_dir, NULL);
    g_autoptr(Texts) cxxflags = texts_new();
    g_autoptr(Texts) ldflags = texts_new();
    add_run_path(ldflags, toolkit);
    if (text_equal(machine->system->os, "macos"))
        add_macos_flags(cxxflags, machine_python(machine, choice->python), toolkit);
    texts_add_all(ldflags, cxxflags);
    texts_add_all(cxxflags, choice->cxxflags);
    texts_add_all(ldflags, choice->ldflags);
    values_set_flag(values, "trace", texts_contain(choice->switches, "CUDA_TRACE"));
    values_set_flag(values, "gl", texts_contain(choice->switches, "CUDA_ENABLE_GL"));
    values_set_list(values, "own_cxxflags", choice->cxxflags);
    values_set_list(values, "own_ldflags", choice->ldflags);
    if (more_cxxflags)
        texts_add_all(cxxflags, more_cxxflags);
    if (more_ldflags)
        texts_add_all(ldflags, more_ldflags);
    bool quoted = set_literal(values, "include_dirs", include_dirs, error) &&
                  set_literal(values, "driver_dirs", driver_dirs, error) &&
                  set_literal(values, "cxxflags", cxxflags, error) &&
                  set_literal(values, "ldflags", ldflags, error);
    g_autofree char *settings =
        quoted ? template_render("templates/pycuda/settings.py.in", values, error) : NULL;
    if (!settings)
        return false;
    g_autoptr(Texts) lines = texts_split(settings, "\n");
    g_autofree char *indented = texts_join(lines, "\n    ");
    values_set(values, "settings", g_strchomp(settings));
    values_set(values, "indented_settings", indented);
    return true;
}

char *render_siteconf(const Machine *machine, const Choice *choice, const Texts *cxxflags,
                      const Texts *ldflags, GError **error)
{
    g_autoptr(json_t) values =
        setup_values(machine_toolkit(machine, choice->cuda), choice, "/", NULL, error);
    return values && siteconf_values(values, machine, choice, cxxflags, ldflags, error)
               ? template_render(SITECONF_TEMPLATE, values, error)
               : NULL;
}
