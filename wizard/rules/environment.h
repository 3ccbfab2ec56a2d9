/* The parts of check_environment() that its files share. */
#pragma once

#include "wizard/rules/check.h"

/* Words `code` with the setting's name, file and line added to `values`, which it takes, and with
 * the setting as its evidence. */
Finding *setting_report(GPtrArray *findings, const Subject *subject, const Setting *setting,
                        const char *code, json_t *values);
/* The start-up line behind a variable, or else the variable itself. With a `path`, only a line
 * counts that names it. */
const Setting *setting_origin(const Shell *shell, const Setting *variable, const char *path);
/* Whether the target is a CUDA folder or program that no longer exists. */
bool target_is_gone(const Setting *setting, const Target *target);
bool target_is_stubs(const Setting *setting, const Target *target);

/* What is wrong with one line or variable by itself. */
void check_setting(const Subject *subject, const Setting *setting, GPtrArray *findings);
