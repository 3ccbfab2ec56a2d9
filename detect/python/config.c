/* Reads the flags that a Python builds extensions with from its _sysconfigdata module. */
#include "detect/python/reader.h"

/* The value of `name` in the module's dictionary. A long value is split into several literals. */
static char *config_value(const char *config, const char *name)
{
    g_autofree char *single = g_strdup_printf("'%s':", name);
    g_autofree char *doubled = g_strdup_printf("\"%s\":", name);
    const char *at = config ? strstr(config, single) ?: strstr(config, doubled) : NULL;
    if (!at)
        return NULL;
    GString *value = g_string_new(NULL);
    for (at += strlen(single); *(at += strspn(at, " \r\n(")) == '\'' || *at == '"';) {
        char quote = *at++;
        for (; *at && *at != quote; at++) {
            at += at[0] == '\\' && at[1];
            g_string_append_c(value, *at);
        }
        at += *at == quote;
    }
    return g_string_free(value, value->len == 0);
}

static GStrv split_flags(const char *flags)
{
    GStrv words = NULL;
    return flags && g_shell_parse_argv(flags, NULL, &words, NULL) ? words : g_strsplit("", " ", 0);
}

/* The argument of `option`, as in -Idir or -I dir. In the second form, `*word` moves on to it. */
static const char *option_argument(char ***word, const char *option)
{
    if (!g_str_has_prefix(**word, option))
        return NULL;
    return text_equal(**word, option) && (*word)[1] ? *++*word : **word + strlen(option);
}

static void read_compile_flags(Python *python, const char *flags)
{
    g_auto(GStrv) words = split_flags(flags);
    for (char **word = words; *word; word++) {
        const char *dir = option_argument(&word, "-I");
        /* Compilers ignore -I for their own folders. */
        if (dir && g_path_is_absolute(dir) && dir_has(dir, "boost/version.hpp") &&
            !path_same_file(dir, "/usr/include") && !path_same_file(dir, "/usr/local/include"))
            texts_add_unique(python->boost_dirs, dir);
        if (text_equal(*word, "-arch") && word[1])
            texts_add_unique(python->mac_archs, *++word);
    }
}

static char *conda_linker_version(const char *prefix)
{
    g_autofree char *record = dir_first(prefix, "conda-meta/ld_impl_linux-*.json");
    return text_capture(record, "-(\\d+\\.[\\d.]+)-[^-/]*$");
}

static void read_link_flags(Python *python, const char *command)
{
    g_auto(GStrv) words = split_flags(command);
    char **word = words;
    while (*word && **word != '-')
        word++;
    for (; *word; word++) {
        const char *dir = option_argument(&word, "-B");
        if (!dir) {
            texts_add(python->link_flags, *word);
        } else if (!strstr(dir, "compiler_compat")) {
            texts_addf(python->link_flags, "-B%s", dir);
        } else if (!python->compat_ld && dir_has(dir, "ld")) {
            python->compat_ld = path_join(dir, "ld");
            python->compat_ld_version = conda_linker_version(python->prefix);
        }
    }
}

void python_read_config(Python *python, const Host *host, const char *stdlib)
{
    /* conda adds more modules for its own compilers. The ordinary module sorts first. */
    g_autofree char *module = dir_first(stdlib, "_sysconfigdata*.py");
    g_autofree char *config = file_read(module);

    g_autofree char *cflags = config_value(config, "CFLAGS");
    read_compile_flags(python, cflags);
    read_compile_flags(python, host_env(host, "CFLAGS"));
    read_compile_flags(python, host_env(host, "CXXFLAGS"));
    read_compile_flags(python, host_env(host, "CPPFLAGS"));
    g_autofree char *ldshared = config_value(config, "LDSHARED");
    read_link_flags(python, ldshared);
    python->mac_target = config_value(config, "MACOSX_DEPLOYMENT_TARGET");
}
