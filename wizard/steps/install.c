/* The options of installing, and the account of what was installed. */
#include "wizard/steps/install.h"

#include "detect/sys/error.h"
#include "wizard/text/template.h"

void installs_free(Installs *installs)
{
    if (!installs)
        return;
    g_string_free(installs->installer.output, TRUE);
    g_ptr_array_unref(installs->extras);
    record_free(installs->origin);
    g_ptr_array_unref(installs->plans);
    g_ptr_array_unref(installs->obstacles);
    g_free(installs);
}

static bool read_name(Wizard *wizard, const char *name, GError **error)
{
    Installs *installs = wizard->installs;
    for (const Extra *extra = toolkit_extras; extra->name; extra++)
        if (text_equal(name, extra->name))
            texts_add_unique(installs->extras, name);
    if (text_equal(name, "toolkit") || texts_contain(installs->extras, name))
        return (installs->toolkit = true);
    if (text_equal(name, "compiler"))
        return (installs->compiler = true);
    if (text_equal(name, "packages"))
        return (installs->packages = true);
    if (text_equal(name, "pycuda"))
        return (wizard->wants_pycuda = true);
    return fail(
        error, ERROR_INPUT,
        "--install does not know \"%s\". It takes toolkit, compiler, pycuda, packages, cublas and "
        "debug, separated by commas.",
        name);
}

static bool read_names(Wizard *wizard, const char *typed, GError **error)
{
    g_autofree char *lower = g_ascii_strdown(typed, -1);
    g_autoptr(Texts) names = texts_split(lower, ", ");
    FOR_EACH (const char, name, names)
        if (!read_name(wizard, name, error))
            return false;
    return names->len > 0 || read_name(wizard, typed, error);
}

static bool read_route(Installs *installs, const char *typed, GError **error)
{
    installs->route = text_equal(typed, "conda")    ? ROUTE_CONDA
                      : text_equal(typed, "wheels") ? ROUTE_WHEELS
                                                    : ROUTE_ANY;
    return installs->route != ROUTE_ANY ||
           fail(error, ERROR_INPUT, "--install-from takes conda or wheels, not \"%s\".", typed);
}

static bool read_origin(Wizard *wizard, const char *typed, GError **error)
{
    g_autofree char *path = host_expand(wizard->invocation->host, typed);
    record_free(wizard->installs->origin);
    return (wizard->installs->origin = pycuda_origin_read(path, error));
}

/* With questions, either option may still come into play on a later page. */
static bool check_combination(const Wizard *wizard, GError **error)
{
    const Options *options = wizard->invocation->options;
    bool unattended = wizard->mode == SCREEN_UNATTENDED && !wizard->repairing;
    if (wizard->wants_pycuda && options->no_python)
        return fail(error, ERROR_INPUT,
                    "--install pycuda needs a Python, so leave out --no-python.");
    if (unattended && options->install_from && !wizard->installs->toolkit)
        return fail(error, ERROR_INPUT, "--install-from has no effect without --install toolkit.");
    if (unattended && options->pycuda_source && !wizard->wants_pycuda)
        return fail(error, ERROR_INPUT, "--pycuda-source has no effect without --install pycuda.");
    return true;
}

bool install_read_options(Wizard *wizard, GError **error)
{
    const Invocation *invocation = wizard->invocation;
    const Options *options = invocation->options;
    Installs *installs = wizard->installs = g_new(Installs, 1);
    *installs = (Installs){
        .installer = {invocation->host, invocation->places, .output = g_string_new(NULL)},
        .extras = texts_new(),
        .origin = record_new(&pycuda_origin_type),
        .plans = records_new(),
        .obstacles = records_new(),
    };
    if ((options->install && !read_names(wizard, options->install, error)) ||
        (options->install_from && !read_route(installs, options->install_from, error)) ||
        (options->pycuda_source && !read_origin(wizard, options->pycuda_source, error)) ||
        !check_combination(wizard, error))
        return false;
    if (wizard->wants_pycuda)
        wizard->session->wishes->no_python = false;
    if (!options->dry_run)
        installer_recover(&installs->installer);
    return true;
}

void install_check_kernel(Wizard *wizard)
{
    const Machine *machine = wizard->session->machine;
    const Python *python = session_python(wizard->session);
    if (!python || !texts_contain(wizard->emit, "jupyter"))
        return;
    g_autofree char *launcher = python_site_file(python, "ipykernel_launcher.py");
    if (launcher)
        return;
    g_autoptr(Pip) pip = pip_of(wizard->invocation->host, python);
    g_autofree char *command = NULL;
    if (pip && !python->externally_managed) {
        g_autoptr(Texts) packages = texts_of("ipykernel", NULL);
        g_autoptr(Texts) argv = pip_command(&wizard->installs->installer, pip, NULL, packages);
        command = installer_command_line(argv);
    }
    finding_add(wizard->findings, machine->system, "kernel-lacks-ipykernel",
                values_of("python", python->path, "command", command, NULL));
}

bool install_is_previewed(const Wizard *wizard)
{
    return wizard->invocation->options->dry_run && wizard->installs->plans->len > 0;
}

void install_describe(const Wizard *wizard, Document *document)
{
    const Host *host = wizard->invocation->host;
    if (wizard->pycuda)
        library_check_describe(wizard->pycuda, host, document);
    if (install_is_previewed(wizard))
        document_text(document, MARK_NOTE, "Without --dry-run, this would be installed.");
    FOR_EACH (const Plan, plan, wizard->installs->plans) {
        g_autofree char *prefix = host_abbreviate(host, plan->prefix);
        if (text_equal(plan->status, "planned"))
            plan_describe(plan, host, document);
        else if (text_equal(plan->status, "installed"))
            document_detail(document, "%s was installed into %s.", plan->label, prefix);
    }
}

void install_add_json(const Wizard *wizard, json_t *answer)
{
    json_t *plans = json_array();
    FOR_EACH (const Plan, plan, wizard->installs->plans)
        json_array_append_new(plans, plan_to_json(plan));
    json_object_set_new(answer, "installs", plans);
    json_object_set_new(answer, "pycuda",
                        wizard->pycuda ? record_to_json(wizard->pycuda) : json_null());
}
