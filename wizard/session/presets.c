#include "wizard/session/presets.h"

#include "detect/sys/error.h"
#include "wizard/model/archs.h"
#include "wizard/model/libraries.h"
#include "wizard/model/parts.h"
#include "wizard/session/earlier.h"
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

static bool adopt(Session *session, Part part, Choice *choice, Task *task, GError **error)
{
    char **slot = part_slot(choice, part);
    if (!*slot || part_is_examined(session->machine, part, *slot))
        return true;
    const char *key =
        part_adopt(session->machine, session->invocation->host, part, *slot, task, error);
    if (key)
        text_set(slot, key);
    return key;
}

bool presets_adopt(Session *session, Task *task, GError **error)
{
    if (session->old_settings)
        earlier_prefer(session->old_settings, session->machine, session->invocation->host,
                       session->wishes->preferred, task);
    for (Part part = 0; part < PART_COUNT; part++) {
        /* A saved path that is not here is only a preference lost. It may be that of another
         * machine with the same home folder, and then this machine's own last choice is next. */
        Choice *preferred = session->wishes->preferred;
        Choice *last_good = session->last_good ? session->last_good->choice : NULL;
        bool is_here = adopt(session, part, preferred, task, NULL);
        if (last_good && adopt(session, part, last_good, task, NULL) && !is_here)
            text_set(part_slot(preferred, part), *part_slot(last_good, part));
        if (!adopt(session, part, session->wishes->fixed, task, error))
            return false;
    }
    return true;
}

bool presets_check_archs(const Session *session, GError **error)
{
    const Toolkit *toolkit = machine_toolkit(session->machine, session->choice->cuda);
    return !toolkit || archs_check(session->wishes->fixed->archs, toolkit, error);
}
