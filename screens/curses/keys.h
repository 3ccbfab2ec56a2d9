/* The one table of keys. It defines what they do, and lists them in the footer and the help. */
#pragma once

#include "screens/curses/terminal.h"
#include "screens/page.h"

typedef enum {
    COMMAND_NONE,
    COMMAND_UP,
    COMMAND_DOWN,
    COMMAND_PAGE_UP,
    COMMAND_PAGE_DOWN,
    COMMAND_FIRST,
    COMMAND_LAST,
    COMMAND_PREVIOUS, /* button */
    COMMAND_NEXT,
    COMMAND_ACCEPT,
    COMMAND_TICK,
    COMMAND_COMPLETE,
    COMMAND_FILTER,
    COMMAND_UNFILTER,
    COMMAND_ACTION,
    COMMAND_DETAILS,
    COMMAND_LOG,
    COMMAND_HELP,
    COMMAND_CLOSE,
    COMMAND_BACK,
    COMMAND_QUIT,
} KeyCommand;

/* Conditions. A key is active when all the conditions that it needs are true. */
typedef enum {
    WHEN_LIST = 1 << 0,
    WHEN_ONE = 1 << 1,
    WHEN_MANY = 1 << 2,
    WHEN_ENTRY = 1 << 3,
    WHEN_DOCUMENT = 1 << 4,
    WHEN_PROGRESS = 1 << 5,
    WHEN_READING = 1 << 6, /* the help, log or details cover the page */
    WHEN_FILTERING = 1 << 7,
    WHEN_LETTERS = 1 << 8, /* letters are commands, since no text is being typed */
    WHEN_SCROLLS = 1 << 9,
    WHEN_BUTTONS = 1 << 10,
    WHEN_COMPLETES = 1 << 11,
    WHEN_DETAILS = 1 << 12, /* the details did not fit */
    WHEN_LOG = 1 << 13,
    WHEN_BACK = 1 << 14,
    WHEN_PAGE = 1 << 15, /* nothing covers the page */
} When;

KeyCommand keys_command(const Page *page, When now, Press press);
/* The active keys. If they do not all fit, the least useful are left out. */
void keys_draw_footer(const Page *page, When now, Line *line, int width);
void keys_describe(const Page *page, When now, Document *document);
