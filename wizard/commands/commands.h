/* The commands. Each returns its exit status, or sets `error`, which main() then reports. */
#pragma once

#include "screens/document.h"
#include "wizard/findings/finding.h"
#include "wizard/model/invocation.h"
#include "wizard/session/status.h"

typedef int CommandFunc(const Invocation *invocation, GError **error);

/* command_start is a bare `cudawiz`. */
CommandFunc command_start, command_setup, command_repair, command_scan, command_doctor,
    command_explain, command_sample, command_env, command_exec, command_undo, command_profile,
    command_roster;

/* Prints `object` as the command's one JSON answer, with "format" first. Takes `object`. */
void print_json(json_t *object);
/* Whether the user agrees to `question`: true with --yes, else asked on the terminal. With no
 * terminal it is an ERROR_INPUT that names --yes, and a refusal is ERROR_CANCELLED. */
bool confirm(const Options *options, const char *question, GError **error);
