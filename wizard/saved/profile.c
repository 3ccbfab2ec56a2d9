/* The profile's keys. profile_values.c reads what they hold. */
#include "wizard/saved/profile.h"

#include "detect/sys/error.h"
#include "detect/sys/suggest.h"
#include "detect/sys/version.h"
#include "wizard/findings/log.h"
#include "wizard/saved/profile_values.h"

RECORD_DEFINE(Profile, profile, FIELD(Profile, path), FIELD(Profile, title),
              FIELD(Profile, welcome), FIELD(Profile, closing), FIELD(Profile, contact),
              FIELD(Profile, without_gpu), FIELD_RECORD(Profile, requirements, requirements),
              FIELD(Profile, packages), FIELD(Profile, wheelhouse), FIELD(Profile, conda_channel));

#define REQUIREMENTS "requirements"

typedef struct {
    const char *name;
    ValueReader *read; /* NULL for the two that this file reads */
    enum { IN_PROFILE, IN_REQUIREMENTS } owner;
    size_t offset;
    const char *section;  /* the key that it belongs under; NULL at the top */
    const char *mistaken; /* other words that people try for it */
} Key;

#define PROFILE(member) IN_PROFILE, offsetof(Profile, member)
#define REQUIRED(member) IN_REQUIREMENTS, offsetof(Requirements, member)

static const Key keys[] = {
    {"format", .mistaken = "version"},
    {"title", value_line, PROFILE(title), NULL, "name workshop"},
    {"welcome", value_text, PROFILE(welcome), NULL, "intro greeting description welcome_text"},
    {"closing", value_text, PROFILE(closing), NULL, "goodbye outro closing_text"},
    {"contact", value_line, PROFILE(contact), NULL, "ask help support instructor email"},
    {"without_gpu", value_text, PROFILE(without_gpu), NULL, "no_gpu fallback"},
    {REQUIREMENTS, .mistaken = "requires needs"},
    {"python", value_python, REQUIRED(python), REQUIREMENTS, "python_version"},
    {"cuda", value_cuda, REQUIRED(cuda), REQUIREMENTS, "toolkit cuda_version"},
    {"capability", value_capability, REQUIRED(capability), REQUIREMENTS, "compute_capability"},
    {"gpu_memory", value_size, REQUIRED(gpu_memory_mib), REQUIREMENTS, "memory vram"},
    {"free_disk", value_size, REQUIRED(free_disk_mib), REQUIREMENTS, "disk disk_space"},
    {"architectures", value_archs, REQUIRED(archs), NULL, "archs"},
    {"packages", value_packages, PROFILE(packages), NULL, "pip dependencies python_packages"},
    {"wheelhouse", value_folder, PROFILE(wheelhouse), NULL, "wheels"},
    {"conda_channel", value_folder, PROFILE(conda_channel), NULL, "channel conda"},
    {0},
};

static const Key *closest_key(const char *typed)
{
    g_autoptr(Texts) words = texts_new();
    g_autoptr(GPtrArray) meanings = g_ptr_array_new();
    for (const Key *key = keys; key->name; key++) {
        g_autoptr(Texts) mistaken = texts_split(key->mistaken, " ");
        texts_add(words, key->name);
        texts_add_all(words, mistaken);
        while (meanings->len < words->len)
            g_ptr_array_add(meanings, (void *)key);
    }
    g_ptr_array_add(words, NULL);
    const char *word = suggest(typed, (const char *const *)words->pdata);
    guint index;
    return word && g_ptr_array_find(words, word, &index) ? meanings->pdata[index] : NULL;
}

static bool refuse_key(const ProfileSource *source, const YamlNode *node, const char *section,
                       const Key *meant)
{
    const char *place = !meant || text_equal(meant->section, section) ? ""
                        : meant->section ? " It belongs under \"" REQUIREMENTS ":\", indented."
                                         : " It belongs at the top level, not indented.";
    if (meant && text_equal(meant->name, node->key))
        return value_refuse(source, node, "\"%s\" is in the wrong place.%s", node->key, place);
    if (meant)
        return value_refuse(source, node, "\"%.60s\" is not a key. Did you mean \"%s\"?%s",
                            node->key, meant->name, place);
    g_autoptr(Texts) names = texts_new();
    for (const Key *key = keys; key->name; key++)
        if (text_equal(key->section, section))
            texts_add(names, key->name);
    g_autofree char *listed = texts_join(names, ", ");
    return value_refuse(source, node, "\"%.60s\" is not a key. The keys here are: %s.", node->key,
                        listed);
}

static bool read_section(const ProfileSource *source, const YamlNode *map, const char *section,
                         Profile *profile)
{
    if (map->kind == YAML_LIST || map->text)
        return value_refuse(source, map, "expected lines of the form \"key: value\", such as %s.",
                            section ? "\"python: 3.10 or newer\"" : "\"format: 1\"");
    FOR_EACH (const YamlNode, node, map->children) {
        const Key *key = closest_key(node->key);
        if (!key || !text_equal(key->name, node->key) || !text_equal(key->section, section))
            return refuse_key(source, node, section, key);
        if (text_equal(key->name, REQUIREMENTS) && !read_section(source, node, key->name, profile))
            return false;
        void *owner = key->owner == IN_PROFILE ? (void *)profile : profile->requirements;
        bool is_blank = node->kind == YAML_SCALAR && !node->text;
        if (key->read && !is_blank &&
            !key->read(source, node, G_STRUCT_MEMBER_P(owner, key->offset)))
            return false;
    }
    return true;
}

/* The order gives the most useful error: first a newer format, whose keys would be unknown, then an
 * unknown key, which may be a misspelled "format", and last a missing format. */
static bool read_top(const ProfileSource *source, const YamlNode *top, Profile *profile)
{
    const YamlNode *format = yaml_get(top, "format");
    const char *number = yaml_text(top, "format");
    if (version_part(number, 0) > PROFILE_FORMAT)
        return value_refuse(source, format,
                            "this profile has format %d, which needs a newer cudawiz. This one "
                            "reads format %d.",
                            version_part(number, 0), PROFILE_FORMAT);
    return read_section(source, top, NULL, profile) &&
           (version_compare(number, "1") == 0 ||
            value_refuse(source, format ?: top, "a profile needs the line \"format: 1\"."));
}

/* Corrects what people often type or paste and YAML would refuse. Line numbers stay the same. */
static char *correct_text(const char *raw, gsize length)
{
    static const char *const rewrites[][2] = {
        /* The no-break spaces and code fences of a web page. */
        {"\xc2\xa0", " "},
        {"^```", "#"},
        /* To YAML, the > of "python: >=3.10" starts a block of text. */
        {"^( *+(?:-|python:|cuda:|capability:|gpu_memory:|free_disk:) ++)"
         "((?:>=?|!=) *+(?:sm_)?[0-9][^#\"\\\\\r\n]*+)",
         "\\1\"\\2\" "},
    };
    char *text = g_strndup(raw, length);
    for (size_t i = 0; text && i < G_N_ELEMENTS(rewrites); i++) {
        g_autoptr(GRegex) regex =
            g_regex_new(rewrites[i][0], G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
        g_autofree char *before = text;
        text = g_regex_replace(regex, before, -1, 0, rewrites[i][1], 0, NULL);
    }
    return text;
}

Profile *profile_load(const Host *host, const char *typed, GError **error)
{
    g_autofree char *path = *typed == '~' ? host_expand(host, typed) : g_strdup(typed);
    g_autoptr(GBytes) bytes = file_read_input(path, YAML_MAX_BYTES, error);
    if (!bytes)
        return NULL;
    g_autoptr(GBytes) utf8 = text_decode(bytes);
    gsize length;
    const char *raw = g_bytes_get_data(utf8, &length) ?: "";
    g_autofree char *text = memchr(raw, '\0', length) ? NULL : correct_text(raw, length);
    if (!text) {
        fail(error, ERROR_INPUT, "%s:1: this is not a text file. Save it as UTF-8 text.", path);
        return NULL;
    }
    g_autoptr(YamlNode) top = yaml_parse(path, text, strlen(text), error);
    g_autoptr(Profile) profile = record_new(&profile_type);
    profile->path = g_strdup(path);
    return top && read_top(&(ProfileSource){host, path, error}, top, profile)
               ? g_steal_pointer(&profile)
               : NULL;
}
