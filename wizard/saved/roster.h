/* Many machines' reports as one table. */
#pragma once

#include "wizard/findings/finding.h"

typedef enum {
    STANDING_READY,        /* a kernel ran and was right, and no error remains */
    STANDING_COMPILE_ONLY, /* the same but for the run: there is no GPU */
    STANDING_STUCK,
    STANDING_UNREADABLE,
    STANDING_COUNT,
} Standing;

typedef struct {
    const char *key;
    const char *words;
    Mark mark;
} StandingNames;
extern const StandingNames standings[STANDING_COUNT];

/* What is unknown is NULL. */
typedef struct {
    char *name; /* the label in the report, else its file's name */
    char *status;
    char *primary; /* the cause's code. For one who is ready, that of a warning. */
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
} Attendee;
RECORD_DECLARE(Attendee, attendee)

Standing attendee_standing(const Attendee *attendee);
/* An Attendee for each path, read side by side. A report that cannot be used is an unreadable
 * one. They are in order of standing, then of causes from the commonest, then of names. */
GPtrArray *roster_load(const Texts *paths);
/* The end of the run of attendees from `start` on that have the same standing and cause. */
guint roster_group_end(const GPtrArray *roster, guint start);
guint roster_count(const GPtrArray *roster, Standing standing);

void roster_describe(const GPtrArray *roster, Document *document);
/* RFC 4180, in UTF-8. No cell is a formula or a number to a spreadsheet, or holds a control
 * character. */
char *roster_to_csv(const GPtrArray *roster);
json_t *roster_to_json(const GPtrArray *roster);
