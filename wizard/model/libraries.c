#include "wizard/model/libraries.h"

#include "detect/sys/embedded.h"
#include "detect/sys/version.h"
#include "wizard/model/packages.h"

static void *read_libraries(void *unused G_GNUC_UNUSED)
{
    GPtrArray *all = g_ptr_array_new();
    FOR_EACH (const YamlNode, row, embedded_yaml("assets/libraries.yaml")->children) {
        Library *library = g_new(Library, 1);
        *library = (Library){
            .name = yaml_text(row, "name"),
            .title = yaml_text(row, "title"),
            .check = yaml_text(row, "check"),
            .checked = yaml_text(row, "checked"),
            .needs = yaml_texts(yaml_get(row, "needs")),
            .download_mb = version_part(yaml_text(row, "download"), 0),
            .unpacked_mb = version_part(yaml_text(row, "unpacked"), 0),
            .needs_download_mb = version_part(yaml_text(row, "needs_download"), 0),
            .needs_unpacked_mb = version_part(yaml_text(row, "needs_unpacked"), 0),
            .built = yaml_get(row, "built"),
        };
        g_ptr_array_add(all, library);
    }
    return all;
}

const GPtrArray *libraries(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, read_libraries, NULL);
}

const Library *library_find(const char *requirement)
{
    FOR_EACH (const Library, library, libraries())
        if (package_is_named(requirement, library->name))
            return library;
    return NULL;
}
