/* Many machines' reports as one table. */
#pragma once

#include "wizard/findings/finding.h"

typedef enum {
    STANDING_READY,        /* the sample passed, and no error remains */
    STANDING_COMPILE_ONLY, /* no error remains, but there is no GPU to run the sample */
    STANDING_STUCK,
    STANDING_UNREADABLE,
    STANDING_COUNT,
} Standing;

extern const char *const standing_keys[STANDING_COUNT];

/* What is unknown is NULL. */
typedef struct {
    char *name; /* the label in the report, else its file's name */
    Standing status;
    char *primary; /* the cause's code. If the attendee is ready, it is a warning's. */
    char *message;
    Texts *fix;
    char *gpu;
    char *capability;
    char *cuda;
    char *python;
    char *system;
    char *workshop; /* the title of the profile that was followed */
    char *date;
    char *file;
    int same_cause; /* how many have this status and cause; only for sorting */
} Attendee;
RECORD_DECLARE(Attendee, attendee)

/* An Attendee for each path. A report that cannot be used is STANDING_UNREADABLE. They are sorted
 * by standing, then by cause with the most common first, then by name. */
GPtrArray *roster_load(const Texts *paths);
/* Splits `attendees` into one array for each `key`, in their order. The arrays borrow them. Those
 * whose key is NULL are left out. */
GPtrArray *roster_group(const GPtrArray *attendees, char *(*key)(const Attendee *attendee));
/* Those groups for each pair of a standing and a cause. */
GPtrArray *roster_causes(const GPtrArray *roster);
guint roster_count(const GPtrArray *roster, Standing standing);

void roster_describe(const GPtrArray *roster, Document *document);
/* RFC 4180, in UTF-8. A spreadsheet reads no cell as a formula or a number. No cell has a control
 * character. */
char *roster_to_csv(const GPtrArray *roster);
json_t *roster_to_json(const GPtrArray *roster);
