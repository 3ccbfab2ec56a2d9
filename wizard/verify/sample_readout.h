/* Reads what the sample prints under --ini. */
#pragma once

#include "wizard/verify/sample.h"

/* `text` may be cut short, or have other programs' lines in it. */
GKeyFile *readout_parse(const char *text);
/* How many GPUs the program saw; 0 if it did not get that far. */
int readout_gpu_count(GKeyFile *readout);
/* Why it saw none, or NULL. */
char *readout_error(GKeyFile *readout);
/* NULL if the program stopped before that GPU. */
Device *readout_device(GKeyFile *readout, int index);
