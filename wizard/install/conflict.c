#include "wizard/install/conflict.h"

#include "detect/python/metadata.h"
#include "wizard/model/packages.h"
#include "wizard/text/range.h"

RECORD_DEFINE(PackageChange, package_change, FIELD(PackageChange, name),
              FIELD(PackageChange, before), FIELD(PackageChange, after),
              FIELD(PackageChange, address), FIELD(PackageChange, breaks));

RECORD_DEFINE(Conflict, conflict, FIELD(Conflict, prefix),
              FIELD_RECORDS(Conflict, changes, package_change), FIELD(Conflict, file),
              FIELD(Conflict, accepted));

PackageChange *package_change_new(const GPtrArray *installed, const char *name, const char *after)
{
    PackageChange *change = record_new(&package_change_type);
    change->name = g_strdelimit(g_ascii_strdown(name, -1), "_.", '-');
    change->before = g_strdup(packages_version(installed, change->name));
    change->after = g_strdup(after);
    if (!change->before || !g_ascii_isdigit(*after))
        return change;
    FOR_EACH (const Package, package, installed) {
        g_autoptr(Texts) needs = package_needs(package, true);
        FOR_EACH (const char, need, needs)
            if (package_is_named(need, change->name) &&
                range_allows_package(package_range(need), change->before) &&
                !range_allows_package(package_range(need), after))
                texts_addf(change->breaks, "%s needs %s", package->name, need);
    }
    return change;
}

void package_changes_describe(const GPtrArray *changes, Document *document)
{
    if (changes->len > 0)
        document_columns(document, CELLS("Package", "Old", "New", ""));
    FOR_EACH (const PackageChange, change, changes) {
        g_autofree char *breaks = texts_join(change->breaks, "; ");
        document_row(document, *breaks ? MARK_BAD : MARK_NONE,
                     CELLS(change->name, change->before ?: "none", change->after, breaks));
    }
}

Conflict *conflicts_find(const GPtrArray *conflicts, const char *prefix)
{
    FOR_EACH (Conflict, conflict, conflicts)
        if (!conflict->accepted && text_equal(conflict->prefix, prefix))
            return conflict;
    return NULL;
}

static bool is_accepted(const GPtrArray *conflicts, const char *prefix, const PackageChange *change)
{
    FOR_EACH (const Conflict, conflict, conflicts)
        FOR_EACH (const PackageChange, shown, conflict->changes)
            if (conflict->accepted && text_equal(conflict->prefix, prefix) &&
                text_equal(shown->name, change->name) && text_equal(shown->after, change->after))
                return true;
    return false;
}

bool conflicts_add_changes(GPtrArray *conflicts, const char *prefix, const GPtrArray *changes)
{
    g_autoptr(Conflict) conflict = record_new(&conflict_type);
    conflict->prefix = g_strdup(prefix);
    FOR_EACH (const PackageChange, change, changes)
        if (change->before && !is_accepted(conflicts, prefix, change))
            g_ptr_array_add(conflict->changes, record_copy(change));
    if (conflict->changes->len == 0)
        return false;
    g_ptr_array_add(conflicts, g_steal_pointer(&conflict));
    return true;
}

void conflicts_add_file(GPtrArray *conflicts, const char *prefix, const char *file)
{
    Conflict *conflict = record_new(&conflict_type);
    conflict->prefix = g_strdup(prefix);
    conflict->file = g_strdup(file);
    g_ptr_array_add(conflicts, conflict);
}

void conflicts_describe(const GPtrArray *conflicts, const Host *host, Document *document)
{
    FOR_EACH (const Conflict, conflict, conflicts) {
        g_autofree char *prefix = host_abbreviate(host, conflict->prefix);
        g_autofree char *file = conflict->file ? host_abbreviate(host, conflict->file) : NULL;
        if (conflict->accepted)
            document_text(document, MARK_WARNING,
                          "You chose to change these packages in %s. Other packages that use them "
                          "may stop working. To go back, install the old versions with pip.",
                          prefix);
        else
            document_text(document, MARK_NOTE,
                          "cudawiz does not install into %s, because that would %s%s", prefix,
                          file ? "replace " : "change packages that you have there:", file ?: "");
        package_changes_describe(conflict->changes, document);
    }
}
