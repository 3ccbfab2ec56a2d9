#include "wizard/session/removal.h"

#include "detect/sys/scratch.h"
#include "wizard/install/manifest.h"
#include "wizard/output/disk.h"
#include "wizard/output/transaction.h"
#include "wizard/session/environments.h"

#include <fts.h>
#include <stdint.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK_BYTES = 512, NAMES_SHOWN = 4 };

#define RECORD_FILES "/(undo/\\d{6}\\.json|proofs/[^/]+/[^/]+\\.json|logs/install\\.log)$"

static const char *const verdicts[] = {"remove", "ask", "keep"};
RECORD_DEFINE(RemovalItem, removal_item, FIELD(RemovalItem, path), FIELD(RemovalItem, what),
              FIELD(RemovalItem, bytes), FIELD_ENUM(RemovalItem, verdict, verdicts),
              FIELD(RemovalItem, reason));
RECORD_DEFINE(Removal, removal, FIELD_RECORDS(Removal, entries, journal_entry),
              FIELD_RECORDS(Removal, changes, change), FIELD_RECORDS(Removal, items, removal_item));

/* Takes `reason`. */
static void add_item(Removal *removal, const char *path, const char *what, RemovalVerdict verdict,
                     char *reason)
{
    RemovalItem *item = record_new(&removal_item_type);
    item->path = g_strdup(path);
    item->what = g_strdup(what);
    item->verdict = verdict;
    item->reason = reason;
    g_ptr_array_add(removal->items, item);
}

/* An edited kernel still needs the Makefile that came with it. */
static bool is_edited_sample(const JournalEntry *entry)
{
    FOR_EACH (const Change, change, entry->changes) {
        g_autofree char *text = text_equal(entry->label, "sample") ? file_read(change->path) : NULL;
        if (text && !text_equal(text, change->after))
            return true;
    }
    return false;
}

static bool is_among(const GPtrArray *changes, const char *path)
{
    FOR_EACH (const Change, change, changes)
        if (text_equal(change->path, path))
            return true;
    return false;
}

/* They are left if the journal was deleted, or is in another state folder. */
static void add_unrecorded_setups(Removal *removal, const Places *places)
{
    g_autoptr(Texts) files = dir_glob(places->config, "setup.yaml");
    g_ptr_array_extend_and_steal(files, dir_glob(places->config, "setups/*/setup.yaml"));
    FOR_EACH (const char, file, files) {
        if (is_among(removal->changes, file))
            continue;
        add_item(removal, file, "file", VERDICT_KEEP,
                 g_strdup("The undo journal has no record of this set-up. Delete its files, and "
                          "the marked lines in your shell's start-up file, yourself."));
    }
}

static bool plan_undo(Removal *removal, const Places *places, GError **error)
{
    g_autoptr(GPtrArray) entries = journal_read(places, true, false, error);
    g_autoptr(Texts) kept = texts_new();
    if (!entries)
        return false;
    FOR_EACH (const JournalEntry, entry, entries) {
        if (is_edited_sample(entry)) {
            g_autofree char *dir = g_path_get_dirname(((Change *)entry->changes->pdata[0])->path);
            texts_add_unique(kept, dir);
            continue;
        }
        g_ptr_array_add(removal->entries, record_copy(entry));
        FOR_EACH (const Change, change, entry->changes)
            if (!changes_take_back(removal->changes, change, kept, error))
                return false;
    }
    FOR_EACH (const char, path, kept)
        add_item(removal, path, "file", VERDICT_KEEP, g_strdup("You have edited it."));
    add_unrecorded_setups(removal, places);
    return true;
}

static char *list_some(const Texts *names, const char *home)
{
    g_autoptr(Texts) shown = texts_new();
    for (guint i = 0; i < MIN(names->len, NAMES_SHOWN); i++)
        g_ptr_array_add(shown, path_abbreviate(names->pdata[i], home));
    if (names->len > NAMES_SHOWN)
        texts_addf(shown, "and %u more", names->len - NAMES_SHOWN);
    return texts_join(shown, ", ");
}

static char *describe_users_files(const Texts *files, const char *home)
{
    g_autoptr(Texts) packages = texts_new();
    FOR_EACH (const char, file, files) {
        texts_add_captures(packages, file, "-packages/([^/-]+)-[^/]*\\.dist-info/METADATA$");
        texts_add_captures(packages, file, "^conda-meta/(.+)-[^-]+-[^-]+\\.json$");
    }
    g_autofree char *listed = list_some(packages->len > 0 ? packages : files, home);
    return g_strdup_printf("It holds %s that may be your own: %s.",
                           packages->len > 0 ? "packages" : "files", listed);
}

/* Those of `prefixes` that are not in `going`, as a phrase. NULL if there are none. */
static char *list_staying(const Texts *prefixes, const Texts *going, const char *home)
{
    g_autoptr(Texts) staying = texts_new();
    FOR_EACH (const char, prefix, prefixes)
        if (!texts_contain(going, prefix))
            texts_add(staying, prefix);
    return staying->len > 0 ? list_some(staying, home) : NULL;
}

/* If everything is removed, a toolkit goes even though a PyCUDA was built with it. */
static RemovalVerdict judge(const Environment *environment, const Texts *going, bool only_unused,
                            const char *home, char **reason)
{
    g_autofree char *venvs = list_staying(environment->base_of, going, home);
    g_autofree char *builds = list_staying(environment->libraries_for, going, home);
    bool is_used = only_unused && (environment->is_chosen || venvs || builds);
    bool may_be_base = only_unused && dir_has(environment->prefix, "bin/python3") &&
                       !dir_has(environment->prefix, "pyvenv.cfg");
    if (environment->is_chosen)
        *reason = g_strdup("A set-up uses it.");
    else if (environment->users_files->len > 0 && !is_used)
        *reason = describe_users_files(environment->users_files, home);
    else if (venvs)
        *reason = g_strdup_printf("It has the Python of the venv %s.", venvs);
    else if (builds)
        *reason = g_strdup_printf("The PyCUDA in %s does not work without it.", builds);
    else if (may_be_base)
        *reason = g_strdup("It has a Python. A venv in one of your projects may need it.");
    if (is_used)
        return VERDICT_KEEP;
    return environment->users_files->len > 0 || venvs || may_be_base ? VERDICT_ASK : VERDICT_REMOVE;
}

static bool plan_environments(Removal *removal, const Host *host, const Places *places,
                              bool only_unused, GError **error)
{
    g_autoptr(GPtrArray) environments = environments_find(host, places);
    if (only_unused && !environments_mark_chosen(environments, host, places, error))
        return false;
    /* When one goes, those that only it needed can go too. */
    g_autoptr(Texts) going = texts_new();
    for (guint round = 0; round <= environments->len; round++)
        FOR_EACH (const Environment, environment, environments) {
            g_autofree char *reason = NULL;
            RemovalVerdict verdict = judge(environment, going, only_unused, host->home, &reason);
            if (verdict == VERDICT_REMOVE)
                texts_add_unique(going, environment->prefix);
            if (round == environments->len)
                add_item(removal, environment->prefix, "environment", verdict,
                         g_steal_pointer(&reason));
        }
    return true;
}

/* cudawiz gives conda one cache for each environment, with the name of that environment. */
static bool is_own_conda_cache(const char *path, const Places *places)
{
    g_autoptr(Texts) caches = dir_glob(path, "*", ".[!.]*");
    FOR_EACH (const char, cache, caches) {
        g_autofree char *name = g_path_get_basename(cache);
        g_autofree char *prefix = path_join(places->data, "envs", name);
        if (!manifest_exists(prefix))
            return false;
    }
    return g_str_has_suffix(path, "/conda") && caches->len > 0;
}

/* With --output, conda's home folder is the cache, and it lists the environments there. */
static bool is_own_conda_list(const char *path, const Places *places)
{
    g_autoptr(Texts) files = dir_glob(path, "*", ".[!.]*");
    g_autofree char *text = dir_read(path, "environments.txt");
    g_autoptr(Texts) prefixes = texts_split(text, "\n");
    FOR_EACH (const char, prefix, prefixes)
        if (!path_is_within(prefix, places->data) || !manifest_exists(prefix))
            return false;
    return files->len == 1 && prefixes->len > 0;
}

static bool holds_only_records(char *path)
{
    bool only_records = true;
    FTS *walk = fts_open((char *[]){path, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    for (const FTSENT *entry; walk && (entry = fts_read(walk));)
        if (entry->fts_info != FTS_D && entry->fts_info != FTS_DP)
            only_records &= text_matches(entry->fts_path, RECORD_FILES);
    if (walk)
        fts_close(walk);
    return walk && only_records;
}

/* Only the entries in `names` are removed, because the XDG variables can make one folder serve
 * several purposes. Inside --output, or where a link leads, even these may be the user's. */
static void plan_folder(Removal *removal, const Places *places, const char *dir, const char *what,
                        const char *const *names)
{
    bool is_shared = places->self_contained || g_file_test(dir, G_FILE_TEST_IS_SYMLINK);
    g_autoptr(Texts) paths = dir_glob_each(dir, names);
    FOR_EACH (char, path, paths) {
        if (!is_shared || is_own_conda_cache(path, places) || is_own_conda_list(path, places) ||
            (removal->entries->len > 0 && text_equal(what, "records") && holds_only_records(path)))
            add_item(removal, path, what, VERDICT_REMOVE, NULL);
        else
            add_item(removal, path, what, VERDICT_ASK,
                     g_strdup("You or other programs may have put files there."));
    }
}

/* Removing a link does not remove what it leads to. */
static bool holds(const char *dir, const char *path)
{
    g_autofree char *real_dir = path_resolve(dir);
    g_autofree char *real = path_resolve(path);
    return path_is_within(path, dir) ||
           (!g_file_test(dir, G_FILE_TEST_IS_SYMLINK) && path_is_within(real, real_dir));
}

/* The XDG variables and links can put any of cudawiz's folders inside another. */
static void keep_outer_folders(const GPtrArray *items, const Places *places)
{
    g_autoptr(Texts) staying = texts_of(places->config, places->state, places->data, NULL);
    FOR_EACH (const RemovalItem, item, items)
        if (item->verdict != VERDICT_REMOVE)
            texts_add(staying, item->path);
    FOR_EACH (RemovalItem, item, items)
        FOR_EACH (const char, path, staying) {
            if (item->verdict != VERDICT_REMOVE || !holds(item->path, path))
                continue;
            g_autofree char *shown = path_abbreviate(path, places->home);
            item->verdict = VERDICT_KEEP;
            g_free(item->reason);
            item->reason = g_strdup_printf("It contains %s.", shown);
        }
}

/* conda links files from its cache into environments. `seen` makes each file count once. */
static gint64 bytes_on_disk(char *path, GHashTable *seen)
{
    gint64 bytes = 0;
    FTS *walk = fts_open((char *[]){path, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    for (const FTSENT *entry; walk && (entry = fts_read(walk));) {
        const struct stat *status = entry->fts_statp;
        if (entry->fts_info == FTS_F &&
            (status->st_nlink == 1 ||
             g_hash_table_add(seen, g_strdup_printf("%ju:%ju", (uintmax_t)status->st_dev,
                                                    (uintmax_t)status->st_ino))))
            bytes += (gint64)status->st_blocks * BLOCK_BYTES;
    }
    if (walk)
        fts_close(walk);
    return bytes;
}

/* What stays is measured first, so that the other sizes add up to the space that is freed. */
static void measure(const GPtrArray *items)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int verdict = VERDICT_KEEP; verdict >= VERDICT_REMOVE; verdict--)
        FOR_EACH (RemovalItem, item, items)
            if ((int)item->verdict == verdict)
                item->bytes = bytes_on_disk(item->path, seen);
}

Removal *removal_plan(const Host *host, const Places *places, bool only_unused, GError **error)
{
    g_autoptr(Removal) removal = record_new(&removal_type);
    if (!plan_environments(removal, host, places, only_unused, error) ||
        (!only_unused && !plan_undo(removal, places, error)))
        return NULL;
    plan_folder(removal, places, places->cache, "downloads",
                STRINGS("pip", "uv", "conda", "micromamba", "mamba", ".conda", ".cache"));
    if (!only_unused)
        plan_folder(removal, places, places->state, "records",
                    STRINGS("undo", "proofs", "logs/install.log"));
    keep_outer_folders(removal->items, places);
    measure(removal->items);
    return g_steal_pointer(&removal);
}

/* A failed install leaves its line too. */
static bool forget_missing_environments(const Host *host, const Places *places, GError **error)
{
    g_autofree char *envs = path_join(places->data, "envs");
    g_autofree char *real_envs = path_resolve(envs);
    g_autofree char *path = path_join(host->home, ".conda/environments.txt");
    g_autofree char *text = file_read(path);
    g_autoptr(Texts) lines = texts_split(text, "\n");
    g_autoptr(GString) rest = g_string_new(NULL);
    bool changed = false;
    FOR_EACH (const char, line, lines) {
        bool is_ours = path_is_within(line, envs) || (real_envs && path_is_within(line, real_envs));
        if (is_ours && !path_exists(line))
            changed = true;
        else
            g_string_append_printf(rest, "%s\n", line);
    }
    if (!changed || rest->len > 0 || g_file_test(path, G_FILE_TEST_IS_SYMLINK))
        return !changed || disk_write(path, rest->str, error);
    g_autofree char *dir = g_path_get_dirname(path);
    bool removed = disk_remove(path, error);
    rmdir(dir);
    return removed;
}

/* Removes the folder if it is empty, and then each empty one above it that is below `top`. */
static void prune_upwards(const char *dir, const char *top, const Host *host)
{
    if (path_same_file(dir, host->cwd) || rmdir(dir) != 0)
        return;
    g_autofree char *parent = g_path_get_dirname(dir);
    if (path_is_within(parent, top) && !path_same_file(parent, host->home))
        prune_upwards(parent, top, host);
}

static void prune(const Removal *removal, const Host *host, const Places *places)
{
    const char *top = places->self_contained ? places->config : host->home;
    g_autoptr(Texts) dirs = texts_new();
    g_ptr_array_add(dirs, path_join(places->data, "envs"));
    FOR_EACH (const RemovalItem, item, removal->items)
        if (item->verdict == VERDICT_REMOVE)
            g_ptr_array_add(dirs, g_path_get_dirname(item->path));
    texts_add(dirs, places->state);
    texts_add(dirs, places->cache);
    texts_add(dirs, places->data);
    FOR_EACH (const char, dir, dirs)
        if (path_is_within(dir, top) || path_is_within(dir, places->data) ||
            path_is_within(dir, places->cache) || path_is_within(dir, places->state))
            prune_upwards(dir, top, host);
    FOR_EACH (const JournalEntry, entry, removal->entries)
        disk_prune_dirs(entry->dirs);
}

bool removal_run(const Removal *removal, const Host *host, const Places *places, GError **error)
{
    if (removal->entries->len > 0 &&
        !transaction_undo(places, removal->changes, removal->entries, error))
        return false;
    FOR_EACH (const RemovalItem, item, removal->items)
        if (item->verdict == VERDICT_REMOVE && !tree_remove(item->path))
            return fail(error, ERROR_FAILED,
                        "%s could not be removed completely. Check its permissions, and close the "
                        "programs that use it. Then try again.",
                        item->path);
    bool done = places->self_contained || forget_missing_environments(host, places, error);
    prune(removal, host, places);
    return done;
}
