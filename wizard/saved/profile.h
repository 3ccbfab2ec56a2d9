/* A workshop's profile. It is data from someone else: texts to show, ranges, names of packages and
 * two folders to read from. Nothing in it is a command, an option or a place to write to. */
#pragma once

#include "wizard/model/choice.h"

enum { PROFILE_FORMAT = 1, PROFILE_MAX_TEXT = 4000 };

typedef struct {
    char *path; /* as the user named it */
    char *title;
    char *welcome;
    char *closing;
    char *contact;
    char *without_gpu;
    Requirements *requirements;
    Texts *packages;  /* each has passed requirement_check() */
    char *wheelhouse; /* absolute, and existing; NULL for the package index */
    char *conda_channel;
} Profile;
RECORD_DECLARE(Profile, profile)

/* Errors are ERROR_INPUT, and start with "path:line:". Folders are relative to the profile's. */
Profile *profile_load(const Host *host, const char *typed, GError **error);
