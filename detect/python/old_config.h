/* PyCUDA build settings that were made without cudawiz. The files are read as data, never run. */
#pragma once

#include "detect/sys/host.h"
#include "detect/sys/record.h"

typedef struct {
    char *file;
    int line;
    char *key;
    /* The strings of a list or a lone string, or one of "True", "False", "None" or a number. */
    Texts *values;
    bool computed;    /* not a plain literal, or inside a condition; `values` is then empty */
    bool is_personal; /* from a defaults file, not from a source folder that may be downloaded */
} OldSetting;
RECORD_DECLARE(OldSetting, old_setting)

/* The last assignment to each key, as PyCUDA would read them: /etc/aksetup-defaults.py, then
 * ~/.aksetup-defaults.py, then a siteconf.py in the current folder or else in ~/pycuda*. */
GPtrArray *old_settings_find(const Host *host);
/* Adds those of one file's text to `settings`, in place of earlier ones with the same key. */
void old_settings_parse(const char *file, const char *text, GPtrArray *settings);
