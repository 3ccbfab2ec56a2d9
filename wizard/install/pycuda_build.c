#include "wizard/install/pycuda_build.h"

#include "detect/sys/embedded.h"
#include "detect/sys/process.h"
#include "wizard/install/stage.h"
#include "wizard/model/packages.h"
#include "wizard/output/exports.h"
#include "wizard/output/render.h"
#include "wizard/verify/library.h"

#include <string.h>

/* The copy has no git history, and no output of an earlier build, which would be used again. */
static bool copy_tree(const Run *run, const Job *job, const char *tree, GError **error)
{
    g_autofree char *copy = path_join(run->dir, BUILD_SOURCE);
    g_autoptr(Texts) entries = dir_glob(tree, "*");
    g_autoptr(Texts) cp = texts_of("cp", "-pPR", NULL);
    FOR_EACH (const char, entry, entries)
        if (!g_strv_contains(ARGV("build", "dist", "siteconf.py"), strrchr(entry, '/') + 1))
            texts_add(cp, entry);
    texts_add(cp, copy);
    g_autoptr(Texts) chmod = texts_of("chmod", "-R", "u+w", copy, NULL);
    g_mkdir_with_parents(copy, 0700);
    return job_run_command(run, job, &(JobSettings){.argv = cp}, error) &&
           job_run_command(run, job, &(JobSettings){.argv = chmod}, error);
}

static void add_workarounds(const Python *python, const Compiler *compiler, Texts *cxxflags,
                            Texts *ldflags)
{
    /* A folder named by both -I and -isystem is searched after PyCUDA's own Boost. */
    FOR_EACH (const char, dir, python->boost_dirs) {
        texts_add(cxxflags, "-isystem");
        texts_add(cxxflags, dir);
    }
    /* Debian's pyconfig.h includes one from /usr/include, where conda's compilers do not look. */
    if (compiler->is_conda && path_is_within(python->include_dir, "/usr/include")) {
        texts_add(cxxflags, "-idirafter");
        texts_add(cxxflags, "/usr/include");
    }
    /* Python may have loaded an older C++ library than the compiler's. */
    if (python->libstdcxx ? compiler->libstdcxx > python->libstdcxx : compiler->is_conda) {
        texts_add(ldflags, "-static-libstdc++");
        texts_add(ldflags, "-Wl,--exclude-libs,ALL");
    }
}

static bool write_tool(const char *tools, const char *name, const char *text, GError **error)
{
    g_autofree char *path = path_join(tools, name);
    return text && g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0700, error);
}

static bool write_tools(const Subject *subject, const Python *python, const char *tools,
                        GError **error)
{
    g_mkdir_with_parents(tools, 0700);
    for (const char *const *name = ARGV("compiler.sh", "link.py", "sitecustomize.py"); *name;
         name++) {
        g_autofree char *template = path_join("templates/install", *name);
        if (!write_tool(tools, *name, embedded_text(template), error))
            return false;
    }
    g_autoptr(Texts) cxxflags = texts_new();
    g_autoptr(Texts) ldflags = texts_new();
    add_workarounds(python, machine_compiler(subject->machine, subject->choice->cxx), cxxflags,
                    ldflags);
    g_autofree char *siteconf =
        render_siteconf(subject->machine, subject->choice, cxxflags, ldflags, error);
    return write_tool(tools, "siteconf.py", siteconf, error);
}

/* Different versions of setuptools read different variables. The link command is set too, because
 * conda's Pythons would force an old linker. */
static GStrv build_env(const Host *host, const Python *python, const Compiler *compiler,
                       const char *tools)
{
    g_autofree char *wrapper = path_join(tools, "compiler.sh");
    g_autoptr(Texts) link_words =
        texts_of(wrapper, python->link_flags->len ? NULL : "-shared", NULL);
    texts_add_all(link_words, python->link_flags);
    g_autofree char *link = texts_command_line(link_words);
    const char *const settings[][2] = {
        {"CC", wrapper},
        {"CXX", wrapper},
        {"LDSHARED", link},
        {"LDCXXSHARED", link},
        {"PYTHONPATH", tools},
        {"CUDAWIZ_PYTHON", python->path},
        {"CUDAWIZ_CXX", compiler->path},
        {"CUDAWIZ_CXX_FAMILY", compiler->family ?: ""},
    };
    GStrv env = exports_clean_env(host);
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        env = g_environ_setenv(env, settings[i][0], settings[i][1], true);
    return env;
}

/* pip has recorded the temporary copy as the source. A later repair needs the real folder. */
static bool record_tree(const Action *action, GError **error)
{
    g_autofree char *site = stage_site(action->stage);
    g_autoptr(Texts) records = dir_glob(site, "*.dist-info/direct_url.json");
    g_autofree char *url = g_filename_to_uri(action->origin->tree, NULL, NULL);
    g_autoptr(json_t) json = json_pack("{s{}ss}", "dir_info", "url", url);
    g_autofree char *text = json_dumps(json, 0);
    return records->len == 0 || g_file_set_contents(records->pdata[0], text, -1, error);
}

bool pycuda_build(Run *run, const Job *job, GError **error)
{
    const Installer *installer = run->installer;
    const Subject *subject = &installer->subject;
    const char *tree = run->action->origin->tree;
    g_autofree char *tools = path_join(run->dir, BUILD_TOOLS);
    g_autoptr(Python) python =
        python_inspect(installer->host, run->action->result, installer->task, error);
    if (!python || !write_tools(subject, python, tools, error) ||
        (tree && !copy_tree(run, job, tree, error)))
        return false;
    g_auto(GStrv) env = build_env(installer->host, python,
                                  machine_compiler(subject->machine, subject->choice->cxx), tools);
    g_autofree char *progress = path_join(tools, "progress");
    JobSettings settings = {
        .env = env, .exports_dir = installer->exports_dir, .progress_file = progress};
    return stage_fill(run, job, &settings, error) && (!tree || record_tree(run->action, error));
}

static bool breaks_a_package(const Run *run, const char *site)
{
    const Installer *installer = run->installer;
    g_autoptr(Python) python = python_inspect(installer->host, run->action->result, NULL, NULL);
    g_autoptr(GPtrArray) installed = packages_importable(python);
    g_autoptr(GPtrArray) staged = packages_in(site);
    g_autoptr(GPtrArray) changes = records_new();
    FOR_EACH (const Package, package, staged) {
        g_autoptr(PackageChange) change =
            package_change_new(installed, package->name, package->version);
        if (change->breaks->len > 0)
            g_ptr_array_add(changes, g_steal_pointer(&change));
    }
    return conflicts_add_changes(installer->history->conflicts, run->action->prefix, changes);
}

bool pycuda_check_staged(Run *run, const Job *job, GError **error)
{
    const Installer *installer = run->installer;
    g_autofree char *site = stage_site(run->action->stage);
    if (breaks_a_package(run, site))
        return fail(error, ERROR_FAILED, "This PyCUDA would break a package that is installed.");
    CheckRequest request = {installer->host,           installer->subject.machine,
                            installer->subject.choice, installer->exports_dir,
                            run->action->result,       site,
                            .import_only = true};
    g_autoptr(LibraryCheck) check =
        library_check(library_find(run->action->what), &request, installer->task);
    if (check->status != CHECK_FAILED)
        return true;
    if (task_cancelled(installer->task))
        return fail(error, ERROR_CANCELLED, "%s was cancelled.", job->doing);
    g_string_assign(installer->history->output, check->log);
    return fail(error, ERROR_FAILED, "PyCUDA was built, but could not be imported.");
}
