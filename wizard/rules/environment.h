/* What the rules about variables and start-up lines share. */
#pragma once

#include "wizard/rules/check.h"
#include "wizard/text/template.h"

/* Adds the finding `code`, with the setting as its evidence. Takes `values`, and adds the setting's
 * name, file and line to them. */
Finding *setting_report(GPtrArray *findings, const Subject *subject, const Setting *setting,
                        const char *code, json_t *values);
/* The start-up line that set the variable, or else the variable itself. If `path` is given, the
 * line must name it. */
const Setting *setting_origin(const Shell *shell, const Setting *variable, const char *path);
/* Adds as evidence the start-up line, if any, that set `variable` or added `path` to it. Returns
 * `finding`. */
Finding *cite_startup_line(Finding *finding, const Shell *shell, const char *variable,
                           const char *path);
/* Whether the target is a CUDA folder or program that no longer exists. */
bool target_is_gone(const Setting *setting, const Target *target);
bool target_is_stubs(const Setting *setting, const Target *target);

/* Checks one line or variable by itself. */
void check_setting(const Subject *subject, const Setting *setting, GPtrArray *findings);
