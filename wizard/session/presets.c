#include "wizard/session/presets.h"

#include "detect/sys/error.h"
#include "wizard/model/archs.h"
#include "wizard/model/libraries.h"
#include "wizard/session/earlier.h"
#include "wizard/session/saved_setup.h"
#include "wizard/text/advice.h"

static bool fix_path(Session *session, Part part, const char *typed, GError **error)
{
    if (typed && !*typed)
        return fail(error, ERROR_INPUT, "%s needs a path.", parts[part].option);
    if (typed)
        *part_slot(session->wishes->fixed, part) =
            part_expand(session->invocation->host, part, typed);
    return true;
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
           fix_path(session, PART_TOOLKIT, options->cuda, error);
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
    return true;
}
