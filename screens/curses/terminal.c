#include "screens/curses/terminal.h"

#include "screens/curses/signals.h"

#define NCURSES_NOMACROS
#include <curses.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define PASTE_MARKS_ON "\033[?2004h"
#define PASTE_MARKS_OFF "\033[?2004l"
#define TERMINFO_FOLDERS "/etc/terminfo:/lib/terminfo:/usr/share/terminfo:/usr/lib/terminfo"

enum { MARGIN = 1, ESCAPE_DELAY_MS = 25, PASTE_START = KEY_MAX + 1, PASTE_END };

static struct {
    SCREEN *curses;
    attr_t attributes[STYLE_COUNT];
    bool marks_pastes, painted;
    gint64 pasting_until; /* in case the mark of its end is lost */
} terminal;

/* Terminals often send these, whatever their description says. */
static const struct {
    const char *sequence;
    int code;
} usual_keys[] = {
    {"\033[A", KEY_UP},     {"\033[B", KEY_DOWN},       {"\033[C", KEY_RIGHT},
    {"\033[D", KEY_LEFT},   {"\033[H", KEY_HOME},       {"\033OH", KEY_HOME},
    {"\033[1~", KEY_HOME},  {"\033[F", KEY_END},        {"\033OF", KEY_END},
    {"\033[4~", KEY_END},   {"\033[3~", KEY_DC},        {"\033[5~", KEY_PPAGE},
    {"\033[6~", KEY_NPAGE}, {"\033[200~", PASTE_START}, {"\033[201~", PASTE_END},
};

static const struct {
    int code;
    Press press;
} presses[] = {
    {'\r', PRESS_ENTER},        {KEY_ENTER, PRESS_ENTER},
    {'\b', PRESS_BACKSPACE},    {KEY_BACKSPACE, PRESS_BACKSPACE},
    {KEY_UP, PRESS_UP},         {KEY_DOWN, PRESS_DOWN},
    {KEY_LEFT, PRESS_LEFT},     {KEY_RIGHT, PRESS_RIGHT},
    {KEY_PPAGE, PRESS_PAGE_UP}, {KEY_NPAGE, PRESS_PAGE_DOWN},
    {KEY_HOME, PRESS_HOME},     {KEY_END, PRESS_END},
    {KEY_DC, PRESS_DELETE},     {KEY_BTAB, PRESS_BACK_TAB},
    {KEY_F(1), PRESS_F1},
};

static const char *capability(const char *name)
{
    const char *text = tigetstr(name);
    return text ? text : "";
}

/* A linked-in ncurses only knows the terminfo folders of the build machine, and ssh often brings a
 * TERM that the machine does not know. Today's terminals all understand xterm's sequences. */
static SCREEN *start_curses(void)
{
    SCREEN *curses = newterm(NULL, stdout, stdin);
    if (curses)
        return curses;
    g_autofree char *before = g_strdup(g_getenv("TERMINFO_DIRS"));
    g_autofree char *folders = g_strjoin(":", TERMINFO_FOLDERS, before, NULL);
    g_setenv("TERMINFO_DIRS", folders, TRUE);
    const char *names[] = {NULL, "xterm-256color", "xterm", "vt100"};
    for (size_t i = 0; !curses && i < G_N_ELEMENTS(names); i++)
        curses = newterm(names[i], stdout, stdin);
    if (before)
        g_setenv("TERMINFO_DIRS", before, TRUE);
    else
        g_unsetenv("TERMINFO_DIRS");
    return curses;
}

static void choose_attributes(void)
{
    bool coloured =
        colour_is_wanted() && has_colors() && start_color() == OK && use_default_colors() == OK;
    for (int style = 0; style < STYLE_COUNT; style++) {
        const Look *look = &style_looks[style];
        attr_t *attributes = &terminal.attributes[style];
        *attributes =
            (look->bold ? A_BOLD : 0) | (look->dim ? A_DIM : 0) | (look->reverse ? A_REVERSE : 0);
        if (coloured && look->colour >= 0 && init_pair((short)style, (short)look->colour, -1) == OK)
            *attributes |= COLOR_PAIR(style);
    }
}

static void mark_pastes(const char *sequence)
{
    if (terminal.marks_pastes) {
        fputs(sequence, stdout);
        fflush(stdout);
    }
}

static void enter(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, TRUE);
    mark_pastes(PASTE_MARKS_ON);
}

static void leave(void)
{
    /* Under make, Ctrl-Z stops make first, and the shell may have the terminal back by now. */
    void (*before)(int) = signal(SIGTTOU, SIG_IGN);
    mark_pastes(PASTE_MARKS_OFF);
    endwin();
    signal(SIGTTOU, before);
}

bool terminal_open(void)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || !signals_catch())
        return false;
    terminal.curses = start_curses();
    if (!terminal.curses || !*capability("cup")) {
        terminal_close();
        return false;
    }
    terminal.marks_pastes = g_str_has_prefix(capability("cup"), "\033[");
    g_autofree char *on_crash =
        g_strconcat(terminal.marks_pastes ? "\033[m" PASTE_MARKS_OFF : "", capability("cnorm"),
                    capability("rmkx"), capability("rmcup"), NULL);
    signals_write_on_crash(on_crash);
    atexit(terminal_close);

    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY_MS);
    for (size_t i = 0; i < G_N_ELEMENTS(usual_keys); i++)
        define_key(usual_keys[i].sequence, usual_keys[i].code);
    choose_attributes();
    enter();
    return true;
}

void terminal_close(void)
{
    if (terminal.curses) {
        flushinp(); /* an extra Enter must not reach the shell */
        leave();
        delscreen(terminal.curses);
    }
    terminal.curses = NULL;
    terminal.marks_pastes = terminal.painted = false;
    signals_release();
}

Frame terminal_frame(void)
{
    return (Frame){COLS - 2 * MARGIN, LINES, lines_new(), -1, 0};
}

void terminal_paint(const Frame *frame)
{
    erase();
    for (int row = 0; row < MIN((int)frame->lines->len, frame->height); row++) {
        g_autoptr(Line) line = line_new();
        line_append_shortened(line, frame->lines->pdata[row], frame->width, 0);
        move(row, MARGIN);
        for (size_t start = 0, end; start < line->text->len; start = end) {
            end = line_run_end(line, start);
            attrset((int)terminal.attributes[line->styles->data[start]]);
            addnstr(line->text->str + start, (int)(end - start));
        }
    }
    attrset(A_NORMAL);
    if (frame->caret_row >= 0)
        move(frame->caret_row, frame->caret_column + MARGIN);
    refresh();
    curs_set(frame->caret_row >= 0);
    terminal.painted = true;
}

bool terminal_is_blank(void)
{
    return !terminal.painted;
}

/* Alt with a key, and a key that curses has no name for, also begin with Esc. Neither may be taken
 * for "back" and a few letters. */
static Press read_after_escape(void)
{
    int code = getch();
    if (code == ERR)
        return PRESS_ESCAPE;
    if (code == PRESS_ESCAPE || code > G_MAXUINT8) {
        ungetch(code);
        return PRESS_ESCAPE;
    }
    if (code == '[' || code == 'O')
        do
            code = getch();
        while (code >= ' ' && code < '@');
    return PRESS_OTHER;
}

Press terminal_read(void)
{
    int code = getch();
    if (code == ERR)
        return PRESS_NONE;
    gint64 now = g_get_monotonic_time();
    if (code == PASTE_START || now < terminal.pasting_until) {
        terminal.pasting_until = code == PASTE_END ? 0 : now + G_TIME_SPAN_SECOND;
        return code <= G_MAXUINT8 ? code + PRESS_PASTED : PRESS_OTHER;
    }
    if (code == CONTROL('L'))
        clearok(curscr, TRUE);
    if (code == PRESS_ESCAPE)
        return read_after_escape();
    for (size_t i = 0; i < G_N_ELEMENTS(presses); i++)
        if (presses[i].code == code)
            return presses[i].press;
    return code > 0 && code <= G_MAXUINT8 ? code : PRESS_OTHER;
}

void terminal_serve_signals(void)
{
    if (signals_take_stop()) {
        leave();
        signals_stop_process();
    }
    reset_prog_mode();
    enter();
}
