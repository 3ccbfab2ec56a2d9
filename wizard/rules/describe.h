/* Describes a machine and a choice to the user. */
#pragma once

#include "screens/document.h"
#include "wizard/model/parts.h"
#include "wizard/rules/check.h"

/* Everything that a scan found. */
void describe_machine(const Machine *machine, Document *document);
/* A few rows: the system, GPUs and driver, then each part of the choice with its verdict. */
void describe_subject(const Subject *subject, Document *document);
/* The same. `planned` has, for each Part, NULL or the name of what will be installed for it. */
void describe_subject_with(const Subject *subject, const char *const *planned, Document *document);
