#include "detect/sys/elf.h"

#include "detect/sys/files.h"
#include "detect/sys/version.h"

/* The format's structures, since not every system has <elf.h>. All are little-endian here. */
typedef struct {
    char ident[16];
    guint16 type, machine;
    guint32 version;
    guint64 entry, segments_at, sections_at;
    guint32 flags;
    guint16 header_size, segment_size, segment_count, section_size, section_count, names_section;
} Header;

typedef struct {
    guint32 name, type;
    guint64 flags, address, offset, size;
    guint32 link, info;
    guint64 alignment, entry_size;
} Section;

typedef struct {
    guint64 tag, value;
} Dynamic;

typedef struct {
    guint32 name;
    guint8 info, other;
    guint16 section;
    guint64 value, size;
} Symbol;

enum { SECTION_DYNAMIC = 6, SECTION_SYMBOLS = 11 };
enum { TAG_NEEDED = 1, TAG_RPATH = 15, TAG_RUNPATH = 29 };
enum { BINDING_WEAK = 2 };

/* A part of the file. Whatever would reach outside the file is empty. */
typedef struct {
    const char *start;
    gsize size;
} Span;

static Span span_within(Span whole, guint64 offset, guint64 size)
{
    bool fits = whole.start && offset <= whole.size && size <= whole.size - offset;
    return fits ? (Span){whole.start + offset, size} : (Span){"", 0};
}

/* Makes a copy, because the file's tables may not be aligned. */
static bool span_item(Span span, gsize index, void *item, gsize size)
{
    if (index >= span.size / size)
        return false;
    memcpy(item, span.start + index * size, size);
    return true;
}

static const char *span_text(Span span, guint64 offset)
{
    bool ends = offset < span.size && span.start[span.size - 1] == '\0';
    return ends ? span.start + offset : "";
}

static Span whole_file(const Elf *elf)
{
    return (Span){g_mapped_file_get_contents(elf->file), g_mapped_file_get_length(elf->file)};
}

static Header read_header(const Elf *elf)
{
    Header header = {0};
    span_item(whole_file(elf), 0, &header, sizeof header);
    return header;
}

static bool read_section(const Elf *elf, gsize index, Section *section)
{
    Header header = read_header(elf);
    Span table =
        span_within(whole_file(elf), header.sections_at, header.section_count * sizeof *section);
    return span_item(table, index, section, sizeof *section);
}

static Span section_bytes(const Elf *elf, gsize index)
{
    Section section = {0};
    read_section(elf, index, &section);
    return span_within(whole_file(elf), section.offset, section.size);
}

/* The first section of that type, and the strings that it refers to. */
static Span find_table(const Elf *elf, guint32 type, Span *strings)
{
    Section section;
    for (gsize i = 0; read_section(elf, i, &section); i++) {
        if (section.type == type) {
            *strings = section_bytes(elf, section.link);
            return section_bytes(elf, i);
        }
    }
    return *strings = (Span){"", 0};
}

static void add_run_path(Elf *elf, const char *list, const char *path)
{
    g_autofree char *origin = g_path_get_dirname(path);
    g_autoptr(Texts) entries = texts_split(list, ":");
    FOR_EACH (const char, entry, entries) {
        if (path_is_within(entry, "$ORIGIN") || path_is_within(entry, "${ORIGIN}")) {
            g_autofree char *joined = g_strconcat(origin, entry + strcspn(entry, "/"), NULL);
            g_ptr_array_add(elf->run_path, g_canonicalize_filename(joined, NULL));
        } else if (g_path_is_absolute(entry)) {
            texts_add(elf->run_path, entry);
        }
    }
}

Elf *elf_open(const char *path)
{
    GMappedFile *file = path && g_file_test(path, G_FILE_TEST_IS_REGULAR)
                            ? g_mapped_file_new(path, FALSE, NULL)
                            : NULL;
    if (!file)
        return NULL;
    Elf *elf = g_new(Elf, 1);
    *elf = (Elf){texts_new(), texts_new(), false, file};
    Header header = read_header(elf);
    Section first;
    if (memcmp(header.ident, "\177ELF\2\1", 6) != 0 || !read_section(elf, 0, &first)) {
        elf_free(elf);
        return NULL;
    }

    Span strings;
    Span table = find_table(elf, SECTION_DYNAMIC, &strings);
    const char *rpath = NULL;
    const char *runpath = NULL;
    Dynamic entry;
    for (gsize i = 0; span_item(table, i, &entry, sizeof entry) && entry.tag; i++) {
        if (entry.tag == TAG_NEEDED)
            texts_add(elf->needed, span_text(strings, entry.value));
        else if (entry.tag == TAG_RPATH)
            rpath = span_text(strings, entry.value);
        else if (entry.tag == TAG_RUNPATH)
            runpath = span_text(strings, entry.value);
    }
    elf->is_rpath = rpath && !runpath;
    add_run_path(elf, runpath ?: rpath, path);
    return elf;
}

void elf_free(Elf *elf)
{
    g_ptr_array_unref(elf->needed);
    g_ptr_array_unref(elf->run_path);
    g_mapped_file_unref(elf->file);
    g_free(elf);
}

Texts *elf_symbols(const Elf *elf, const char *prefix, bool defined)
{
    Texts *names = texts_new();
    Span strings;
    Span table = find_table(elf, SECTION_SYMBOLS, &strings);
    Symbol symbol;
    for (gsize i = 0; span_item(table, i, &symbol, sizeof symbol); i++) {
        bool wanted =
            defined ? symbol.section != 0 : symbol.section == 0 && symbol.info >> 4 != BINDING_WEAK;
        if (wanted && g_str_has_prefix(span_text(strings, symbol.name), prefix))
            texts_add(names, span_text(strings, symbol.name));
    }
    return names;
}

int elf_newest_version(const Elf *elf, const char *prefix)
{
    Span strings;
    find_table(elf, SECTION_DYNAMIC, &strings);
    gsize length = strlen(prefix);
    int newest = 0;
    for (const char *at = strings.start;
         (at = memmem(at, strings.start + strings.size - at, prefix, length)); at += length)
        newest = MAX(newest, version_part(span_text(strings, at - strings.start + length), 0));
    return newest;
}

bool elf_holds_text(const Elf *elf, const char *text)
{
    Span names = section_bytes(elf, read_header(elf).names_section);
    Section section;
    for (gsize i = 0; read_section(elf, i, &section); i++) {
        if (text_equal(span_text(names, section.name), ".rodata")) {
            Span constants = section_bytes(elf, i);
            return memmem(constants.start, constants.size, text, strlen(text)) != NULL;
        }
    }
    return false;
}
