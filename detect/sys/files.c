#include "detect/sys/files.h"

#include "detect/sys/error.h"
#include "detect/sys/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum { READ_LIMIT = 4 << 20 };

/* False, with errno, after an interrupt. read() alone would miss one that came just before it.
 */
static bool wait_for_input(int fd)
{
    struct pollfd watched[] = {{fd, POLLIN, 0}, {interrupt_fd(), POLLIN, 0}};
    while (poll(watched, G_N_ELEMENTS(watched), -1) < 0 && errno == EINTR)
        continue;
    errno = EINTR;
    return watched[0].revents || !interrupted();
}

/* Reads to the end, or to just past `limit`. NULL, with errno, on an error. */
static GString *read_bounded(int fd, gsize limit, bool may_block)
{
    g_autoptr(GString) text = g_string_new(NULL);
    char chunk[16384];
    while (text->len <= limit) {
        if (may_block && !wait_for_input(fd))
            return NULL;
        ssize_t count = read(fd, chunk, sizeof chunk);
        if (count == 0)
            break;
        if (count > 0)
            g_string_append_len(text, chunk, count);
        else if (errno != EINTR)
            return NULL;
    }
    return g_steal_pointer(&text);
}

static int open_regular(const char *path)
{
    int fd = path ? open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY) : -1;
    struct stat status;
    if (fd < 0 || (fstat(fd, &status) == 0 && S_ISREG(status.st_mode)))
        return fd;
    close(fd);
    return -1;
}

char *file_read(const char *path)
{
    int fd = open_regular(path);
    if (fd < 0)
        return NULL;
    GString *text = read_bounded(fd, READ_LIMIT, false);
    close(fd);
    return text ? g_string_free(text, FALSE) : NULL;
}

char *file_read_line(const char *path)
{
    char *text = file_read(path);
    if (!text)
        return NULL;
    text[strcspn(text, "\n")] = '\0';
    return g_strstrip(text);
}

bool file_starts_with(const char *path, const char *bytes)
{
    int fd = open_regular(path);
    if (fd < 0)
        return false;
    char start[8 + 1] = "";
    bool starts = read(fd, start, sizeof start - 1) > 0 && g_str_has_prefix(start, bytes);
    close(fd);
    return starts;
}

GBytes *file_read_input(const char *path, gsize limit, GError **error)
{
    bool is_stdin = strcmp(path, "-") == 0;
    const char *name = is_stdin ? "standard input" : path;
    int fd = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    g_autoptr(GString) text = fd < 0 ? NULL : read_bounded(fd, limit, true);
    int cause = errno;
    if (!is_stdin && fd >= 0)
        close(fd);
    if (!text)
        fail(error, ERROR_INPUT, "Cannot read %s: %s.", name, g_strerror(cause));
    else if (text->len > limit)
        fail(error, ERROR_INPUT, "%s is larger than the limit of %zu MiB.", name, limit >> 20);
    else
        return g_string_free_to_bytes(g_steal_pointer(&text));
    return NULL;
}

GBytes *file_read_saved(const char *path, gsize limit, GError **error)
{
    struct stat status;
    if (stat(path, &status) != 0 || S_ISREG(status.st_mode))
        return file_read_input(path, limit, error);
    fail(error, ERROR_INPUT, "%s is not an ordinary file, so cudawiz does not use it.", path);
    return NULL;
}

bool path_exists(const char *path)
{
    return path && access(path, F_OK) == 0;
}

bool path_is_dir(const char *path)
{
    return path && g_file_test(path, G_FILE_TEST_IS_DIR);
}

bool path_is_program(const char *path)
{
    return path && g_file_test(path, G_FILE_TEST_IS_REGULAR) && access(path, X_OK) == 0;
}

bool path_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return a && b && stat(a, &first) == 0 && stat(b, &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

char *path_resolve(const char *path)
{
    return path ? realpath(path, NULL) : NULL;
}

bool path_is_within(const char *path, const char *dir)
{
    if (!path || !dir || !*dir || !g_str_has_prefix(path, dir))
        return false;
    const char *rest = path + strlen(dir);
    return *rest == '\0' || *rest == '/' || rest[-1] == '/';
}

bool dir_has(const char *dir, const char *name)
{
    g_autofree char *path = path_join(dir, name);
    return path_exists(path);
}

char *dir_read(const char *dir, const char *name)
{
    g_autofree char *path = path_join(dir, name);
    return file_read(path);
}

char *dir_read_line(const char *dir, const char *name)
{
    g_autofree char *path = path_join(dir, name);
    return file_read_line(path);
}

static int compare_bytes(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

Texts *dir_glob_each(const char *dir, const char *const *patterns)
{
    Texts *paths = texts_new();
    if (!dir)
        return paths;
    g_autoptr(GString) escaped = g_string_new(NULL);
    for (; *dir; dir++) {
        if (strchr("\\*?[", *dir))
            g_string_append_c(escaped, '\\');
        g_string_append_c(escaped, *dir);
    }
    for (; *patterns; patterns++) {
        g_autofree char *whole = path_join(escaped->str, *patterns);
        glob_t found = {0};
        /* Sorted here, because glob() would follow the locale. */
        if (glob(whole, GLOB_NOSORT, NULL, &found) == 0)
            qsort(found.gl_pathv, found.gl_pathc, sizeof(char *), compare_bytes);
        for (size_t i = 0; i < found.gl_pathc; i++)
            texts_add(paths, found.gl_pathv[i]);
        globfree(&found);
    }
    return paths;
}

char *dir_first_match(const char *dir, const char *const *patterns)
{
    g_autoptr(Texts) paths = dir_glob_each(dir, patterns);
    return paths->len > 0 ? g_strdup(paths->pdata[0]) : NULL;
}

char *path_abbreviate(const char *path, const char *home)
{
    if (text_equal(home, "/") || !path_is_within(path, home))
        return g_strdup(path);
    return g_strconcat("~", path + strlen(home), NULL);
}

gint64 disk_free_mib(const char *path)
{
    g_autofree char *dir = g_strdup(path);
    struct statvfs disk;
    while (statvfs(dir, &disk) != 0) {
        g_autofree char *missing = dir;
        dir = g_path_get_dirname(missing);
        if (text_equal(dir, missing))
            return -1;
    }
    return (gint64)((guint64)disk.f_bavail * disk.f_frsize >> 20);
}
