/* Reads what an installer recorded about one installed package. */
#pragma once

#include "detect/python/python.h"

/* The text of a file in its metadata folder, such as "WHEEL". NULL if there is none. */
char *package_read(const Package *package, const char *name);
/* The absolute paths of the files that were installed with it. Returns NULL if they were not
 * recorded. If `edited` is not NULL, files that have changed since go there instead. */
Texts *package_files(const Package *package, Texts *edited);
/* What it requires, such as "numpy<1.25". Optional extras are left out. Requirements that apply
 * only to some systems or Pythons are included only with `conditional`. */
Texts *package_needs(const Package *package, bool conditional);

/* The address that pip takes, from an object in the format of direct_url.json. NULL if it has none.
 */
char *direct_url_address(const json_t *json);
