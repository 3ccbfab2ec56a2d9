/* Fills in templates: the generated files, and the wording of findings.
 *
 *     {{name}}               the value as it is; a list's items joined by spaces
 *     {{name|sh}}            each item through a filter of wizard/text/quote.h
 *     {{#name}}...{{/name}}  once if the value is true or not empty; for a list, once per item,
 *                            which is {{.}}, or whose own keys are in scope
 *     {{^name}}...{{/name}}  if it is absent, false or empty
 *     {{>templates/x}}       another compiled-in template
 *
 * A section tag alone on its line leaves no line behind. Values are never scanned for tags.
 * Values are a JSON object, as made by record_to_json() or text_to_json(); {{a.b}} looks inside. */
#pragma once

#include "detect/sys/record.h"

/* Fails with ERROR_INPUT when a filter refuses a value. An absent value is empty. */
char *template_fill(const char *template, const json_t *values, GError **error);
/* The same for the compiled-in template of that name. */
char *template_render(const char *name, const json_t *values, GError **error);
/* Fills a shell command. A tag without a filter gets |sh, so it must not be inside quotes. */
char *template_fill_command(const char *template, const json_t *values);
/* Like template_fill(), but NULL if it reaches a {{name}} that is absent, null or an empty list. */
char *template_fill_known(const char *template, const json_t *values);

/* An object of the name and text pairs, up to a NULL name. */
json_t *values_of(const char *name, ...) G_GNUC_NULL_TERMINATED;
void values_set(json_t *values, const char *name, const char *text);
void values_set_list(json_t *values, const char *name, const Texts *texts);
void values_set_number(json_t *values, const char *name, int number);
/* `record` may be NULL. */
void values_set_record(json_t *values, const char *name, const void *record);
void values_set_flag(json_t *values, const char *name, bool flag);
