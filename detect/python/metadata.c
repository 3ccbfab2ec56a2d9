#include "detect/python/metadata.h"

#include <string.h>

#define SHA256 "sha256="

char *package_read(const Package *package, const char *name)
{
    return package->metadata ? dir_read(package->metadata, name) : NULL;
}

/* Compiled libraries are large, and nobody edits them, so they are not read. */
static bool is_edited(const char *path, const char *recorded)
{
    g_autofree char *bytes = NULL;
    gsize length;
    if (!g_str_has_prefix(recorded, SHA256) || text_matches(path, "\\.so[.\\d]*$") ||
        !g_file_get_contents(path, &bytes, &length, NULL))
        return false;
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const guchar *)bytes, (gssize)length);
    guint8 digest[32];
    g_checksum_get_digest(checksum, digest, &(gsize){sizeof digest});
    g_autofree char *encoded = g_base64_encode(digest, sizeof digest);
    g_strdelimit(g_strdelimit(encoded, "+", '-'), "/", '_');
    return !g_str_has_prefix(encoded, recorded + strlen(SHA256));
}

/* Each line is "path,hash,size". A path that has a comma is in quotation marks. */
Texts *package_files(const Package *package, Texts *edited)
{
    g_autofree char *record = package_read(package, "RECORD");
    if (!record)
        return NULL;
    g_autofree char *site = g_path_get_dirname(package->metadata);
    g_autoptr(Texts) lines = texts_split(record, "\r\n");
    Texts *files = texts_new();
    FOR_EACH (char, line, lines) {
        char *size = strrchr(line, ',');
        char *hash = size ? g_strrstr_len(line, size - line, ",") : NULL;
        if (!hash || hash == line)
            continue;
        *size = *hash = '\0';
        if (*line == '"')
            hash[-1] = '\0';
        char *path = g_canonicalize_filename(line + (*line == '"'), site);
        bool changed =
            edited && !path_is_within(path, package->metadata) && is_edited(path, hash + 1);
        g_ptr_array_add(changed ? edited : files, path);
    }
    return files;
}

Texts *package_needs(const Package *package, bool conditional)
{
    g_autofree char *text = package_read(package, "METADATA");
    g_autoptr(Texts) lines = texts_new();
    texts_add_captures(lines, text ?: "", "(?m)^Requires-Dist:(.*)$");
    Texts *needs = texts_new();
    FOR_EACH (char, line, lines) {
        char *condition = strchr(line, ';');
        if (condition && (!conditional || strstr(condition, "extra")))
            continue;
        line[strcspn(line, ";")] = '\0';
        g_autoptr(Texts) words = texts_split(line, " ()\r");
        g_ptr_array_add(needs, texts_join(words, ""));
    }
    return needs;
}

char *direct_url_address(const json_t *json)
{
    const char *url = json_string_value(json_object_get(json, "url"));
    const json_t *vcs = json_object_get(json, "vcs_info");
    const char *system = json_string_value(json_object_get(vcs, "vcs"));
    const char *commit = json_string_value(json_object_get(vcs, "commit_id"));
    const char *folder = json_string_value(json_object_get(json, "subdirectory"));
    g_autofree char *address =
        url && system && commit ? g_strdup_printf("%s+%s@%s", system, url, commit) : g_strdup(url);
    return address ? g_strjoin("#subdirectory=", address, folder, NULL) : NULL;
}
