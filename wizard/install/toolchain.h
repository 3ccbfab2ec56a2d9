/* Plans a CUDA toolkit and a compiler in the user's data folder, from assets/install.yaml. Each is
 * planned only if nothing on the machine can be used. */
#pragma once

#include "wizard/install/installer.h"
#include "wizard/model/releases.h"

void plan_toolchain(const Installer *installer, Plan *plan);

/* These four are quick, and start no program. */
/* Whether conda-forge and NVIDIA have packages for this kind of system. */
bool toolchain_is_installable(const System *system);
/* The release that would be installed: the one that --cuda names, else one that PyTorch accepts,
 * else the newest. NULL if none suits the driver and the GPUs. */
const Release *toolchain_release(const Installer *installer);
/* The version of each release that cudawiz can install on some machine. */
Texts *toolchain_releases(void);
/* Whether the chosen toolkit breaks no rule, and has all the parts that the goals need. */
bool toolkit_meets_goals(const Installer *installer);

/* One extra, as a page offers it. */
typedef struct {
    char *name; /* for the goals */
    char *description;
    bool is_there;   /* the chosen toolkit has it, or the toolkit to install includes it anyway */
    int download_mb; /* what it adds on this machine, with the other extras that it needs */
    int unpacked_mb;
} ExtraOffer;
RECORD_DECLARE(ExtraOffer, extra_offer)

/* An ExtraOffer for each extra. None if no toolkit can be installed. May start nvcc. */
GPtrArray *toolchain_extra_offers(const Installer *installer);
