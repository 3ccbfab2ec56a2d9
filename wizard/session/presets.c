#include "wizard/session/presets.h"

#include "detect/sys/error.h"
#include "wizard/install/toolchain.h"
#include "wizard/model/archs.h"
#include "wizard/model/libraries.h"
#include "wizard/session/earlier.h"
#include "wizard/session/saved_setup.h"
#include "wizard/text/advice.h"
#include "wizard/text/range.h"

static bool fix_path(Session *session, Part part, const char *typed, GError **error)
{
    if (typed && !*typed)
        return fail(error, ERROR_INPUT, "%s needs a path.", parts[part].option);
    if (typed)
        *part_slot(session->wishes->fixed, part) =
            part_expand(session->invocation->host, part, typed);
    return true;
}

/* A folder of that name comes first. Toolkits differ only by the first two numbers. */
static bool fix_toolkit(Session *session, const char *typed, GError **error)
{
    g_autofree char *path = typed ? host_expand(session->invocation->host, typed) : NULL;
    if (typed && !path_exists(path))
        session->wishes->release =
            text_capture(typed, "\\A(\\d{1,3}(?:\\.\\d{1,3})?)(?:\\.\\d+)?\\z");
    return session->wishes->release || fix_path(session, PART_TOOLKIT, typed, error);
}

static bool check_release(const Session *session, GError **error)
{
    const char *release = session->wishes->release;
    if (!release || session->wishes->fixed->cuda)
        return true;
    g_autoptr(Texts) installed = texts_new();
    FOR_EACH (const Toolkit, toolkit, session->machine->toolkits) {
        if (range_allows(release, toolkit->version))
            return true;
        if (toolkit->version)
            texts_add_unique(installed, toolkit->version);
    }
    g_autoptr(Texts) installable = toolchain_releases();
    bool can_be_installed = false;
    FOR_EACH (const char, version, installable)
        can_be_installed |= range_allows(release, version);
    if (can_be_installed && session->goals->toolkit)
        return true;
    g_autofree char *here = texts_join(installed, ", ");
    g_autofree char *others = texts_join(installable, ", ");
    g_autofree char *command = g_strdup_printf("setup --cuda %s --install toolkit", release);
    return fail(error, ERROR_INPUT, "CUDA %s is not installed. This machine has %s%s. %s %s",
                release, *here ? "CUDA " : "no toolkit", here,
                can_be_installed ? "To install it, run:"
                                 : "cudawiz can install only these releases:",
                can_be_installed ? advice_command(command) : others);
}

static bool follow_profile(Session *session, GError **error)
{
    const Options *options = session->invocation->options;
    const Profile *profile = session->profile =
        profile_load(session->invocation->host, options->profile, error);
    if (!profile)
        return false;
    advice_context.profile = g_intern_string(profile->path);
    record_replace(&session->wishes->requirements, record_copy(profile->requirements));
    if (profile->requirements->python || profile->packages->len > 0)
        session->wishes->no_python = options->no_python;
    Goals *goals = session->goals;
    texts_add_all(goals->requirements, profile->packages);
    text_set(&goals->wheelhouse, profile->wheelhouse);
    text_set(&goals->channel, profile->conda_channel);
    FOR_EACH (const char, package, profile->packages)
        if (goals->packages && library_find(package))
            texts_add_unique(goals->libraries, library_find(package)->name);
    return true;
}

bool presets_read(Session *session, GError **error)
{
    const Options *options = session->invocation->options;
    Wishes *wishes = session->wishes;
    if (options->python && options->no_python)
        return fail(error, ERROR_INPUT, "Give either --python or --no-python, not both.");
    const Goals *goals = session->goals = goals_read(session->invocation, error);
    g_autoptr(PycudaOrigin) origin = NULL;
    if (!goals ||
        (goals->build_source && !(origin = pycuda_origin_read(goals->build_source, error))))
        return false;
    if (session->saved)
        record_replace(&wishes->preferred, record_copy(session->saved->choice));
    else
        session->old_settings = old_settings_find(session->invocation->host);
    bool wants_python = options->python || goals->libraries->len > 0;
    wishes->no_python =
        options->no_python || (session->saved && !wishes->preferred->python && !wants_python);
    if (options->profile && !follow_profile(session, error))
        return false;
    if (options->arch) {
        g_autoptr(Texts) archs = archs_parse(options->arch, error);
        if (!archs)
            return false;
        texts_add_all(wishes->fixed->archs, archs);
    }
    return fix_path(session, PART_PYTHON, options->python, error) &&
           fix_path(session, PART_COMPILER, options->cxx, error) &&
           fix_toolkit(session, options->cuda, error);
}

bool presets_adopt(Session *session, Task *task, GError **error)
{
    const Host *host = session->invocation->host;
    Machine *machine = session->machine;
    Choice *preferred = session->wishes->preferred;
    Choice *last_good = session->last_good ? session->last_good->choice : NULL;
    if (session->old_settings)
        earlier_prefer(session->old_settings, machine, host, preferred, task);
    for (Part part = 0; part < PART_COUNT; part++) {
        /* A missing saved path is no error. It may belong to another machine with the same home
         * folder. In that case, this machine's own last choice is preferred. */
        bool is_here = choice_find_part(preferred, part, machine, host, task, NULL);
        if (last_good && choice_find_part(last_good, part, machine, host, task, NULL) && !is_here)
            text_set(part_slot(preferred, part), *part_slot(last_good, part));
        if (!choice_find_part(session->wishes->fixed, part, machine, host, task, error))
            return false;
    }
    return check_release(session, error);
}
