/* Amounts of memory and disk. A GB is 1024 MB here, as on a graphics card's box and in df -h. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Reads a minimum such as "8 GB", "512MiB", ">= 1.5 TB" or "8G+". A small bare number is in GB. */
bool size_parse(const char *typed, gint64 *mib);
/* "8 GB", "7.8 GB" or "512 MB", rounded down. */
char *size_describe(gint64 mib);
/* Whether a GPU that reports `mib` has an advertised size of at least `wanted_mib`. */
bool size_as_sold_reaches(gint64 mib, gint64 wanted_mib);
