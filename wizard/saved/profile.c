/* The profile's keys. profile_values.c reads what they hold. */
#include "wizard/saved/profile.h"

#include "detect/sys/error.h"
#include "detect/sys/suggest.h"
#include "detect/sys/version.h"
#include "detect/sys/yaml.h"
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
    enum { ONE_LINE, MANY_LINES, LIST } form;
    enum { IN_PROFILE, IN_REQUIREMENTS } owner;
    size_t offset;
    const char *section;  /* the key that it belongs under; NULL at the top */
    const char *mistaken; /* other words that people try for it */
} Key;

#define PROFILE(member) IN_PROFILE, offsetof(Profile, member)
#define REQUIRED(member) IN_REQUIREMENTS, offsetof(Requirements, member)

static const Key keys[] = {
    {"format", .mistaken = "version"},
    {"title", value_text, ONE_LINE, PROFILE(title), NULL, "name workshop"},
    {"welcome", value_text, MANY_LINES, PROFILE(welcome), NULL,
     "intro greeting description welcome_text"},
    {"closing", value_text, MANY_LINES, PROFILE(closing), NULL, "goodbye outro closing_text"},
    {"contact", value_text, ONE_LINE, PROFILE(contact), NULL, "ask help support instructor email"},
    {"without_gpu", value_text, MANY_LINES, PROFILE(without_gpu), NULL, "no_gpu fallback"},
    {REQUIREMENTS, .mistaken = "requires needs"},
    {"python", value_python, ONE_LINE, REQUIRED(python), REQUIREMENTS, "python_version"},
    {"cuda", value_cuda, ONE_LINE, REQUIRED(cuda), REQUIREMENTS, "toolkit cuda_version"},
    {"capability", value_capability, ONE_LINE, REQUIRED(capability), REQUIREMENTS,
     "compute_capability"},
    {"gpu_memory", value_size, ONE_LINE, REQUIRED(gpu_memory_mib), REQUIREMENTS, "memory vram"},
    {"free_disk", value_size, ONE_LINE, REQUIRED(free_disk_mib), REQUIREMENTS, "disk disk_space"},
    {"architectures", value_archs, LIST, REQUIRED(archs), NULL, "archs"},
    {"packages", value_packages, LIST, PROFILE(packages), NULL, "pip dependencies python_packages"},
    {"wheelhouse", value_folder, ONE_LINE, PROFILE(wheelhouse), NULL, "wheels"},
    {"conda_channel", value_folder, ONE_LINE, PROFILE(conda_channel), NULL, "channel conda"},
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

static bool refuse_key(const char *typed, const char *section, const Key *meant, GError **error)
{
    const char *place = !meant || text_equal(meant->section, section) ? ""
                        : meant->section ? " It belongs under \"" REQUIREMENTS ":\", indented."
                                         : " It belongs at the top level, not indented.";
    if (meant && text_equal(meant->name, typed))
        return fail(error, ERROR_INPUT, "\"%s\" is in the wrong place.%s", typed, place);
    if (meant)
        return fail(error, ERROR_INPUT, "\"%.60s\" is not a key. Did you mean \"%s\"?%s", typed,
                    meant->name, place);
    g_autoptr(Texts) names = texts_new();
    for (const Key *key = keys; key->name; key++)
        if (text_equal(key->section, section))
            texts_add(names, key->name);
    g_autofree char *listed = texts_join(names, ", ");
    return fail(error, ERROR_INPUT, "\"%.60s\" is not a key. The keys here are: %s.", typed,
                listed);
}

static bool read_value(ProfileSource *source, const YamlNode *node, const Key *key, void *slot)
{
    g_autoptr(Texts) items = yaml_texts(node);
    g_autofree char *text = g_strstrip(texts_join(items, key->form == ONE_LINE ? ", " : "\n"));
    if (strlen(text) > PROFILE_MAX_TEXT)
        return fail(source->error, ERROR_INPUT, "\"%s\" is longer than the limit of %d bytes.",
                    key->name, PROFILE_MAX_TEXT);
    FOR_EACH (const YamlNode, item, node->children) {
        source->line = item->line;
        if (node->kind == YAML_MAP || item->kind != YAML_SCALAR)
            return fail(source->error, ERROR_INPUT,
                        "\"%s\" takes a value or a list of values. Put quotes around a value that "
                        "has a colon or brackets.",
                        key->name);
        if (key->form == LIST && item->text && *item->text && !key->read(source, item->text, slot))
            return false;
    }
    if (!*text || (key->form == LIST && node->kind == YAML_LIST))
        return true;
    source->line = node->line;
    return key->read(source, key->form == ONE_LINE ? g_strdelimit(text, "\n", ' ') : text, slot);
}

static bool read_section(ProfileSource *source, const YamlNode *map, const char *section,
                         Profile *profile)
{
    source->line = map->line;
    if (map->kind == YAML_LIST || map->text)
        return fail(source->error, ERROR_INPUT,
                    "expected lines of the form \"key: value\", such as %s.",
                    section ? "\"python: 3.10 or newer\"" : "\"format: 1\"");
    FOR_EACH (const YamlNode, node, map->children) {
        source->line = node->line;
        const Key *key = closest_key(node->key);
        if (!key || !text_equal(key->name, node->key) || !text_equal(key->section, section))
            return refuse_key(node->key, section, key, source->error);
        if (text_equal(key->name, REQUIREMENTS) && !read_section(source, node, key->name, profile))
            return false;
        void *owner = key->owner == IN_PROFILE ? (void *)profile : profile->requirements;
        if (key->read && !read_value(source, node, key, G_STRUCT_MEMBER_P(owner, key->offset)))
            return false;
    }
    return true;
}

/* The order gives the most useful error: first a newer format, whose keys would be unknown, then an
 * unknown key, which may be a misspelled "format", and last a missing format. */
static bool read_top(ProfileSource *source, const YamlNode *top, Profile *profile)
{
    const char *format = yaml_text(top, "format");
    bool is_newer = version_part(format, 0) > PROFILE_FORMAT;
    if (!is_newer && !read_section(source, top, NULL, profile))
        return false;
    source->line = (yaml_get(top, "format") ?: top)->line;
    if (is_newer)
        return fail(source->error, ERROR_INPUT,
                    "this profile has format %d, which needs a newer cudawiz. This one reads "
                    "format %d.",
                    version_part(format, 0), PROFILE_FORMAT);
    return version_compare(format, "1") == 0 ||
           fail(source->error, ERROR_INPUT, "a profile needs the line \"format: 1\".");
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
    if (!top)
        return NULL;
    g_autoptr(Profile) profile = record_new(&profile_type);
    profile->path = g_strdup(path);
    ProfileSource source = {host, path, top->line, error};
    if (read_top(&source, top, profile))
        return g_steal_pointer(&profile);
    g_prefix_error(error, "%s:%d: ", path, source.line);
    return NULL;
}
