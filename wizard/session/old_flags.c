#include "wizard/session/old_flags.h"

static const char takes_value[] = "^-(arch|isysroot|isystem|idirafter|include|Xlinker|[ILDU])$";
/* Options that cannot make a build run a program. */
static const char harmless[] =
    "^-(O\\w*|g\\w*|[DU] ?\\w+(=.*)?|W[\\w=-]+|m[\\w=.-]+|f(no-|openmp).*|"
    "std=\\S+|([IL]|isystem|Wl,-rpath[,=]) ?/[^,]*|l\\w+|pthread)$";

static const struct {
    const char *pattern;
    const char *objection;
} outdated[] = {
    {"^(-arch |-isysroot|-mmacosx|-m32$|-stdlib=|/[A-Z]\\w*$)", "it belongs to another platform"},
    {"^-std=(c|gnu)\\+\\+(98|03|0x|11)$", "PyCUDA picks its own C++ standard"},
    {"(?i)/(cuda|nvidia)[\\d.-]*(/|$)", "the chosen toolkit's folders are used"},
    {"(?i)boost", "PyCUDA now includes its own Boost"},
};

const char *old_flag_objection(const OldSetting *setting, const Texts *words)
{
    g_autofree char *flag = texts_join(words, " ");
    for (size_t i = 0; i < G_N_ELEMENTS(outdated); i++)
        if (text_matches(flag, outdated[i].pattern))
            return outdated[i].objection;
    g_autofree char *path = text_capture(flag, "^[^/]*?(?:^-[A-Za-z]+|[ ,=])(/[^,:]*)");
    if (path && !g_str_has_prefix(flag, "-D") && !path_exists(path))
        return "that path is gone";
    if (g_strrstr(flag, "${"))
        return "it depends on another setting";
    return setting->is_personal || text_matches(flag, harmless)
               ? NULL
               : "it could run a program; add it to setup.yaml if you want it";
}

/* How many words the option at `start` has. "-Xlinker -rpath -Xlinker DIR" is one option. */
static guint option_length(const Texts *words, guint start)
{
    guint left = words->len - start;
    if (left >= 4 && text_equal(words->pdata[start], "-Xlinker") &&
        text_equal(words->pdata[start + 1], "-rpath"))
        return 4;
    return left >= 2 && text_matches(words->pdata[start], takes_value) ? 2 : 1;
}

GPtrArray *old_flags_split(const OldSetting *setting)
{
    GPtrArray *flags = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (guint at = 0; at < setting->values->len;) {
        Texts *words = texts_new();
        for (guint left = option_length(setting->values, at); left > 0; left--)
            texts_add(words, setting->values->pdata[at++]);
        g_ptr_array_add(flags, words);
    }
    return flags;
}
