/* A page on the full screen: what the user has done to it so far, and how each kind of page is
 * drawn and takes keys. Drawing fills a Frame, and so needs no terminal. */
#pragma once

#include "screens/curses/editor.h"
#include "screens/curses/log.h"
#include "screens/curses/pane.h"
#include "screens/front_end.h"

typedef struct {
    const char *program;
    Page *page;
    gint64 started;
    bool answered;
    Answer answer;
    bool too_small;

    Lines *opening; /* the intro and the body, laid out at `opening_width` */
    int opening_width;
    Pane opening_pane, list_pane;

    GHashTable *ticks; /* those that the user changed, by id */
    bool filtering;
    bool refusal_shown; /* the last key tried a refused option */
    bool detail_cut;

    Editor editor; /* the entry, or the filter */
    char *objection;
    GStrv completions;

    /* What covers the page: a log, or a document. */
    const char *cover_title;
    Log *log;
    Document *reading;
    Pane reading_pane;
} View;

/* The input loop. */
Answer view_show(const Screen *screen, Page *page);

View *view_new(const char *program, Page *page);
void view_free(View *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(View, view_free)

void view_refresh(View *view);
void view_press(View *view, Press press);
void view_draw(View *view, Frame *frame);
void view_draw_header(const View *view, Frame *frame);

/* `draw` adds at most `height` rows between the header and the footer, and ends with a separator
 * line and anything below it. `press` gets the keys that are not the same on every page. */
typedef struct {
    When (*when)(const View *view);
    void (*draw)(View *view, Frame *frame, int height);
    void (*press)(View *view, KeyCommand command, Press press);
} ViewKind;

extern const ViewKind list_view, document_view, entry_view, progress_view;

/* Helpers for each kind of page. */
enum { SPINNER_STEP_MS = 100 };

void view_answer(View *view, AnswerKind kind);
/* Answers with the option, or shows that it is refused. */
void view_choose(View *view, const Option *option);
/* The intro and the body, ending with a blank line. Borrowed. */
const Lines *view_opening(View *view, int width);
/* Covers the page with a document, which it takes. */
void view_read(View *view, const char *title, Document *document);
void view_add_rule(Frame *frame);
/* Adds blank rows until the frame has this many. */
void view_fill(Frame *frame, int rows);
