#include "wizard/findings/failure.h"

#include "wizard/findings/explain.h"
#include "wizard/findings/log.h"

#include <string.h>

enum { QUOTED_LINES = 4, QUOTED_WIDTH = 300 };

/* "a.c:1:2: error: ", "a.cu(1): error: " and "ptxas fatal : ". */
#define COMPILER_ERROR \
    "^((?:\\S+(?::\\d+|\\(\\d+\\)): (?:\\w+ )?error(?: #\\S+)?:|\\w+ fatal ?:) .*)$"

void log_excerpt(const char *log, Texts *evidence)
{
    g_autoptr(GString) clean = log_clean(log ?: "", log ? strlen(log) : 0);
    g_autofree char *first_error = text_capture(clean->str, COMPILER_ERROR);
    g_autoptr(Texts) lines = texts_split(first_error ?: clean->str, "\n");
    for (guint i = lines->len - MIN(lines->len, QUOTED_LINES); i < lines->len; i++)
        if (!g_str_has_prefix(lines->pdata[i], "$ "))
            texts_addf(evidence, "%.*s", QUOTED_WIDTH, (const char *)lines->pdata[i]);
}

void failure_explain(const char *log, const char *code, json_t *values, const System *system,
                     const GPtrArray *known, GPtrArray *findings)
{
    if (explain_log(log, system, known, findings))
        json_decref(values);
    else
        log_excerpt(log, finding_add(findings, system, code, values)->evidence);
}
