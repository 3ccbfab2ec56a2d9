#include "screens/curses/log.h"

#include "screens/code.h"
#include "screens/curses/pane.h"

enum { LONGEST_ROW = 4096 }; /* bytes; a longer one counts as several */

/* A row of the text, and one of the lines that it wraps to. */
typedef struct {
    int row, part;
} LogPosition;

struct Log {
    char *text;
    GPtrArray *starts; /* of each row, and the text's end */
    LogPosition top;
    bool following;
    int width, height;
};

Log *log_new(void)
{
    Log *log = g_new0(Log, 1);
    log->starts = g_ptr_array_new();
    log->following = true;
    return log;
}

void log_free(Log *log)
{
    g_free(log->text);
    g_ptr_array_unref(log->starts);
    g_free(log);
}

void log_set_text(Log *log, char *text)
{
    g_free(log->text);
    log->text = text;
    g_ptr_array_set_size(log->starts, 0);
    const char *at = text && *text ? text : "Nothing has been run yet.";
    for (const char *end = at + strlen(at); at < end;) {
        g_ptr_array_add(log->starts, (void *)at);
        const char *limit = at + MIN(end - at, LONGEST_ROW);
        const char *newline = memchr(at, '\n', limit - at);
        at = newline ? newline + 1 : limit;
    }
    g_ptr_array_add(log->starts, (void *)at);
}

static int row_count(const Log *log)
{
    return (int)log->starts->len - 1;
}

static Lines *lay_out_row(const Log *log, int row)
{
    const char *start = log->starts->pdata[row], *end = log->starts->pdata[row + 1];
    g_autofree char *text = g_strndup(start, end - start);
    Lines *lines = lines_new();
    code_lay_out(lines, (Space){log->width, false}, NULL, NULL, text);
    return lines;
}

static int part_count(const Log *log, int row)
{
    g_autoptr(Lines) parts = lay_out_row(log, row);
    return (int)parts->len;
}

static LogPosition moved(const Log *log, LogPosition place, int distance)
{
    place.part += distance;
    while (place.part < 0 && place.row > 0)
        place.part += part_count(log, --place.row);
    for (int parts;
         place.row < row_count(log) && place.part >= (parts = part_count(log, place.row));
         place.row++)
        place.part -= parts;
    place.part = MAX(place.part, 0);
    return place;
}

/* The rows for the "more lines" notices are always reserved. */
static int text_height(const Log *log)
{
    return log->height - 2;
}

static void settle(Log *log)
{
    LogPosition last = moved(log, (LogPosition){row_count(log), 0}, -text_height(log));
    log->following |=
        log->top.row > last.row || (log->top.row == last.row && log->top.part >= last.part);
    log->top = log->following ? last : moved(log, log->top, 0);
}

void log_draw(Log *log, int width, int height, Lines *frame)
{
    log->width = width;
    log->height = height;
    settle(log);
    Line *above = lines_add(frame);
    if (log->top.row > 0 || log->top.part > 0)
        pane_add_sign(above, "↑", log->top.row + (log->top.part > 0));
    int room = text_height(log);
    for (LogPosition at = log->top; room > 0 && at.row < row_count(log);
         at = (LogPosition){at.row + 1, 0}) {
        g_autoptr(Lines) parts = lay_out_row(log, at.row);
        for (; room > 0 && at.part < (int)parts->len; at.part++, room--)
            line_append(lines_add(frame), parts->pdata[at.part]);
    }
    if (!log->following)
        pane_add_sign(lines_add(frame), "↓",
                      row_count(log) - moved(log, log->top, text_height(log)).row);
}

void log_scroll(Log *log, KeyCommand command)
{
    log->following = command == COMMAND_LAST;
    if (command == COMMAND_FIRST)
        log->top = (LogPosition){0, 0};
    else if (!log->following)
        log->top = moved(log, log->top, pane_distance(command, log->height));
    settle(log);
}
