#include "detect/toolchain/toolkit.h"

#include "detect/sys/conda.h"
#include "detect/sys/error.h"
#include "detect/sys/tool.h"
#include "detect/sys/version.h"
#include "detect/toolchain/nvcc.h"
#include "detect/toolchain/toolkit_layout.h"

#include <string.h>

RECORD_DEFINE(Toolkit, toolkit, FIELD(Toolkit, root), FIELD(Toolkit, nvcc), FIELD(Toolkit, version),
              FIELD(Toolkit, layout), FIELD(Toolkit, header_version), FIELD(Toolkit, include_dir),
              FIELD(Toolkit, lib_dir), FIELD(Toolkit, stub_dir), FIELD(Toolkit, curand_include_dir),
              FIELD(Toolkit, curand_lib_dir), FIELD(Toolkit, curand_library),
              FIELD(Toolkit, missing), FIELD(Toolkit, max_gcc), FIELD(Toolkit, max_clang),
              FIELD(Toolkit, archs), FIELD(Toolkit, is_default), FIELD(Toolkit, is_on_path),
              FIELD(Toolkit, is_named), FIELD(Toolkit, is_active), FIELD(Toolkit, broken),
              FIELD(Toolkit, not_run));

static const char *const well_known_roots[] = {
    "/usr/local/cuda*",
    "/opt/cuda*",
    "/opt/cuda/[0-9]*",
    "/opt/nvidia/cuda*",
    "/usr/lib/nvidia-cuda-toolkit",
    "/opt/nvidia/hpc_sdk/*/*/cuda/[0-9]*",
    "/Developer/NVIDIA/CUDA-*",
};

/* Each names a root or an nvcc. */
static const char *const variables[] = {
    "CUDA_HOME",         "CUDA_PATH",        "CUDA_ROOT",
    "CUDA_DIR",          "CUDAToolkit_ROOT", "CUDA_TOOLKIT_ROOT_DIR",
    "CUDA_INSTALL_PATH", "EBROOTCUDA",       "NVHPC_CUDA_HOME",
    "CUDACXX",
};

typedef struct {
    const Host *host;
    const Host *wary;
    Task *task;
    GPtrArray *leads; /* a Toolkit for each place to examine, with that place as its `root` */
    GMutex lock;
    GHashTable *described; /* for each root, the first lead to reach it, which is examined */
} Search;

/* Turns the place in `toolkit->root`, which is a root, a bin folder or an nvcc, into the real root
 * and nvcc. Returns why it is no toolkit, or NULL. */
static char *locate(const Host *host, Toolkit *toolkit, bool picked, Task *task)
{
    /* People who were missing a header often name the folder that they found it in. */
    g_autofree char *place =
        text_capture(toolkit->root, "\\A(.+)/targets/[^/]+-linux/?\\z") ?: g_strdup(toolkit->root);
    if (!path_exists(place))
        return g_strdup("there is no such file or folder");
    bool is_dir = path_is_dir(place);
    if (!is_dir && (!path_is_program(place) || !strstr(strrchr(place, '/'), "nvcc")))
        return g_strdup("it is neither a folder nor a program named nvcc");
    g_autofree char *inside = path_join(place, "nvcc");
    g_autofree char *program = !is_dir                   ? g_strdup(place)
                               : path_is_program(inside) ? g_steal_pointer(&inside)
                                                         : toolkit_nvcc_in(place);
    g_autofree char *root = NULL;
    if (path_exists(program)) {
        g_autoptr(Nvcc) nvcc = nvcc_follow(host, program, picked, task);
        if (!nvcc->real)
            return g_strdup(nvcc->broken ?: "the nvcc that it starts does not exist");
        root = toolkit_root_of(nvcc->real);
        g_autofree char *usual = toolkit_nvcc_in(root);
        toolkit->nvcc = g_strdup(path_same_file(usual, nvcc->real) ? usual : nvcc->real);
    } else {
        if (!toolkit_has_any_part(place))
            return g_strdup("it holds neither nvcc nor CUDA's headers");
        root = path_resolve(place);
    }
    text_set(&toolkit->root, root);
    return NULL;
}

static int compare_archs(const void *a, const void *b)
{
    return version_compare(*(char *const *)a + strlen("sm_"), *(char *const *)b + strlen("sm_"));
}

static void ask_archs(const Host *host, Toolkit *toolkit, Task *task)
{
    g_autoptr(Process) list = tool_ask(host, ARGV(toolkit->nvcc, "--list-gpu-code"), task);
    texts_add_captures(toolkit->archs, list->out, "\\b(sm_\\d{2,3})\\b");
    if (toolkit->archs->len == 0 && list->end == PROCESS_EXITED) {
        /* Old releases list them only among the values that their options allow. */
        g_autoptr(Process) help = tool_ask(host, ARGV(toolkit->nvcc, "--help"), task);
        texts_add_captures(toolkit->archs, help->out,
                           "(?:values for this option:|',)\\s*'(sm_\\d{2,3})(?=')");
    }
    g_ptr_array_sort(toolkit->archs, compare_archs);
}

static void ask_nvcc(const Host *host, Toolkit *toolkit, Task *task)
{
    g_autoptr(Process) asked = tool_ask(host, ARGV(toolkit->nvcc, "--version"), task);
    g_autofree char *version = text_capture(asked->out, "release (\\d+\\.\\d+)");
    if (!asked->ok || !version) {
        toolkit->broken =
            asked->ok ? g_strdup("it does not print its version") : tool_failure(asked);
        return;
    }
    text_set(&toolkit->version, version);
    ask_archs(host, toolkit, task);
}

/* A base environment holds the others in envs/, so only its root and its lib/ count. */
static bool is_part_of(const Host *host, const char *variable, const char *root)
{
    g_autofree char *prefix = path_resolve(host_env(host, variable));
    if (!prefix)
        return false;
    g_autofree char *lib = path_join(prefix, "lib");
    return text_equal(root, prefix) || path_is_within(root, lib);
}

static void describe(const Host *host, Toolkit *toolkit, Task *task)
{
    toolkit->is_active = is_part_of(host, "CONDA_PREFIX", toolkit->root) ||
                         is_part_of(host, "VIRTUAL_ENV", toolkit->root);
    toolkit_read(host, toolkit);
    if (toolkit->nvcc && !toolkit->not_run)
        ask_nvcc(host, toolkit, task);
}

static Toolkit *add_lead(Search *search, const char *place)
{
    Toolkit *lead = record_new(&toolkit_type);
    lead->root = g_strdup(place);
    g_ptr_array_add(search->leads, lead);
    return lead;
}

static void add_matches(Search *search, const char *dir, const char *pattern)
{
    g_autoptr(Texts) places = dir_glob(dir, pattern);
    FOR_EACH (const char, place, places)
        add_lead(search, place);
}

static void add_from_environment(Search *search)
{
    g_autoptr(Texts) dirs = host_path_dirs(search->host);
    FOR_EACH (const char, dir, dirs) {
        g_autofree char *nvcc = path_join(dir, "nvcc");
        if (!path_is_program(nvcc))
            continue;
        Toolkit *lead = add_lead(search, nvcc);
        lead->is_default = search->leads->len == 1;
        lead->is_on_path = true;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        const char *value = host_env(search->host, variables[i]);
        g_autofree char *place =
            value && g_path_is_absolute(value) ? g_canonicalize_filename(value, "/") : NULL;
        if (place)
            add_lead(search, place)->is_named = true;
    }
    const char *conda = host_env(search->host, "CONDA_PREFIX");
    if (conda && g_path_is_absolute(conda))
        add_lead(search, conda);
    const char *hpc_sdk = host_env(search->host, "NVHPC_ROOT");
    if (hpc_sdk && g_path_is_absolute(hpc_sdk))
        add_matches(search, hpc_sdk, "cuda/[0-9]*");
}

/* An inactive environment counts only with nvcc: many hold just the runtime. */
static void add_installed(Search *search)
{
    const Host *host = search->host;
    for (size_t i = 0; i < G_N_ELEMENTS(well_known_roots); i++)
        add_matches(search, host->root, well_known_roots[i]);
    add_matches(search, host->home, "cuda*/bin/nvcc");
    add_matches(search, host->home, ".local/cuda*/bin/nvcc");

    g_autoptr(Texts) prefixes = conda_prefixes(host);
    FOR_EACH (const char, prefix, prefixes)
        add_matches(search, prefix, "bin/nvcc");
    g_autofree char *data = host_xdg_dir(host, "XDG_DATA_HOME", ".local/share");
    add_matches(search, data, "cudawiz/envs/*/bin/nvcc");
    add_matches(search, data, "cudawiz/envs/*/lib/python*/site-packages/nvidia/cu*/bin/nvcc");
}

/* One thread does all the work for a lead, so that an nvcc that hangs delays no other. */
static void follow_lead(void *item, void *data)
{
    Search *search = data;
    Toolkit *lead = item;
    g_autofree char *problem = locate(search->host, lead, false, search->task);
    if (problem) {
        text_set(&lead->root, NULL);
        return;
    }
    g_mutex_lock(&search->lock);
    Toolkit *first = g_hash_table_lookup(search->described, lead->root) ?: lead;
    g_hash_table_insert(search->described, first->root, first);
    first->is_default |= lead->is_default;
    first->is_on_path |= lead->is_on_path;
    first->is_named |= lead->is_named;
    g_mutex_unlock(&search->lock);
    if (first != lead)
        return;
    if (lead->nvcc)
        lead->not_run = g_strdup(host_distrust(search->host, lead->nvcc));
    describe(search->wary, lead, search->task);
}

static GPtrArray *follow_leads(Search *search)
{
    GPtrArray *toolkits = records_new();
    if (search->leads->len == 0)
        return toolkits;
    g_autoptr(Host) wary = tool_wary_host(search->host);
    g_autoptr(GHashTable) described = g_hash_table_new(g_str_hash, g_str_equal);
    search->wary = wary;
    search->described = described;
    parallel_for(search->leads, TOOL_THREADS, follow_lead, search);

    FOR_EACH (const Toolkit, lead, search->leads) {
        const Toolkit *toolkit = lead->root ? g_hash_table_lookup(described, lead->root) : NULL;
        if (toolkit) {
            g_ptr_array_add(toolkits, record_copy(toolkit));
            g_hash_table_remove(described, lead->root);
        }
    }
    return toolkits;
}

GPtrArray *toolkits_find(const Host *host, Task *task)
{
    g_autoptr(GPtrArray) leads = records_new();
    Search search = {.host = host, .task = task, .leads = leads};
    add_from_environment(&search);
    add_installed(&search);
    return follow_leads(&search);
}

GPtrArray *toolkits_find_wheels(const Host *host, const Texts *site_packages, Task *task)
{
    g_autoptr(GPtrArray) leads = records_new();
    Search search = {.host = host, .task = task, .leads = leads};
    FOR_EACH (const char, site, site_packages) {
        add_matches(&search, site, "nvidia/cu[0-9]*/bin/nvcc");
        add_matches(&search, site, "nvidia/cuda_nvcc");
    }
    return follow_leads(&search);
}

void toolkits_merge(GPtrArray *toolkits, const GPtrArray *more)
{
    guint known = toolkits->len;
    FOR_EACH (const Toolkit, toolkit, more) {
        guint index = 0;
        while (index < known && !toolkit_same(toolkits->pdata[index], toolkit))
            index++;
        if (index == known)
            g_ptr_array_add(toolkits, record_copy(toolkit));
    }
}

Toolkit *toolkit_inspect(const Host *host, const char *path, Task *task, GError **error)
{
    g_autoptr(Toolkit) toolkit = record_new(&toolkit_type);
    toolkit->root =
        (text_equal(path, "nvcc") ? host_which(host, path) : NULL) ?: host_expand(host, path);
    g_autofree char *problem = locate(host, toolkit, true, task);
    if (problem) {
        fail(error, ERROR_INPUT,
             "%s is not a CUDA toolkit: %s. Give the folder that holds bin/nvcc, such as "
             "/usr/local/cuda, or nvcc itself.",
             path, problem);
        return NULL;
    }
    describe(host, toolkit, task);
    return g_steal_pointer(&toolkit);
}

bool toolkit_same(const Toolkit *a, const Toolkit *b)
{
    return text_equal(a->root, b->root);
}
