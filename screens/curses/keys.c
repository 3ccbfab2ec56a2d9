#include "screens/curses/keys.h"

/* A key's priority in a footer that is too narrow for all. */
typedef enum { HELP_ONLY, SPARE, USEFUL, VITAL } Rank;

typedef struct {
    KeyCommand command;
    Press press;
    When needs;
    Rank rank;
    const char *name, *label; /* NULL if the row before it already names this key */
} Binding;

/* The first active binding of a key counts. The footer keeps this order. */
static const Binding bindings[] = {
    {COMMAND_UP, PRESS_UP, WHEN_LIST, USEFUL, "↑↓", "move"},
    {COMMAND_UP, PRESS_UP, WHEN_SCROLLS, USEFUL, "↑↓", "scroll"},
    {COMMAND_DOWN, PRESS_DOWN, 0, HELP_ONLY, NULL, NULL},
    {COMMAND_DOWN, 'j', WHEN_LETTERS, HELP_ONLY, "j k", "down, up"},
    {COMMAND_UP, 'k', WHEN_LETTERS, HELP_ONLY, NULL, NULL},
    {COMMAND_PAGE_UP, PRESS_PAGE_UP, WHEN_READING | WHEN_SCROLLS, SPARE, "PgUp PgDn", "page"},
    {COMMAND_PAGE_UP, PRESS_PAGE_UP, 0, HELP_ONLY, "PgUp PgDn", "a page up, down"},
    {COMMAND_PAGE_DOWN, PRESS_PAGE_DOWN, 0, HELP_ONLY, NULL, NULL},
    {COMMAND_PAGE_DOWN, ' ', WHEN_READING, HELP_ONLY, NULL, NULL},
    {COMMAND_PAGE_DOWN, ' ', WHEN_DOCUMENT, HELP_ONLY, NULL, NULL},
    {COMMAND_FIRST, PRESS_HOME, WHEN_LETTERS, HELP_ONLY, "Home End", "to the top, bottom"},
    {COMMAND_LAST, PRESS_END, WHEN_LETTERS, HELP_ONLY, NULL, NULL},
    {COMMAND_PREVIOUS, PRESS_LEFT, WHEN_BUTTONS, USEFUL, "←→", "select"},
    {COMMAND_PREVIOUS, PRESS_BACK_TAB, WHEN_BUTTONS, HELP_ONLY, NULL, NULL},
    {COMMAND_NEXT, PRESS_RIGHT, WHEN_BUTTONS, HELP_ONLY, NULL, NULL},
    {COMMAND_NEXT, PRESS_TAB, WHEN_BUTTONS, HELP_ONLY, NULL, NULL},
    {COMMAND_TICK, ' ', WHEN_MANY, VITAL, "Space", "tick"},
    {COMMAND_UNFILTER, PRESS_ENTER, WHEN_MANY | WHEN_FILTERING, VITAL, "Enter", "done"},
    {COMMAND_ACCEPT, PRESS_ENTER, WHEN_ONE, VITAL, "Enter", "choose"},
    {COMMAND_ACCEPT, PRESS_ENTER, WHEN_MANY, VITAL, "Enter", "accept"},
    {COMMAND_ACCEPT, PRESS_ENTER, WHEN_ENTRY, VITAL, "Enter", "accept"},
    {COMMAND_ACCEPT, PRESS_ENTER, WHEN_BUTTONS, VITAL, "Enter", "choose"},
    {COMMAND_ACCEPT, PRESS_ENTER, WHEN_DOCUMENT, VITAL, "Enter", "continue"},
    {COMMAND_COMPLETE, PRESS_TAB, WHEN_COMPLETES, VITAL, "Tab", "complete"},
    {COMMAND_CLOSE, PRESS_ESCAPE, WHEN_READING, VITAL, "Esc", "close"},
    {COMMAND_CLOSE, PRESS_ENTER, WHEN_READING, HELP_ONLY, NULL, NULL},
    {COMMAND_CLOSE, 'q', WHEN_READING, HELP_ONLY, NULL, NULL},
    {COMMAND_CLOSE, 'l', WHEN_READING, HELP_ONLY, NULL, NULL},
    {COMMAND_CLOSE, 'd', WHEN_READING, HELP_ONLY, NULL, NULL},
    {COMMAND_CLOSE, '?', WHEN_READING, HELP_ONLY, NULL, NULL},
    {COMMAND_UNFILTER, PRESS_ESCAPE, WHEN_FILTERING, VITAL, "Esc", "show all"},
    {COMMAND_BACK, PRESS_ESCAPE, WHEN_PROGRESS, VITAL, "Esc", "cancel"},
    {COMMAND_BACK, PRESS_ESCAPE, WHEN_BACK, VITAL, "Esc", "back"},
    {COMMAND_FILTER, '/', WHEN_LIST | WHEN_LETTERS, SPARE, "/", "filter"},
    {COMMAND_ACTION, PRESS_NONE, WHEN_PAGE | WHEN_LETTERS, USEFUL, NULL, NULL},
    {COMMAND_DETAILS, 'd', WHEN_DETAILS | WHEN_LETTERS, HELP_ONLY, "d", "details in full"},
    {COMMAND_LOG, 'l', WHEN_LOG | WHEN_PROGRESS, VITAL, "l", "log"},
    {COMMAND_LOG, 'l', WHEN_LOG | WHEN_LETTERS, SPARE, "l", "log"},
    {COMMAND_HELP, '?', WHEN_PAGE | WHEN_LETTERS, VITAL, "?", "help"},
    {COMMAND_HELP, PRESS_F1, WHEN_ENTRY, USEFUL, "F1", "help"},
    {COMMAND_HELP, PRESS_F1, WHEN_PAGE, HELP_ONLY, NULL, NULL},
    {COMMAND_QUIT, 'q', WHEN_LETTERS, VITAL, "q", "quit"},
    {COMMAND_QUIT, CONTROL('C'), WHEN_ENTRY, USEFUL, "Ctrl-C", "quit"},
};

static const Binding *live_binding(const Page *page, When now, Press press)
{
    for (const Binding *key = bindings; key < bindings + G_N_ELEMENTS(bindings); key++) {
        bool matches = key->command == COMMAND_ACTION ? !press || page_find_shortcut(page, press)
                                                      : key->press == press;
        if (matches && (key->needs & now) == key->needs)
            return key;
    }
    return NULL;
}

KeyCommand keys_command(const Page *page, When now, Press press)
{
    const Binding *key = live_binding(page, now, press);
    return key ? key->command : COMMAND_NONE;
}

typedef struct {
    char name[16];
    const char *label;
    Rank rank;
} Hint;

static GArray *live_hints(const Page *page, When now)
{
    GArray *hints = g_array_new(FALSE, FALSE, sizeof(Hint));
    for (const Binding *key = bindings; key < bindings + G_N_ELEMENTS(bindings); key++) {
        if (live_binding(page, now, key->press) != key)
            continue;
        for (guint i = 0; key->command == COMMAND_ACTION && i < page->shortcuts->len; i++) {
            const Shortcut *shortcut = &g_array_index(page->shortcuts, Shortcut, i);
            g_array_append_vals(hints, &(Hint){{shortcut->key}, shortcut->label, key->rank}, 1);
        }
        if (key->name) {
            Hint hint = {.label = key->label, .rank = key->rank};
            g_strlcpy(hint.name, key->name, sizeof hint.name);
            g_array_append_val(hints, hint);
        }
    }
    return hints;
}

static Line *footer_of(const GArray *hints, const char *gap)
{
    Line *line = line_new();
    for (guint i = 0; i < hints->len; i++) {
        const Hint *hint = &g_array_index(hints, Hint, i);
        if (hint->rank == HELP_ONLY)
            continue;
        line_add(line, STYLE_PLAIN, line->width > 0 ? gap : "");
        line_add(line, STYLE_ACCENT, hint->name);
        line_add(line, STYLE_PLAIN, " ");
        line_add(line, STYLE_QUIET, hint->label);
    }
    return line;
}

static void drop_least_useful(GArray *hints)
{
    guint least = 0;
    for (guint i = 1; i < hints->len; i++)
        if (g_array_index(hints, Hint, i).rank <= g_array_index(hints, Hint, least).rank)
            least = i;
    g_array_remove_index(hints, least);
}

void keys_draw_footer(const Page *page, When now, Line *line, int width)
{
    g_autoptr(GArray) hints = live_hints(page, now);
    for (; hints->len > 0; drop_least_useful(hints)) {
        g_autoptr(Line) roomy = footer_of(hints, "   ");
        g_autoptr(Line) tight = footer_of(hints, "  ");
        if (tight->width <= width) {
            line_append(line, roomy->width <= width ? roomy : tight);
            return;
        }
    }
}

void keys_describe(const Page *page, When now, Document *document)
{
    g_autoptr(GArray) hints = live_hints(page, now);
    for (guint i = 0; i < hints->len; i++) {
        const Hint *hint = &g_array_index(hints, Hint, i);
        document_row(document, MARK_NONE, CELLS(hint->name, hint->label));
    }
}
