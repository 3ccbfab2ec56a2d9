#include "detect/sys/error.h"
#include "detect/sys/scratch.h"
#include "wizard/install/claim.h"
#include "wizard/install/pycuda_build.h"
#include "wizard/verify/library.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* One install under way. */
typedef struct {
    Installer installer;
    Machine *machine;
    Choice *choice; /* with the Python that is installed into */
    const PycudaOrigin *origin;
    const Plan *plan;
    const char *exports_dir;
    const char *dir;
    Task *task;
} Install;

/* PyCUDA's entries in site-packages, with those that pip sets aside while it replaces them. */
static Texts *entries_of(const char *site)
{
    Texts *entries = texts_new();
    for (const char *const *pattern = ARGV("[p~]ycuda", "[p~]ycuda-[0-9]*", "pycuda.egg-link",
                                           "__editable__[._]*pycuda[-_][0-9]*");
         *pattern; pattern++) {
        g_autoptr(Texts) found = dir_glob(site, *pattern);
        texts_add_all(entries, found);
    }
    return entries;
}

/* Changes whenever an entry is added, removed or replaced. */
static char *fingerprint(const Texts *entries)
{
    GString *text = g_string_new(NULL);
    struct stat status;
    FOR_EACH (const char, entry, entries)
        if (lstat(entry, &status) == 0)
            g_string_append_printf(text, "%s %ju %jd\n", entry, (uintmax_t)status.st_ino,
                                   (intmax_t)status.st_ctime);
    return g_string_free(text, FALSE);
}

/* The copy lies in site-packages itself, so this takes only renames, and works after Ctrl-C. */
static void put_back(const char *site, const char *copy, const char *fingerprint_before)
{
    g_autoptr(Texts) entries = entries_of(site);
    g_autofree char *fingerprint_now = fingerprint(entries);
    if (text_equal(fingerprint_now, fingerprint_before))
        return;
    FOR_EACH (const char, entry, entries)
        tree_remove(entry);
    g_autoptr(Texts) copies = dir_glob(copy, "*");
    FOR_EACH (const char, saved, copies) {
        g_autofree char *place = path_join(site, strrchr(saved, '/'));
        rename(saved, place);
    }
}

static bool check_import(const Install *install, GError **error)
{
    g_autoptr(LibraryCheck) check =
        pycuda_prove(install->installer.host, install->machine, install->choice,
                     install->exports_dir, PROVE_IMPORT, install->task);
    if (!library_check_failed(check))
        return true;
    if (task_cancelled(install->task))
        return fail(error, ERROR_CANCELLED, "Building PyCUDA was cancelled.");
    if (install->installer.output)
        g_string_assign(install->installer.output, check->log);
    return fail(error, ERROR_FAILED, "PyCUDA was built, but could not be imported.");
}

static bool replace(const Install *install, const Python *python, GError **error)
{
    g_autofree char *copy = path_join(python->site_packages, "previous-pycuda");
    g_autoptr(Claim) never_kept = claim_begin(copy, error);
    g_autoptr(Texts) entries = entries_of(python->site_packages);
    g_autofree char *before = fingerprint(entries);
    if (!never_kept || !copy_into(&install->installer, entries, copy, install->task, error))
        return false;
    if (pycuda_build(&install->installer, install->machine, install->choice, install->origin,
                     install->plan, install->exports_dir, install->dir, install->task, error) &&
        check_import(install, error))
        return true;
    put_back(python->site_packages, copy, before);
    return false;
}

static const Python *examine(const Install *install, GError **error)
{
    const Python *python = machine_adopt_python(install->machine, install->installer.host,
                                                install->plan->pip->python, install->task, error);
    if (python)
        text_set(&install->choice->python, python->path);
    return python;
}

static const Python *carry_out(const Install *install, GError **error)
{
    const Plan *plan = install->plan;
    const Installer *installer = &install->installer;
    if (plan->venv_base &&
        !venv_make(installer, plan->pip, plan->venv_base, plan->prefix, install->task, error))
        return NULL;
    const Python *python = pip_install(installer, plan->pip, plan->needs, install->task, error)
                               ? examine(install, error)
                               : NULL;
    return python && replace(install, python, error) ? examine(install, error) : NULL;
}

const Python *pycuda_install(const Installer *installer, Machine *machine, const Choice *choice,
                             const PycudaOrigin *origin, const Plan *plan, const char *exports_dir,
                             Task *task, GError **error)
{
    g_autoptr(Scratch) scratch = scratch_new(installer->host, error);
    g_autoptr(Claim) claim = NULL;
    if (!scratch || (plan->venv_base && !(claim = claim_begin(plan->prefix, error))))
        return NULL;
    g_autoptr(Choice) own_choice = record_copy(choice);
    Install install = {pycuda_installer(installer, origin),
                       machine,
                       own_choice,
                       origin,
                       plan,
                       exports_dir,
                       scratch->path,
                       task};
    const Python *python = carry_out(&install, error);
    if (python && claim)
        claim_keep(claim);
    else if (claim)
        g_ptr_array_remove(machine->pythons, (void *)machine_python(machine, plan->pip->python));
    return python;
}
