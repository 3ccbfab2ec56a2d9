#include "screens/page.h"

static void free_option(void *data)
{
    Option *option = data;
    g_free(option->id);
    g_strfreev(option->cells);
    g_free(option->detail);
    g_free(option);
}

Page *page_new(PageKind kind, const char *title, const char *intro)
{
    Page *page = g_new0(Page, 1);
    page->kind = kind;
    page->title = g_strdup(title);
    page->intro = g_strdup(intro);
    page->body = document_new();
    page->options = g_ptr_array_new_with_free_func(free_option);
    page->shortcuts = g_array_new(FALSE, FALSE, sizeof(Shortcut));
    page->fraction = -1;
    return page;
}

void page_free(Page *page)
{
    g_free(page->title);
    g_free(page->intro);
    document_free(page->body);
    g_ptr_array_unref(page->options);
    g_free(page->cursor);
    g_array_unref(page->shortcuts);
    g_free(page->text);
    g_free(page->objection);
    g_free(page->status);
    g_free(page);
}

Option *page_add_option(Page *page, const char *id, Mark mark, const char *const *cells)
{
    Option *option = g_new0(Option, 1);
    option->id = g_strdup(id);
    option->mark = mark;
    option->cells = g_strdupv((GStrv)cells);
    g_ptr_array_add(page->options, option);
    return option;
}

void page_add_shortcut(Page *page, char key, const char *label)
{
    g_array_append_vals(page->shortcuts, &(Shortcut){key, label}, 1);
}

void page_clear(Page *page)
{
    document_free(page->body);
    page->body = document_new();
    g_ptr_array_set_size(page->options, 0);
}

void page_refresh(Page *page)
{
    if (page->refresh)
        page->refresh(page, page->data);
}

Option *page_find_option(const Page *page, const char *id)
{
    for (guint i = 0; id && i < page->options->len; i++) {
        Option *option = page->options->pdata[i];
        if (g_str_equal(option->id, id))
            return option;
    }
    return NULL;
}

Option *page_current_option(const Page *page)
{
    Option *current = page_find_option(page, page->cursor);
    if (current)
        return current;
    for (guint i = 0; i < page->options->len; i++) {
        Option *option = page->options->pdata[i];
        if (!option->refused && (!current || option->recommended > current->recommended))
            current = option;
    }
    return current;
}

void page_set_cursor(Page *page, const char *id)
{
    char *copy = g_strdup(id);
    g_free(page->cursor);
    page->cursor = copy;
}

bool page_choose(Page *page, const Option *option)
{
    if (!option || option->refused)
        return false;
    page_set_cursor(page, option->id);
    return true;
}

const Shortcut *page_find_shortcut(const Page *page, int key)
{
    for (guint i = 0; i < page->shortcuts->len; i++)
        if (g_array_index(page->shortcuts, Shortcut, i).key == key)
            return &g_array_index(page->shortcuts, Shortcut, i);
    return NULL;
}
