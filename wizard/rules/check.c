#include "wizard/rules/check.h"

typedef void RuleSet(const Subject *subject, GPtrArray *findings);

/* Among findings of one severity, the earliest is the primary one. */
static RuleSet *const rule_sets[] = {
    check_platform,     check_driver,   check_toolkit,  check_compiler,    check_python,
    check_requirements, check_packages, check_defaults, check_environment,
};

static GPtrArray *check_except(const Subject *subject, RuleSet *left_out)
{
    GPtrArray *findings = records_new();
    for (gsize i = 0; i < G_N_ELEMENTS(rule_sets); i++)
        if (rule_sets[i] != left_out)
            rule_sets[i](subject, findings);
    findings_settle(findings);
    return findings;
}

GPtrArray *check(const Subject *subject)
{
    return check_except(subject, NULL);
}

GPtrArray *check_for_setup(const Subject *subject)
{
    return check_except(subject, check_defaults);
}
