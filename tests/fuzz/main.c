/* libFuzzer's entry points. FUZZ_TARGET names the target; without it, all are listed. */
#include "detect/sys/scratch.h"
#include "screens/layout.h"
#include "tests/fuzz/fuzz.h"

#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DIVIDER "\n%%\n"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);
size_t LLVMFuzzerCustomMutator(guint8 *data, size_t size, size_t room, unsigned seed);

static const FuzzTarget *target;
static Scratch *scratch;
static Host *host;
static Texts *files;

/* Replaces the C library's function, so that no input is ever run as a script. */
pid_t fork(void)
{
    errno = EPERM;
    return -1;
}

static const FuzzTarget *find_target(const char *name)
{
    const FuzzTarget *const tables[] = {detect_targets, record_targets, text_targets};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        for (const FuzzTarget *each = tables[i]; each->name; each++) {
            if (!name)
                puts(each->name);
            else if (text_equal(each->name, name))
                return each;
        }
    if (name)
        fprintf(stderr, "There is no target %s.\n", name);
    exit(name ? 2 : 0);
}

static void remove_scratch(void)
{
    scratch_free(scratch);
}

static void make_host(void)
{
    g_auto(GStrv) real_env = g_get_environ();
    g_autoptr(Host) real = host_new(real_env);
    scratch = scratch_new(real, NULL);
    g_assert_nonnull(scratch);
    atexit(remove_scratch);
    g_autoptr(Texts) variables = texts_of("SHELL=/bin/bash", NULL);
    texts_addf(variables, "CUDAWIZ_SYSROOT=%s", scratch->path);
    texts_addf(variables, "HOME=%s/home", scratch->path);
    g_auto(GStrv) env = texts_to_strv(variables);
    host = host_new(env);
}

int LLVMFuzzerInitialize(int *argc G_GNUC_UNUSED, char ***argv G_GNUC_UNUSED)
{
    target = find_target(getenv("FUZZ_TARGET"));
    setlocale(LC_CTYPE, "C.UTF-8");
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    make_host();
    files = texts_new();
    for (const char *const *name = target->files; *name; name++) {
        g_ptr_array_add(files, path_join(host->root, *name));
        g_autofree char *dir = g_path_get_dirname(files->pdata[files->len - 1]);
        g_mkdir_with_parents(dir, 0700);
    }
    return 0;
}

void put_file(const char *path, const char *bytes, gsize length)
{
    unlink(path); /* GLib 2.74 would leave the end of a longer file in place */
    g_assert_true(g_file_set_contents_full(path, bytes, (gssize)length, G_FILE_SET_CONTENTS_NONE,
                                           0700, NULL));
}

static void write_files(const char *at, const char *end)
{
    for (guint i = 0; i < files->len; i++) {
        const char *divider =
            i + 1 < files->len ? memmem(at, end - at, DIVIDER, strlen(DIVIDER)) : NULL;
        put_file(files->pdata[i], at, (divider ? divider + 1 : end) - at);
        at = divider ? divider + strlen(DIVIDER) : end;
    }
}

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    g_autofree char *text = g_malloc0(size + 1);
    memcpy(text, data, size);
    write_files(text, text + size);
    target->read(&(Input){host, text, size, files->len ? files->pdata[0] : NULL});
    return 0;
}

size_t LLVMFuzzerCustomMutator(guint8 *data, size_t size, size_t room, unsigned seed)
{
    bool by_field = target->shape && seed % 8 != 0;
    g_autoptr(json_t) json = by_field ? json_loadb((char *)data, size, 0, NULL) : NULL;
    if (!json_is_object(json))
        return LLVMFuzzerMutate(data, size, room);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (int count = g_rand_int_range(random, 1, 12); count > 0; count--)
        mutate_record(json, target->shape, random);
    return MIN(json_dumpb(json, (char *)data, room, JSON_COMPACT), room);
}

void assert_inert(const Document *document, int width)
{
    for (int printed = 0; printed <= 1; printed++) {
        g_autoptr(Lines) lines = lines_new();
        layout_document(lines, (Space){width, printed}, document);
        FOR_EACH (const Line, line, lines) {
            g_assert_true(g_utf8_validate(line->text->str, (gssize)line->text->len, NULL));
            g_assert_cmpuint(line->styles->len, ==, line->text->len);
            g_assert_true(printed || line->width <= width);
            for (const char *at = line->text->str; *at; at = g_utf8_next_char(at))
                g_assert_false(g_unichar_iscntrl(g_utf8_get_char(at)));
        }
    }
}
