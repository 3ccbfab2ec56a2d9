#include "wizard/install/toolchain_packages.h"

#include "detect/sys/embedded.h"
#include "detect/sys/version.h"
#include "wizard/install/conda.h"
#include "wizard/text/template.h"

/* How mamba, conda, pip and uv start to explain that they found no set of packages. */
#define UNSOLVABLE                                                                                 \
    "(?s)((?:Could not solve|PackagesNotFound|Unsatisfiable|No matching distribution|No solution " \
    "found).*)"

static const GPtrArray *rows_of(const char *source)
{
    return yaml_get(embedded_yaml("assets/install.yaml"), source)->children;
}

static const YamlNode *value_of(const char *source, const char *version, const char *name,
                                const char *key)
{
    const YamlNode *found = NULL;
    FOR_EACH (const YamlNode, row, rows_of(source))
        if (version_at_least(version, yaml_text(row, "from")))
            found = yaml_get(yaml_get(row, name), key) ?: found;
    return found;
}

bool source_has(const char *source, const char *version, const char *name)
{
    return value_of(source, version, name, "download");
}

Texts *source_packages(const char *source, const char *version, const char *name)
{
    return yaml_texts(value_of(source, version, name, "packages"));
}

void source_add_sizes(const char *source, const char *version, const char *name, int *download_mb,
                      int *unpacked_mb)
{
    *download_mb += version_part(value_of(source, version, name, "download")->text, 0);
    *unpacked_mb += version_part(value_of(source, version, name, "unpacked")->text, 0);
}

void wheels_pin(Texts *packages, const char *version)
{
    for (guint i = 0; i < packages->len; i++) {
        if (!g_str_has_prefix(packages->pdata[i], "cuda-toolkit["))
            continue;
        g_autofree char *plain = packages->pdata[i];
        packages->pdata[i] = g_strconcat(plain, "==", version, NULL);
    }
}

static bool is_optional(const char *word, const char *source, const Texts *named)
{
    FOR_EACH (const YamlNode, row, rows_of(source))
        FOR_EACH (const YamlNode, extra, toolkit_extras()) {
            g_autoptr(Texts) packages = yaml_texts(yaml_get(yaml_get(row, extra->key), "packages"));
            for (guint i = texts_contain(named, extra->key) ? 1 : 0; i < packages->len; i++)
                if (g_str_has_prefix(word, packages->pdata[i]))
                    return true;
        }
    return false;
}

/* Moves the optional packages that the failed command complained about from `argv` to `left_out`.
 * Returns whether there was any. */
static bool leave_out_unavailable(const Run *run, Texts *argv, Texts *left_out)
{
    g_autofree char *complaint = text_capture(run->installer->history->output->str, UNSOLVABLE);
    guint before = left_out->len;
    for (guint i = argv->len; complaint && i-- > 0;) {
        const char *word = argv->pdata[i];
        if (!is_optional(word, run->action->source, run->installer->goals->extras))
            continue;
        g_autofree char *name = text_capture(word, "^(?:cuda-toolkit\\[)?([\\w-]+)");
        if (strstr(complaint, name)) {
            texts_add(left_out, name);
            g_ptr_array_remove_index(argv, i);
        }
    }
    return left_out->len > before;
}

bool install_available(Run *run, const Job *job, GError **error)
{
    g_autoptr(Texts) argv = texts_new();
    texts_add_all(argv, job->argv);
    Job attempt = *job;
    attempt.argv = argv;
    g_autoptr(Texts) left_out = texts_new();
    while (true) {
        g_autoptr(GError) failure = NULL;
        if (run->action->pip ? job_run_command(run, &attempt, NULL, &failure)
                             : conda_run(run, &attempt, &failure))
            break;
        if (failure->code == ERROR_CANCELLED || !leave_out_unavailable(run, argv, left_out)) {
            g_propagate_error(error, g_steal_pointer(&failure));
            return false;
        }
    }
    g_autofree char *names = texts_join(left_out, ", ");
    if (left_out->len > 0)
        finding_add(run->installer->findings, run->installer->subject.machine->system,
                    "install-left-out-packages", values_of("packages", names, NULL));
    return true;
}

void add_conda_toolkit_jobs(Action *action, const Installer *installer, const char *version,
                            const Texts *packages)
{
    g_autoptr(Texts) words = texts_new();
    if (!action->is_new)
        texts_add(words, "--freeze-installed");
    texts_addf(words, "cuda-version=%s", version);
    texts_add_all(words, packages);
    conda_add_jobs(action, installer, words);
    ((Job *)action->jobs->pdata[action->jobs->len - 1])->run = install_available;
}
