/* Requirements such as "scipy>=1.11", and whether a Python meets them. */
#pragma once

#include "detect/python/python.h"

/* Accepts a name with optional extras and versions, such as "scipy>=1.11,<2". Anything that pip
 * would take for an option, a file or an address is an ERROR_INPUT. */
bool requirement_check(const char *requirement, GError **error);
/* The Package records of all that it can import. For a venv that shares its base's packages, those
 * are included. Empty if `python` is NULL. */
GPtrArray *packages_importable(const Python *python);
/* Those of `requirements` that `python` (may be NULL) lacks, or has in another version. The extras
 * of "name[extra]" are not checked. */
Texts *packages_missing(const Texts *requirements, const Python *python);
/* Whether "Foo_Bar>=1" asks for the package of the normalised name "foo-bar". */
bool package_is_named(const char *requirement, const char *name);
/* Its range of versions, borrowed; NULL for any. */
const char *package_range(const char *requirement);
