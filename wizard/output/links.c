#include "wizard/output/links.h"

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

bool links_cover(const json_t *links, const char *name)
{
    const char *listed;
    const json_t *target;
    json_object_foreach ((json_t *)links, listed, target)
        if (path_is_within(listed, name))
            return true;
    return false;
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

static bool make_link(const char *dir, const char *link, const json_t *escaped_target,
                      GError **error)
{
    /* If a folder is still a link, the new link would be made inside the toolkit. */
    g_autoptr(Texts) folders = folders_of(dir, link);
    FOR_EACH (const char, folder, folders)
        if (g_file_test(folder, G_FILE_TEST_IS_SYMLINK) && unlink(folder) != 0)
            return fail_errno(error, "remove", folder);
    g_autofree char *target = g_strcompress(json_string_value(escaped_target));
    return disk_link(link, target, error);
}

bool links_update(const char *path, const char *before, const char *after, GError **error)
{
    g_autofree char *dir = g_path_get_dirname(path);
    g_autoptr(json_t) old = links_parse(before);
    g_autoptr(json_t) new = links_parse(after);
    const char *name;
    const json_t *target;
    json_object_foreach (old, name, target) {
        g_autofree char *link = path_of(dir, name);
        if (json_object_get(new, name))
            continue;
        if (leads_to(link, target) && unlink(link) != 0)
            return fail_errno(error, "remove", link);
        g_autoptr(Texts) folders = folders_of(dir, link);
        disk_prune_dirs(folders);
    }
    json_object_foreach (new, name, target) {
        g_autofree char *link = path_of(dir, name);
        if (!leads_to(link, target) && !make_link(dir, link, target, error))
            return false;
    }
    return true;
}
