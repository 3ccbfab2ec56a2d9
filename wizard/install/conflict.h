/* What an install would do to the packages that an environment already has. */
#pragma once

#include "detect/python/python.h"
#include "screens/document.h"

typedef struct {
    char *name;
    char *before;  /* the installed version; NULL if the package is new */
    char *after;   /* a version, or a range if the version is not known yet */
    char *address; /* if another package asks for it by address, and not by name; else NULL */
    Texts *breaks; /* installed packages that refuse `after`: "thesis needs numpy<1.25" */
} PackageChange;
RECORD_DECLARE(PackageChange, package_change)

/* `installed` are the environment's Package records. */
PackageChange *package_change_new(const GPtrArray *installed, const char *name, const char *after);
/* A table of old and new versions. Adds nothing if there are no changes. */
void package_changes_describe(const GPtrArray *changes, Document *document);

/* Why an environment is not used for an install. */
typedef struct {
    char *prefix;
    GPtrArray *changes; /* PackageChange, only of installed packages */
    char *file;         /* or something that cudawiz must not replace; else NULL */
    bool accepted;      /* the user has asked to make these changes anyway */
} Conflict;
RECORD_DECLARE(Conflict, conflict)

/* The conflict of that environment, unless the user has accepted it; else NULL. */
Conflict *conflicts_find(const GPtrArray *conflicts, const char *prefix);
/* Adds a conflict, and returns true, if the changes touch an installed package in a way that the
 * user has not accepted. */
bool conflicts_add_changes(GPtrArray *conflicts, const char *prefix, const GPtrArray *changes);
void conflicts_add_file(GPtrArray *conflicts, const char *prefix, const char *file);
void conflicts_describe(const GPtrArray *conflicts, const Host *host, Document *document);
