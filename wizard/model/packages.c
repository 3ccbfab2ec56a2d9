#include "wizard/model/packages.h"

#include "detect/sys/error.h"
#include "wizard/text/range.h"

#include <string.h>

#define OPERATORS "<>=!~"
#define SEPARATORS "-_."

enum { MAX_REQUIREMENT = 200 };

#define NAME "[A-Za-z0-9](?:[A-Za-z0-9._-]*[A-Za-z0-9])?"
#define VERSION "(?:[<>]=?|[=!~]=) *[0-9][A-Za-z0-9.*+!]*"
#define REQUIREMENT \
    "^" NAME "(?:\\[" NAME "(?:, *" NAME ")*\\])?(?: *" VERSION "(?: *, *" VERSION ")*)?\\z"
#define ARCHIVE "\\.(?:whl|zip|tar|tgz|tbz|txz|tlz|tar\\.(?:gz|bz2|xz|lz|lzma))(?:\\[|$)"

bool requirement_check(const char *requirement, GError **error)
{
    if (strlen(requirement) <= MAX_REQUIREMENT && text_matches(requirement, REQUIREMENT) &&
        !g_regex_match_simple(ARCHIVE, requirement, G_REGEX_RAW | G_REGEX_CASELESS, 0))
        return true;
    return fail(error, ERROR_INPUT,
                "\"%.*s\" does not name a package. Give a name and, if you like, versions, such as "
                "scipy>=1.11. Options, files and addresses are not accepted.",
                MAX_REQUIREMENT, requirement);
}

GPtrArray *packages_importable(const Python *python)
{
    if (!python)
        return records_new();
    /* For a venv, python_packages() would leave out the packages of its base. */
    Python outright = *python;
    outright.kind = "other";
    return python_packages(&outright);
}

bool package_is_named(const char *requirement, const char *name)
{
    const char *end = requirement + strcspn(requirement, OPERATORS "[ ");
    for (const char *at = requirement; at < end; name++) {
        size_t separators = strspn(at, SEPARATORS);
        if (*name != (separators ? '-' : g_ascii_tolower(*at)))
            return false;
        at += MAX(separators, 1);
    }
    return !*name;
}

const char *package_range(const char *requirement)
{
    return strpbrk(requirement, OPERATORS);
}

static bool is_installed(const char *requirement, const GPtrArray *installed)
{
    FOR_EACH (const Package, package, installed)
        if (package_is_named(requirement, package->name))
            return range_allows_package(package_range(requirement), package->version);
    return false;
}

Texts *packages_missing(const Texts *requirements, const Python *python)
{
    g_autoptr(GPtrArray) installed = packages_importable(requirements->len > 0 ? python : NULL);
    Texts *missing = texts_new();
    FOR_EACH (const char, requirement, requirements)
        if (!is_installed(requirement, installed))
            texts_add(missing, requirement);
    return missing;
}
