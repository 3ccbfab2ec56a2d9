#include "wizard/output/journal.h"

#include "detect/sys/error.h"
#include "detect/sys/interrupt.h"
#include "detect/sys/version.h"
#include "wizard/output/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

RECORD_DEFINE(JournalEntry, journal_entry, FIELD(JournalEntry, format), FIELD(JournalEntry, number),
              FIELD(JournalEntry, label), FIELD(JournalEntry, setup), FIELD(JournalEntry, time),
              FIELD_RECORDS(JournalEntry, changes, change), FIELD(JournalEntry, dirs));

#define FOLDER "undo"
#define LOCK "lock"
#define PENDING "pending.json"
#define FINISHED "[0-9]*.json"

enum { FORMAT = 1, MAX_ENTRY_BYTES = 128 << 20, LOCK_TRIES = 500, LOCK_PAUSE_US = 10000 };

/* A run removes the lock file when it ends, so check that the locked file still has that name. */
static bool try_lock(int fd, const char *path)
{
    /* Some cluster file systems have no locks. Each file is still compared before it is written. */
    if (flock(fd, LOCK_EX | LOCK_NB) != 0 && (errno == EWOULDBLOCK || errno == EINTR))
        return false;
    struct stat held, named;
    return fstat(fd, &held) == 0 && stat(path, &named) == 0 && held.st_ino == named.st_ino;
}

static bool acquire(Journal *journal, GError **error)
{
    g_autofree char *path = path_join(journal->dir, LOCK);
    for (int tries = 0; tries < LOCK_TRIES; tries++) {
        if (interrupted())
            return fail(error, ERROR_CANCELLED, "Nothing was changed.");
        disk_missing_dirs(path, journal->dirs);
        if (!disk_make_dirs(journal->dirs, 0700, error))
            return false;
        int fd = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600);
        if (fd < 0 && errno != ENOENT)
            return fail_errno(error, "write", path);
        if (fd >= 0 && try_lock(fd, path)) {
            journal->lock = fd;
            return true;
        }
        if (fd >= 0)
            close(fd);
        g_usleep(LOCK_PAUSE_US);
    }
    return fail(error, ERROR_FAILED,
                "Another cudawiz is changing your files. Try again when it has finished.");
}

Journal *journal_open(const Places *places, GError **error)
{
    g_autoptr(Journal) journal = g_new0(Journal, 1);
    journal->dir = path_join(places->state, FOLDER);
    journal->lock = -1;
    journal->dirs = texts_new();
    if (!acquire(journal, error))
        return NULL;
    g_autofree char *pending = path_join(journal->dir, PENDING);
    disk_discard(pending);
    return g_steal_pointer(&journal);
}

void journal_close(Journal *journal)
{
    if (journal->lock >= 0) {
        g_autofree char *path = path_join(journal->dir, LOCK);
        unlink(path);
        close(journal->lock);
    }
    disk_prune_dirs(journal->dirs);
    g_ptr_array_unref(journal->dirs);
    g_free(journal->dir);
    g_free(journal);
}

bool journal_in_use(const Places *places)
{
    g_autofree char *lock = path_join(places->state, FOLDER, LOCK);
    g_autofree char *pending = path_join(places->state, FOLDER, PENDING);
    return path_exists(lock) || path_exists(pending);
}

char *journal_path(const Journal *journal, const JournalEntry *entry)
{
    return g_strdup_printf("%s/%06d.json", journal->dir, entry->number);
}

static int number_of(const char *path)
{
    return version_part(strrchr(path, '/') + 1, 0);
}

static bool is_whole(const JournalEntry *entry)
{
    FOR_EACH (const Change, change, entry->changes)
        if (!change->path || !g_path_is_absolute(change->path))
            return false;
    return entry->format == FORMAT && entry->label && entry->time;
}

static JournalEntry *entry_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = file_read_saved(path, MAX_ENTRY_BYTES, error);
    if (!bytes)
        return NULL;
    g_autoptr(json_t) json =
        json_loadb(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), 0, NULL);
    g_autoptr(JournalEntry) entry = record_from_json(&journal_entry_type, json, NULL);
    if (json_integer_value(json_object_get(json, "format")) > FORMAT)
        fail(error, ERROR_INPUT, "%s was written by a newer cudawiz. Use that version.", path);
    else if (!entry || !is_whole(entry))
        fail(error, ERROR_FAILED,
             "%s is damaged, so that change cannot be undone. Delete the file to continue.", path);
    else
        return g_steal_pointer(&entry);
    return NULL;
}

GPtrArray *journal_read(const Places *places, bool all, bool only_this_setup, GError **error)
{
    g_autoptr(Texts) paths = dir_glob(places->state, FOLDER "/" FINISHED);
    g_autoptr(GPtrArray) entries = records_new();
    for (guint i = paths->len; i-- > 0 && (all || entries->len == 0);) {
        g_autoptr(JournalEntry) entry = entry_load(paths->pdata[i], error);
        if (!entry)
            return NULL;
        entry->number = number_of(paths->pdata[i]);
        if (!only_this_setup || text_equal(entry->setup, places->name))
            g_ptr_array_add(entries, g_steal_pointer(&entry));
    }
    return g_steal_pointer(&entries);
}

JournalEntry *journal_pending(const Places *places, GError **error)
{
    g_autofree char *path = path_join(places->state, FOLDER, PENDING);
    return path_exists(path) ? entry_load(path, error) : NULL;
}

bool journal_begin(const Journal *journal, JournalEntry *entry, GError **error)
{
    g_autoptr(Texts) paths = dir_glob(journal->dir, FINISHED);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    entry->format = FORMAT;
    entry->number = paths->len ? number_of(paths->pdata[paths->len - 1]) + 1 : 1;
    entry->time = g_date_time_format(now, "%Y-%m-%d %H:%M");
    g_autoptr(json_t) json = record_to_json(entry);
    g_autofree char *text = json_dumps(json, JSON_INDENT(1));
    g_autofree char *path = path_join(journal->dir, PENDING);
    /* It holds copies of start-up files, which may contain secrets. */
    if (disk_prepare(path, text, 0600, false, error) && disk_install(path, error))
        return true;
    disk_discard(path);
    return false;
}

bool journal_end(const Journal *journal, const JournalEntry *finished, GError **error)
{
    g_autofree char *pending = path_join(journal->dir, PENDING);
    g_autofree char *path = finished ? journal_path(journal, finished) : NULL;
    if (!path)
        return disk_remove(pending, error);
    return rename(pending, path) == 0 || fail_errno(error, "write", path);
}
