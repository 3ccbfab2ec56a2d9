/* Conveniences over GPtrArray. A `Texts` is an array that owns its strings. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <string.h>

/* Visits each element as `Type *item`. Elements must not be NULL. */
#define FOR_EACH(Type, item, array)                                                          \
    for (Type * item, **item##_at = (Type **)(array)->pdata;                                 \
         (guint)(item##_at - (Type **)(array)->pdata) < (array)->len && (item = *item##_at); \
         item##_at++)

/* An array of the given strings, with a NULL at its end. */
#define STRINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef GPtrArray Texts;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Texts, g_ptr_array_unref)

Texts *texts_new(void);
/* Copies of the arguments, up to the NULL. */
Texts *texts_of(const char *first, ...) G_GNUC_NULL_TERMINATED;
/* Splits at any of `separators`, dropping empty pieces. `text` may be NULL. */
Texts *texts_split(const char *text, const char *separators);
/* The add functions copy. */
void texts_add(Texts *texts, const char *text);
void texts_addf(Texts *texts, const char *format, ...) G_GNUC_PRINTF(2, 3);
void texts_add_unique(Texts *texts, const char *text);
void texts_add_all(Texts *texts, const Texts *more);
bool texts_contain(const Texts *texts, const char *text);
bool texts_equal(const Texts *a, const Texts *b);
char *texts_join(const Texts *texts, const char *separator);
/* A NULL-terminated deep copy. */
GStrv texts_to_strv(const Texts *texts);

/* Releases the array in `slot`, if any, and puts `list` there. */
void list_replace(GPtrArray **slot, GPtrArray *list);
/* Replaces the owned string in `slot` with a copy of `text`, which may be NULL. */
void text_set(char **slot, const char *text);

/* NULL equals only NULL. */
static inline bool text_equal(const char *a, const char *b)
{
    return g_strcmp0(a, b) == 0;
}

/* The first group of the first match of a multi-line PCRE `pattern` in any bytes, or NULL. */
char *text_capture(const char *text, const char *pattern);
/* Whether a PCRE `pattern` matches anywhere in any bytes. */
bool text_matches(const char *text, const char *pattern);
/* Adds the first group of every match, each once. */
void texts_add_captures(Texts *texts, const char *text, const char *pattern);
