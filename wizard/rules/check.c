#include "wizard/rules/check.h"

#include "wizard/rules/saved_setup.h"

/* The order matters: among findings of one severity, the earliest is the primary one. */
static GPtrArray *run_rules(const Subject *subject, const SavedSetup *saved, bool with_defaults)
{
    GPtrArray *findings = records_new();
    check_platform(subject, findings);
    check_driver(subject, findings);
    check_part(subject, saved, PART_TOOLKIT, findings);
    check_part(subject, saved, PART_COMPILER, findings);
    if (saved)
        check_saved_files(subject, saved, findings);
    check_part(subject, saved, PART_PYTHON, findings);
    check_requirements(subject, findings);
    check_packages(subject, findings);
    if (with_defaults)
        check_defaults(subject, findings);
    check_environment(subject, findings);
    findings_settle(findings);
    return findings;
}

GPtrArray *check(const Subject *subject)
{
    return run_rules(subject, NULL, true);
}

GPtrArray *check_saved(const Subject *subject, const SavedSetup *saved)
{
    return run_rules(subject, saved, true);
}

GPtrArray *check_for_setup(const Subject *subject)
{
    return run_rules(subject, NULL, false);
}

GPtrArray *check_only(const Subject *subject, RuleSet *rules)
{
    GPtrArray *findings = records_new();
    rules(subject, findings);
    findings_settle(findings);
    return findings;
}
