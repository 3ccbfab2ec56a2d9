/* What the templates are filled with. */
#pragma once

#include "wizard/model/choice.h"

#define SITECONF_TEMPLATE "templates/pycuda/siteconf.py.in"

/* The values of a set-up whose files lie in `dir`. `name` is NULL for the default one. A path that
 * PATH or nvcc cannot take is an ERROR_INPUT that names it. */
json_t *setup_values(const Toolkit *toolkit, const Choice *choice, const char *dir,
                     const char *name, GError **error);
/* Adds to those the lists of PyCUDA's site config. The further flags may be NULL. */
bool siteconf_values(json_t *values, const Machine *machine, const Choice *choice,
                     const Texts *more_cxxflags, const Texts *more_ldflags, GError **error);
