#include "screens/block.h"

static void clear_block(void *data)
{
    Block *block = data;
    g_free(block->text);
    g_strfreev(block->cells);
    g_free(block->language);
    g_free(block->before);
}

Document *document_new(void)
{
    Document *document = g_new0(Document, 1);
    document->blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    g_array_set_clear_func(document->blocks, clear_block);
    return document;
}

void document_free(Document *document)
{
    if (!document)
        return;
    g_array_unref(document->blocks);
    g_free(document);
}

bool document_is_empty(const Document *document)
{
    return document->blocks->len == 0;
}

static void add(Document *document, Block block)
{
    g_array_append_val(document->blocks, block);
}

void document_heading(Document *document, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(document, (Block){.kind = BLOCK_HEADING, .text = g_strdup_vprintf(format, arguments)});
    va_end(arguments);
}

void document_text(Document *document, Mark mark, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(document,
        (Block){.kind = BLOCK_TEXT, .mark = mark, .text = g_strdup_vprintf(format, arguments)});
    va_end(arguments);
}

void document_detail(Document *document, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(document, (Block){.kind = BLOCK_DETAIL, .text = g_strdup_vprintf(format, arguments)});
    va_end(arguments);
}

void document_command(Document *document, const char *command)
{
    add(document, (Block){.kind = BLOCK_COMMAND, .text = g_strdup(command)});
}

void document_item(Document *document, int number, const char *text)
{
    add(document, (Block){.kind = BLOCK_ITEM, .text = g_strdup(text), .number = number});
}

void document_advice(Document *document, const char *text)
{
    add(document, (Block){.kind = BLOCK_ADVICE, .text = g_strdup(text)});
}

void document_row(Document *document, Mark mark, const char *const *cells)
{
    add(document, (Block){.kind = BLOCK_ROW, .mark = mark, .cells = g_strdupv((GStrv)cells)});
}

void document_columns(Document *document, const char *const *titles)
{
    add(document, (Block){.kind = BLOCK_COLUMNS, .cells = g_strdupv((GStrv)titles)});
}

void document_bar(Document *document, const char *label, double fraction, const char *figure)
{
    add(document, (Block){.kind = BLOCK_BAR,
                          .cells = g_strdupv((GStrv)CELLS(label, figure)),
                          .fraction = fraction});
}

void document_code(Document *document, const char *language, const char *before, const char *text)
{
    add(document, (Block){.kind = BLOCK_CODE,
                          .language = g_strdup(language),
                          .before = g_strdup(before),
                          .text = g_strdup(text ? text : "")});
}

void document_gap(Document *document)
{
    add(document, (Block){.kind = BLOCK_GAP});
}
