#include "wizard/output/change.h"

#include "detect/sys/error.h"
#include "wizard/output/block.h"
#include "wizard/output/disk.h"
#include "wizard/output/links.h"

#include <sys/stat.h>

RECORD_DEFINE(Change, change, FIELD(Change, path), FIELD(Change, purpose), FIELD(Change, language),
              FIELD(Change, before), FIELD(Change, after), FIELD(Change, mode_before),
              FIELD(Change, mode_after), FIELD(Change, blocks), FIELD(Change, disabled),
              FIELD(Change, lists_links));

enum { TEXT_MODE = 0644 };

GPtrArray *changes_new(void)
{
    return records_new();
}

bool change_pending(const Change *change)
{
    return !text_equal(change->before, change->after) ||
           (change->after && change->mode_before != change->mode_after) ||
           (change->lists_links && !links_exist(change->path, change->after));
}

bool changes_pending(const GPtrArray *changes)
{
    FOR_EACH (const Change, change, changes)
        if (change_pending(change))
            return true;
    return false;
}

/* Two names of one file share one change. Returns its index, or the length. */
static guint index_of(const GPtrArray *changes, const char *path)
{
    g_autofree char *target = disk_target(path);
    guint index = 0;
    FOR_EACH (const Change, change, changes) {
        g_autofree char *other = disk_target(change->path);
        if (text_equal(other, target))
            break;
        index++;
    }
    return index;
}

/* A copy of the change that is proposed for `path`, or else a new one that changes nothing. */
static Change *draft_new(const GPtrArray *changes, const char *path, const char *purpose,
                         const char *language, GError **error)
{
    guint index = index_of(changes, path);
    bool known = index < changes->len;
    g_autoptr(Change) draft = known ? record_copy(changes->pdata[index]) : record_new(&change_type);
    text_set(&draft->purpose, purpose);
    text_set(&draft->language, language);
    if (known)
        return g_steal_pointer(&draft);
    if (!disk_read(path, &draft->before, &draft->mode_before, error))
        return NULL;
    draft->path = g_strdup(path);
    draft->after = g_strdup(draft->before);
    draft->mode_after = draft->before ? draft->mode_before : TEXT_MODE;
    return g_steal_pointer(&draft);
}

/* Takes `*draft` if it succeeds. */
static bool draft_propose(GPtrArray *changes, Change **draft, GError **error)
{
    if (change_pending(*draft) && !disk_check_writable((*draft)->path, error))
        return false;
    guint index = index_of(changes, (*draft)->path);
    if (index < changes->len)
        g_ptr_array_remove_index(changes, index);
    if ((*draft)->before || (*draft)->after)
        g_ptr_array_insert(changes, (gint)index, g_steal_pointer(draft));
    return true;
}

bool changes_add_file(GPtrArray *changes, const char *path, const char *purpose,
                      const char *language, const char *text, int mode, GError **error)
{
    g_autoptr(Change) draft = draft_new(changes, path, purpose, language, error);
    if (!draft)
        return false;
    text_set(&draft->after, text);
    draft->mode_after = draft->before ? draft->mode_before | (mode & S_IXUSR) : mode;
    return draft_propose(changes, &draft, error);
}

bool changes_add_links(GPtrArray *changes, const char *path, const char *purpose, const char *text,
                       GError **error)
{
    if (!changes_add_file(changes, path, purpose, NULL, text, TEXT_MODE, error))
        return false;
    Change *change = changes->pdata[index_of(changes, path)];
    change->lists_links = true;
    return links_check_free(path, change->before, text, error);
}

static bool set_block(Change *draft, const char *name, const char *body, GError **error)
{
    g_autofree char *text = block_set(draft->after, name, body);
    if (!text)
        return fail(error, ERROR_FAILED,
                    "In %s, the lines \"# >>> %s >>>\" and \"# <<< %s <<<\" do not pair up. Remove "
                    "the rest of that block, then try again.",
                    draft->path, name, name);
    if (draft->after || body)
        text_set(&draft->after, text);
    texts_add_unique(draft->blocks, name);
    return true;
}

bool changes_add_block(GPtrArray *changes, const char *path, const char *purpose,
                       const char *language, const char *name, const char *body, GError **error)
{
    g_autoptr(Change) draft = draft_new(changes, path, purpose, language, error);
    if (!draft || !set_block(draft, name, body, error))
        return false;
    return (!body && !change_pending(draft)) || draft_propose(changes, &draft, error);
}

bool changes_comment_out(GPtrArray *changes, const char *path, int line, const char *expected,
                         GError **error)
{
    g_autoptr(Change) draft = draft_new(changes, path, "old settings commented out", "sh", error);
    if (!draft)
        return false;
    char *was = NULL;
    g_autofree char *text = line_disable(draft->after, line, expected, &was);
    if (!text)
        return fail(error, ERROR_FAILED,
                    "Line %d of %s is no longer \"%s\", so nothing was changed. Run cudawiz "
                    "again.",
                    line, path, expected);
    text_set(&draft->after, text);
    g_ptr_array_add(draft->disabled, was);
    return draft_propose(changes, &draft, error);
}

static bool take_back_lines(Change *draft, const Change *made, Texts *kept, GError **error)
{
    FOR_EACH (const char, name, made->blocks) {
        g_autofree char *earlier = block_get(made->before, name);
        g_autofree char *written = block_get(made->after, name);
        g_autofree char *now = block_get(draft->after, name);
        if (text_equal(earlier, written) || text_equal(earlier, now))
            continue;
        if (now && !text_equal(now, written))
            texts_add_unique(kept, made->path);
        else if (!set_block(draft, name, earlier, error))
            return false;
    }
    FOR_EACH (const char, line, made->disabled) {
        g_autofree char *text = line_enable(draft->after, line);
        text_set(&draft->after, text);
    }
    if (!made->before && !*draft->after)
        text_set(&draft->after, NULL);
    return true;
}

bool changes_take_back(GPtrArray *changes, const Change *made, Texts *kept, GError **error)
{
    g_autoptr(Change) draft = draft_new(changes, made->path, made->purpose, made->language, error);
    if (!draft)
        return false;
    draft->lists_links = made->lists_links;
    bool shared = made->blocks->len > 0 || made->disabled->len > 0;
    if (text_equal(draft->after, made->after) || (!draft->after && !shared)) {
        /* Permissions that the user has set since stay. */
        if (!draft->after || draft->mode_after == made->mode_after)
            draft->mode_after = made->mode_before;
        text_set(&draft->after, made->before);
    } else if (shared && draft->after) {
        if (!take_back_lines(draft, made, kept, error))
            return false;
    } else if (!shared && !text_equal(draft->after, made->before)) {
        texts_add_unique(kept, made->path);
    }
    return draft_propose(changes, &draft, error);
}
