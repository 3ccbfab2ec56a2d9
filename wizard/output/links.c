#include "wizard/output/links.h"

#include "detect/sys/error.h"
#include "detect/sys/files.h"
#include "wizard/output/disk.h"

#include <string.h>
#include <unistd.h>

#define ARROW " -> "

json_t *links_parse(const char *text)
{
    json_t *links = json_object();
    g_autoptr(Texts) lines = texts_split(text, "\n");
    FOR_EACH (const char, line, lines) {
        const char *arrow = strstr(line, ARROW);
        if (arrow && *line != '#')
            json_object_setn_new(links, line, (size_t)(arrow - line),
                                 json_string(arrow + strlen(ARROW)));
    }
    return links;
}

char *links_format(const json_t *links)
{
    GString *text = g_string_new(NULL);
    const char *name;
    const json_t *target;
    json_object_foreach ((json_t *)links, name, target)
        g_string_append_printf(text, "%s" ARROW "%s\n", name, json_string_value(target));
    return g_string_free(text, false);
}

void links_add(json_t *links, const char *name, const char *target)
{
    g_autofree char *escaped_name = g_strescape(name, NULL);
    g_autofree char *escaped_target = g_strescape(target, NULL);
    json_object_set_new(links, escaped_name, json_string(escaped_target));
}

static char *path_of(const char *dir, const char *escaped_name)
{
    g_autofree char *name = g_strcompress(escaped_name);
    return path_join(dir, name);
}

static bool leads_to(const char *link, const json_t *escaped_target)
{
    g_autofree char *target = g_strcompress(json_string_value(escaped_target));
    g_autofree char *now = g_file_read_link(link, NULL);
    return text_equal(now, target);
}

bool links_exist(const char *path, const char *text)
{
    g_autofree char *dir = g_path_get_dirname(path);
    g_autoptr(json_t) links = links_parse(text);
    const char *name;
    const json_t *target;
    json_object_foreach (links, name, target) {
        g_autofree char *link = path_of(dir, name);
        if (!leads_to(link, target))
            return false;
    }
    return true;
}

/* The folders between `dir` and a link, outermost first. bin/ is left out: it may be the user's. */
static Texts *folders_of(const char *dir, const char *link)
{
    Texts *folders = texts_new();
    const char *name = link + strlen(dir) + 1;
    for (const char *end = name; !path_is_within(name, "bin") && (end = strchr(end, '/')); end++)
        g_ptr_array_add(folders, g_strndup(link, (gsize)(end - link)));
    return folders;
}

static bool is_link(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_SYMLINK);
}

static bool is_behind_link(const char *dir, const char *path)
{
    g_autoptr(Texts) folders = folders_of(dir, path);
    FOR_EACH (const char, folder, folders)
        if (is_link(folder))
            return true;
    return false;
}

bool links_is_users(const char *dir, const json_t *listed, const char *name)
{
    g_autofree char *path = path_join(dir, name);
    g_autofree char *escaped = g_strescape(name, NULL);
    if ((!path_exists(path) && !is_link(path)) || is_behind_link(dir, path))
        return false;
    if (is_link(path))
        return !json_object_get(listed, escaped);
    const char *other;
    const json_t *target;
    json_object_foreach ((json_t *)listed, other, target)
        if (path_is_within(other, escaped) && !text_equal(other, escaped))
            return !path_is_dir(path);
    return true;
}

/* With no earlier list, an existing link from one wanted folder to another shows that the list was
 * lost. The links in the way are then our own. */
static bool list_was_lost(const char *dir, const json_t *old, const json_t *new)
{
    const char *name;
    const json_t *target;
    json_object_foreach ((json_t *)new, name, target) {
        if (json_object_size(old) > 0 || !g_str_has_prefix(json_string_value(target), "../../"))
            continue;
        g_autofree char *link = path_of(dir, name);
        if (leads_to(link, target) && !is_behind_link(dir, link))
            return true;
    }
    return false;
}

/* The user's file or link that is in the place of `link` or of one of its folders, or NULL. */
static char *obstacle_of(const char *dir, const json_t *old, bool lost, const char *link)
{
    g_autoptr(Texts) places = folders_of(dir, link);
    texts_add(places, link);
    FOR_EACH (const char, place, places)
        if ((is_link(place) ? !lost : !path_is_dir(place)) &&
            links_is_users(dir, old, place + strlen(dir) + 1))
            return g_strdup(place);
    return NULL;
}

bool links_check_free(const char *path, const char *before, const char *after, GError **error)
{
    g_autofree char *dir = g_path_get_dirname(path);
    g_autoptr(json_t) old = links_parse(before);
    g_autoptr(json_t) new = links_parse(after);
    bool lost = list_was_lost(dir, old, new);
    const char *name;
    const json_t *target;
    json_object_foreach (new, name, target) {
        g_autofree char *link = path_of(dir, name);
        if (leads_to(link, target) && !is_behind_link(dir, link))
            continue;
        g_autofree char *obstacle = obstacle_of(dir, old, lost, link);
        if (obstacle)
            return fail(error, ERROR_FAILED,
                        "%s already exists, and cudawiz did not make it. Rename it, then try "
                        "again.",
                        obstacle);
    }
    return true;
}

static bool make_link(const char *dir, const char *link, const json_t *escaped_target,
                      GError **error)
{
    /* If a folder is still a link, the new link would be made inside the toolkit. */
    g_autoptr(Texts) folders = folders_of(dir, link);
    FOR_EACH (const char, folder, folders)
        if (is_link(folder) && unlink(folder) != 0)
            return fail_errno(error, "remove", folder);
    g_autofree char *target = g_strcompress(json_string_value(escaped_target));
    /* A folder that is still here holds the user's files. */
    return (path_exists(link) && !is_link(link)) || disk_link(link, target, error);
}

bool links_update(const char *path, const char *before, const char *after, GError **error)
{
    g_autofree char *dir = g_path_get_dirname(path);
    g_autoptr(json_t) old = links_parse(before);
    g_autoptr(json_t) new = links_parse(after);
    bool lost = list_was_lost(dir, old, new);
    const char *name;
    const json_t *target;
    json_object_foreach (old, name, target) {
        g_autofree char *link = path_of(dir, name);
        if (json_object_get(new, name) || is_behind_link(dir, link))
            continue;
        if (leads_to(link, target) && unlink(link) != 0)
            return fail_errno(error, "remove", link);
        g_autoptr(Texts) folders = folders_of(dir, link);
        disk_prune_dirs(folders);
    }
    json_object_foreach (new, name, target) {
        g_autofree char *link = path_of(dir, name);
        if (leads_to(link, target))
            continue;
        g_autofree char *obstacle = obstacle_of(dir, old, lost, link);
        if (!obstacle && !make_link(dir, link, target, error))
            return false;
    }
    return true;
}
