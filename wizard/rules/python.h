/* What the rules about Pythons and their packages share. */
#pragma once

#include "wizard/rules/check.h"
#include "wizard/text/template.h"

/* Adds a finding with the values that every entry of python.yaml can use, plus those in `more`.
 * Takes `more`, which may be NULL. */
Finding *python_finding(const Subject *subject, const Python *python, GPtrArray *findings,
                        const char *code, json_t *more);

/* The rules, for any Python of the machine. */
void check_python_builds(const Subject *subject, const Python *python, GPtrArray *findings);
void check_pycuda(const Subject *subject, const Python *python, GPtrArray *findings);
void check_frameworks(const Subject *subject, const Python *python, GPtrArray *findings);
