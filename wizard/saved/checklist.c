#include "wizard/saved/checklist.h"

#include "wizard/model/packages.h"
#include "wizard/rules/requirements.h"
#include "wizard/text/range.h"
#include "wizard/text/size.h"
#include "wizard/text/template.h"

void workshop_check(const Profile *profile, const Subject *subject, GPtrArray *findings)
{
    if (!profile)
        return;
    g_autoptr(Texts) missing = packages_missing(profile->packages, subject_python(subject));
    g_autofree char *listed = texts_join(missing, ", ");
    if (missing->len > 0)
        finding_add(findings, subject->machine->system, "workshop-packages",
                    values_of("packages", listed, NULL));
    findings_settle(findings);
}

/* MARK_NOTE means that it is unknown whether the requirement is met. */
static void add_item(json_t *items, Mark mark, const char *what, const char *needed,
                     const char *found)
{
    json_t *item = values_of("what", what, "needed", needed, "found", found, NULL);
    json_object_set_new(item, "met",
                        mark == MARK_NOTE ? json_null() : json_boolean(mark == MARK_GOOD));
    json_array_append_new(items, item);
}

static Mark mark_of(bool met)
{
    return met ? MARK_GOOD : MARK_BAD;
}

static void add_version(json_t *items, const char *what, const char *range, const char *version)
{
    add_item(items, mark_of(version && range_allows(range, version)), what, range ?: "any",
             version ?: "none");
}

static void add_size(json_t *items, Mark mark, const char *what, gint64 needed_mib,
                     gint64 found_mib)
{
    g_autofree char *needed = size_describe(needed_mib);
    g_autofree char *found = size_describe(found_mib);
    if (needed_mib > 0)
        add_item(items, mark, what, needed, mark == MARK_NOTE ? "unknown" : found);
}

static void add_gpu(json_t *items, const Subject *subject)
{
    const Requirements *required = subject->requirements;
    const Gpu *gpu = gpu_closest(subject->machine, required);
    if (!gpu) {
        add_item(items, MARK_NOTE, "GPU", "NVIDIA", "none: this machine can only compile");
        return;
    }
    g_autofree char *name =
        g_strconcat(gpu->name ?: "unknown", gpu->usable ? NULL : ", not usable yet", NULL);
    add_item(items, mark_of(gpu->usable), "GPU", "NVIDIA", name);
    if (required->capability && gpu->capability)
        add_version(items, "Capability", required->capability, gpu->capability);
    else if (required->capability)
        add_item(items, MARK_NOTE, "Capability", required->capability, "unknown");
    add_size(items,
             gpu->memory_mib
                 ? mark_of(size_as_sold_reaches(gpu->memory_mib, required->gpu_memory_mib))
                 : MARK_NOTE,
             "GPU memory", required->gpu_memory_mib, gpu->memory_mib);
}

static void add_list(json_t *items, const char *what, const Texts *needed, const Texts *missing,
                     const char *met)
{
    g_autofree char *lacking = texts_join(missing, ", ");
    g_autofree char *count =
        needed->len == 1 ? g_strdup(needed->pdata[0]) : g_strdup_printf("%u listed", needed->len);
    g_autofree char *found = g_strconcat("lacks ", lacking, NULL);
    if (needed->len > 0)
        add_item(items, mark_of(missing->len == 0), what, count, missing->len ? found : met);
}

static json_t *list_items(const Profile *profile, const Subject *subject)
{
    const Requirements *required = subject->requirements;
    const Python *python = subject_python(subject);
    const Toolkit *toolkit = machine_toolkit(subject->machine, subject->choice->cuda);
    json_t *items = json_array();
    if (required->python || profile->packages->len > 0)
        add_version(items, "Python", required->python, python ? python->version : NULL);
    add_version(items, "CUDA", required->cuda, toolkit && toolkit->nvcc ? toolkit->version : NULL);
    add_gpu(items, subject);
    gint64 free_mib = subject->machine->system->free_disk_mib;
    add_size(items, mark_of(free_mib >= required->free_disk_mib), "Free disk",
             required->free_disk_mib, free_mib);

    g_autoptr(Texts) unbuilt = texts_new();
    FOR_EACH (const char, arch, required->archs)
        if (!texts_contain(subject->choice->archs, arch))
            texts_add(unbuilt, arch);
    add_list(items, "Architectures", required->archs, unbuilt, "included");
    g_autoptr(Texts) missing = packages_missing(profile->packages, python);
    add_list(items, "Packages", profile->packages, missing, "installed");
    return items;
}

void checklist_describe(const Profile *profile, const Subject *subject, Document *document)
{
    if (!profile)
        return;
    g_autoptr(json_t) items = list_items(profile, subject);
    document_gap(document);
    document_columns(document, CELLS("Checklist", "Needed", "Here"));
    size_t index;
    const json_t *item;
    json_array_foreach (items, index, item) {
        const json_t *met = json_object_get(item, "met");
        document_row(document, json_is_null(met) ? MARK_NOTE : mark_of(json_is_true(met)),
                     CELLS(json_string_value(json_object_get(item, "what")),
                           json_string_value(json_object_get(item, "needed")),
                           json_string_value(json_object_get(item, "found"))));
    }
    document_gap(document);
}

void checklist_add_json(const Profile *profile, const Subject *subject, json_t *answer)
{
    if (!profile)
        return;
    json_object_set_new(answer, "profile", record_to_json(profile));
    json_object_set_new(answer, "checklist", list_items(profile, subject));
}

bool checklist_lacks_gpu(const Subject *subject)
{
    g_autoptr(GPtrArray) findings = records_new();
    check_requirements(subject, findings);
    return subject->machine->gpus->len == 0 || findings_get(findings, "workshop-capability") ||
           findings_get(findings, "workshop-gpu-memory");
}
