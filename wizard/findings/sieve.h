/* A Bloom filter that rules out most regular expressions after one pass over the text. Without it,
 * `explain` takes about twice as long on a small log, and about ten times as long on 60 MB. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Sieve Sieve;

Sieve *sieve_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sieve, g_free)
void sieve_add(Sieve *sieve, const GString *text);
/* False only if the PCRE `pattern` needs literal text that is in none of the added texts. */
bool sieve_passes(const Sieve *sieve, const char *pattern);
