/* The last good state: the last set-up that passed on this machine, and the versions that it used.
 * Machines that share a home folder each have their own. */
#pragma once

#include "wizard/model/places.h"
#include "wizard/rules/check.h"
#include "wizard/verify/sample.h"

/* Each is a version or a short name; NULL for what is absent. */
typedef struct {
    char *os;
    char *kernel;
    char *driver;
    char *gpu;
    char *glibc;
    char *compiler;
    char *toolkit;
    char *python;
    char *numpy;
    char *pycuda;
} Versions;
RECORD_DECLARE(Versions, versions)

typedef struct {
    char *gpu; /* its name and PCI address */
    double read_gbs;
} Speed;
RECORD_DECLARE(Speed, speed)

typedef struct {
    char *date;
    Choice *choice;
    Versions *versions;
    GPtrArray *packages; /* Package: all of the chosen Python's */
    GPtrArray *speeds;
    /* A workshop's ranges, or NULL. A repair stays within them, until the user chooses otherwise.
     */
    char *python_range;
    char *cuda_range;
    char *waiting; /* the problem at which a repair stopped for root or a reboot, or NULL */
} LastGood;
RECORD_DECLARE(LastGood, last_good)

/* The current versions of the system, and of the parts of `choice`. */
Versions *versions_of(const Machine *machine, const Choice *choice);
/* Whether a figure is so far below another that chance does not explain it. */
bool speed_clearly_below(double figure, double other);
/* That GPU's read bandwidth last time, in GB/s; NAN if unknown. `last_good` may be NULL. */
double last_good_speed(const LastGood *last_good, const Device *device);

/* The state after a sample that did not fail. If nothing has clearly changed since `earlier` (may
 * be NULL), its figures and date are kept, so that a second run writes the same file. */
LastGood *last_good_new(const Subject *subject, const Sample *sample, const LastGood *earlier);

/* NULL without an error if there is none. A damaged file or a newer format is an ERROR_INPUT. */
LastGood *last_good_load(const Places *places, const System *system, GError **error);
/* The files of every machine's record of the set-up of that name (NULL for the default one). */
Texts *last_good_files(const Places *places, const char *name);
bool last_good_save(const LastGood *last_good, const Places *places, const System *system,
                    GError **error);
