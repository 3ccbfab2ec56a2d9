/* One question or one view, as plain data that any front end can present. */
#pragma once

#include "screens/document.h"

typedef enum {
    PAGE_CHOOSE_ONE,  /* Enter answers with the option under the cursor */
    PAGE_CHOOSE_MANY, /* Space ticks options; Enter accepts them */
    PAGE_TEXT_ENTRY,
    PAGE_DOCUMENT, /* a scrolling body, with the options as buttons below it */
    PAGE_PROGRESS, /* the body, a status line and a bar; ends by itself, or is cancelled by Esc */
} PageKind;

/* What the unattended front end does with a page. */
typedef enum {
    UNATTENDED_DEFAULT,  /* takes the default answer */
    UNATTENDED_ANNOUNCE, /* prints the body to standard error, then takes the default answer */
    UNATTENDED_QUIT,     /* quits, because only a person can answer */
} Unattended;

typedef struct {
    char *id; /* the caller's name for it; the cursor and ticks follow it across refreshes */
    Mark mark;
    GStrv cells;
    char *detail; /* shown, as by document_advice(), while the cursor is on it; may be NULL */
    bool recommended;
    bool refused; /* visible, but it cannot be chosen; `detail` says why */
    bool ticked;
} Option;

/* A key that only this page has, such as r for "rescan". */
typedef struct {
    char key;
    const char *label;
} Shortcut;

typedef struct Page Page;

/* The page owns its strings, options and body; `help` and the shortcuts' labels are static. */
struct Page {
    PageKind kind;
    char *title;
    int step; /* "Step 3 of 7"; 0 hides it */
    int step_count;
    char *intro;      /* one plain sentence on what this is for; may be NULL */
    const char *help; /* a few paragraphs for the ? key; may be NULL */
    bool can_go_back;
    Unattended unattended;
    Document *body; /* on the choosing and entry pages, shown between the intro and the rest */
    GPtrArray *options;
    char *cursor; /* the id of the option that Enter alone takes; NULL is the first usable one that
                   * is recommended, or else the first usable one */
    GArray *shortcuts;

    /* Text entry. To refuse an answer, show the page again with an `objection`. `complete` (may be
     * NULL) returns the whole texts that could continue what is typed. */
    char *text;
    char *objection;
    GStrv (*complete)(const char *text, void *data);

    /* Progress. */
    char *status;
    double fraction; /* negative if unknown */
    bool finished;

    /* Any page: the log that the l key shows, as a new string. May be NULL. */
    char *(*log)(void *data);
    /* Any page: called before the first drawing and whenever the screen's news descriptor is
     * readable. It drains that descriptor and may rewrite the page. May be NULL. */
    void (*refresh)(Page *page, void *data);
    void *data;
};

Page *page_new(PageKind kind, const char *title, const char *intro);
void page_free(Page *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Page, page_free)

/* Copies its arguments. The option is borrowed, for the caller to fill in further. */
Option *page_add_option(Page *page, const char *id, Mark mark, const char *const *cells);
void page_add_shortcut(Page *page, char key, const char *label);
/* Empties the body and the options, for a refresh to fill them again. */
void page_clear(Page *page);
/* The option that Enter alone takes, which may be a refused one if `cursor` names it; NULL if there
 * is none. Borrowed. */
Option *page_current_option(const Page *page);
/* Replaces `cursor` with a copy of `id`. */
void page_set_cursor(Page *page, const char *id);

/* For the front ends. */
enum { LONGEST_ENTRY = 4096 }; /* bytes of typed text */

void page_refresh(Page *page);
Option *page_find_option(const Page *page, const char *id);
const Shortcut *page_find_shortcut(const Page *page, int key);
/* Makes the option the page's answer, unless it is NULL or refused. */
bool page_choose(Page *page, const Option *option);
