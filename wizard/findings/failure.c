#include "wizard/findings/failure.h"

#include "wizard/findings/excerpt.h"
#include "wizard/findings/explain.h"

void failure_explain(const char *log, const char *code, json_t *values, const System *system,
                     const GPtrArray *known, GPtrArray *findings)
{
    if (explain_log(log, system, known, findings))
        json_decref(values);
    else
        log_excerpt(log, finding_add(findings, system, code, values)->evidence);
}
