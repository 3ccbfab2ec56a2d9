/* The commands. Each returns its exit status, or sets `error`, which main() then reports. */
#pragma once

#include "screens/document.h"
#include "wizard/findings/finding.h"
#include "wizard/model/invocation.h"
#include "wizard/session/status.h"

typedef int CommandFunc(const Invocation *invocation, GError **error);

/* Finds and runs the command, or answers --help or --version. */
int run_command_line(char **argv, GError **error);

/* command_start is `cudawiz` without a command. */
CommandFunc command_start, command_setup, command_repair, command_scan, command_doctor,
    command_explain, command_sample, command_env, command_exec, command_undo, command_profile,
    command_roster, command_uninstall;

/* Prints `object` as the command's one JSON answer, with "format" first. Takes `object`. */
void print_json(json_t *object);
/* Whether the user agrees to `question`: true with --yes, else it asks on the terminal.
 * Without a terminal, the error is ERROR_INPUT. If the user says no, it is ERROR_CANCELLED. */
bool confirm(const Options *options, const char *question, GError **error);
