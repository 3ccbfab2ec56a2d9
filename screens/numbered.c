/* The front end of numbered lines. It prints words in reading order and never redraws them,
 * so that it works with screen readers, dumb terminals and pipes. */
#include "screens/front_end.h"
#include "screens/layout.h"
#include "screens/print.h"
#include "screens/table.h"

#include <errno.h>
#include <termios.h>
#include <unistd.h>

enum { TELLING_INTERVAL_MS = 1000 };

/* A refresh may reorder the options while the user reads, so a number refers to the list as
 * printed. */
typedef struct {
    const Screen *screen;
    Page *page;
    GPtrArray *ids;
    guint default_number; /* 0 if there is none */
    Answer answer;
} Question;

static void say(Mark mark, const char *text)
{
    g_autoptr(Lines) lines = lines_new();
    layout_text(lines, print_space(stdout), mark, STYLE_PLAIN, text);
    print_lines(lines, stdout);
}

static void advise(const char *text)
{
    g_autoptr(Document) document = document_new();
    document_advice(document, text);
    document_print(document, stdout);
}

static void print_opening(const Page *page)
{
    Space space = print_space(stdout);
    g_autoptr(Lines) lines = lines_new();
    g_autofree char *title = screen_page_title(page, ": ");
    lines_add(lines);
    layout_text(lines, space, MARK_NONE, STYLE_HEADING, title);
    if (page->intro)
        layout_text(lines, space, MARK_NONE, STYLE_PLAIN, page->intro);
    if (!document_is_empty(page->body)) {
        lines_gap(lines);
        layout_document(lines, space, page->body);
    }
    print_lines(lines, stdout);
}

static const char *tag_of(const Option *option)
{
    if (option->refused)
        return "(cannot be used)";
    if (option->ticked)
        return option->recommended ? "(ticked, recommended)" : "(ticked)";
    return option->recommended ? "(recommended)" : NULL;
}

static void print_options(Question *question)
{
    const Page *page = question->page;
    const Option *current = page_current_option(page);
    Space space = print_space(stdout);
    g_autoptr(Table) table = table_new();
    g_ptr_array_set_size(question->ids, 0);
    question->default_number = 0;
    for (guint i = 0; i < page->options->len; i++) {
        const Option *option = page->options->pdata[i];
        g_ptr_array_add(question->ids, g_strdup(option->id));
        if (option == current && !option->refused)
            question->default_number = i + 1;
        g_autofree char *number = g_strdup_printf("%3u. ", i + 1);
        g_autoptr(Line) tag = tag_of(option) ? line_of(STYLE_QUIET, tag_of(option)) : NULL;
        table_add(table, line_of(STYLE_ACCENT, number), STYLE_PLAIN, option->cells, tag);
    }
    table_fit(table, space);
    g_autoptr(Lines) lines = lines_new();
    lines_add(lines);
    for (guint i = 0; i < page->options->len; i++)
        table_lay_out_row(table, i, lines);
    lines_gap(lines);
    if (current && current->detail && page->kind != PAGE_CHOOSE_MANY) {
        layout_advice(lines, space, current->detail);
        lines_gap(lines);
    }
    print_lines(lines, stdout);
}

static bool has_details(const Page *page)
{
    for (guint i = 0; i < page->options->len; i++)
        if (((const Option *)page->options->pdata[i])->detail)
            return true;
    return false;
}

static void print_keys(const Page *page)
{
    g_autoptr(GString) keys = g_string_new("Also: ");
    if (has_details(page))
        g_string_append(keys, "d and a number for details, ");
    for (guint i = 0; i < page->shortcuts->len; i++) {
        const Shortcut *shortcut = &g_array_index(page->shortcuts, Shortcut, i);
        g_string_append_printf(keys, "%c %s, ", shortcut->key, shortcut->label);
    }
    g_string_append_printf(keys, "%s%s%sq quit.", page->can_go_back ? "b back, " : "",
                           page->log ? "l log, " : "", page->help ? "? help, " : "");
    say(MARK_NONE, keys->str);
}

static void print_page(Question *question)
{
    print_opening(question->page);
    print_options(question);
    print_keys(question->page);
}

static void print_prompt(const Question *question)
{
    const Page *page = question->page;
    if (page->kind == PAGE_TEXT_ENTRY) {
        printf("Your answer: ");
    } else if (page->kind == PAGE_CHOOSE_MANY) {
        printf("The numbers to tick, 0 for none, or Enter to keep these: ");
    } else if (question->ids->len <= 1) {
        printf("Press Enter to go on: ");
    } else if (question->default_number > 0) {
        printf("A number, or Enter for %u: ", question->default_number);
    } else {
        printf("A number: ");
    }
    fflush(stdout);
}

/* Reads one byte at a time, so that poll() knows about all that is left. Returns NULL to quit. */
static char *read_reply(const Question *question)
{
    g_autoptr(GString) reply = g_string_new(NULL);
    while (reply->len <= LONGEST_ENTRY) {
        Events events = screen_wait(question->screen, STDIN_FILENO, -1, WAIT_FOREVER);
        if (events.quit)
            return NULL;
        if (events.news)
            page_refresh(question->page);
        if (!events.input)
            continue;
        char byte = 0;
        ssize_t count = read(STDIN_FILENO, &byte, 1);
        if (count < 0 && (errno == EINTR || errno == EAGAIN))
            continue;
        if (count <= 0 && reply->len == 0)
            return NULL;
        if (count <= 0 || byte == '\n')
            return g_strdup(g_strstrip(reply->str + (g_str_has_prefix(reply->str, "\ufeff") * 3)));
        g_string_append_c(reply, byte ? byte : '\x7f');
    }
    printf("\nAn answer may have at most %d bytes.", LONGEST_ENTRY);
    return NULL;
}

/* The option that was printed with this number. Says why if there is none. */
static Option *option_numbered(Question *question, const char *word)
{
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(word, 10, 1, MAX(question->ids->len, 1), &number, NULL) ||
        number > question->ids->len) {
        g_autofree char *complaint =
            question->ids->len > 1
                ? g_strdup_printf("\"%s\" is not a number from 1 to %u.", word, question->ids->len)
                : g_strdup_printf("\"%s\" is not one of the answers.", word);
        say(MARK_BAD, complaint);
        return NULL;
    }
    Option *option = page_find_option(question->page, question->ids->pdata[number - 1]);
    if (!option) {
        say(MARK_WARNING, "The list has changed.");
        print_options(question);
    }
    return option;
}

static Option *usable_option(Question *question, const char *word)
{
    Option *option = option_numbered(question, word);
    if (!option || !option->refused)
        return option;
    g_autofree char *complaint = g_strdup_printf("%s cannot be used.", option->cells[0]);
    say(MARK_BAD, complaint);
    if (option->detail)
        advise(option->detail);
    return NULL;
}

static bool take_one(Question *question, const char *reply)
{
    if (!*reply && question->ids->len == 0)
        return question->page->kind == PAGE_DOCUMENT;
    g_autofree char *usual = g_strdup_printf("%u", MAX(question->default_number, 1));
    return page_choose(question->page, usable_option(question, *reply ? reply : usual));
}

static bool take_many(Question *question, const char *reply)
{
    if (!*reply)
        return true;
    g_auto(GStrv) words = g_strsplit_set(g_str_equal(reply, "0") ? "" : reply, " ,\t", -1);
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    for (char **word = words; *word; word++) {
        if (!**word)
            continue;
        Option *option = usable_option(question, *word);
        if (!option)
            return false;
        g_hash_table_add(wanted, option);
    }
    for (guint i = 0; i < question->page->options->len; i++) {
        Option *option = question->page->options->pdata[i];
        option->ticked = g_hash_table_contains(wanted, option);
    }
    return true;
}

static bool take_text(Page *page, const char *reply)
{
    g_free(page->text);
    page->text = g_strdup(reply);
    return true;
}

static void print_log(const Page *page)
{
    g_autofree char *log = page->log(page->data);
    g_autoptr(Document) document = document_new();
    document_code(document, NULL, NULL, log && *log ? log : "Nothing has been run yet.");
    document_print(document, stdout);
}

/* Handles a reply that asks for the help, the log or details. */
static bool inform(Question *question, const char *reply)
{
    const Page *page = question->page;
    if (g_str_equal(reply, "?")) {
        if (page->help)
            say(MARK_NONE, page->help);
        print_keys(page);
    } else if (g_str_equal(reply, "l") && page->log) {
        print_log(page);
    } else if (reply[0] == 'd' && reply[1] && page->kind != PAGE_TEXT_ENTRY) {
        const Option *option = option_numbered(question, reply + 1 + strspn(reply + 1, " "));
        if (option)
            advise(option->detail ? option->detail : "There are no more details.");
    } else {
        return false;
    }
    return true;
}

/* Returns whether the reply answers the page. */
static bool take_reply(Question *question, const char *reply)
{
    Page *page = question->page;
    int key = strlen(reply) == 1 ? g_ascii_tolower(*reply) : 0;
    if (key == 'q')
        question->answer.kind = ANSWER_QUIT;
    else if (key == 'b' && page->can_go_back)
        question->answer.kind = ANSWER_BACK;
    else if (page_find_shortcut(page, key))
        question->answer = (Answer){ANSWER_SHORTCUT, (char)key};
    else if (inform(question, reply))
        return false;
    else if (page->kind == PAGE_TEXT_ENTRY)
        return take_text(page, reply);
    else
        return page->kind == PAGE_CHOOSE_MANY ? take_many(question, reply)
                                              : take_one(question, reply);
    return true;
}

static void tell(const Page *page, const char *status, bool first)
{
    if (first) {
        say(MARK_NONE, "");
        say(MARK_NONE, page->intro ? page->intro : page->title);
        document_print(page->body, stdout);
    }
    if (*status)
        say(MARK_NONE, status);
}

Answer numbered_show(const Screen *screen, Page *page)
{
    if (page->kind == PAGE_PROGRESS)
        return progress_follow(screen, page, TELLING_INTERVAL_MS, tell);
    if (screen->after_progress)
        tcflush(STDIN_FILENO, TCIFLUSH); /* this does not affect a pipe */
    g_autoptr(GPtrArray) ids = g_ptr_array_new_with_free_func(g_free);
    Question question = {screen, page, ids, 0, {.kind = ANSWER_ACCEPT}};
    if (page->objection)
        say(MARK_BAD, page->objection);
    else
        print_page(&question);
    for (;;) {
        print_prompt(&question);
        g_autofree char *reply = read_reply(&question);
        if (!reply || !isatty(STDIN_FILENO))
            say(MARK_NONE, reply ? reply : "");
        if (!reply)
            return (Answer){.kind = ANSWER_QUIT};
        if (take_reply(&question, reply))
            return question.answer;
    }
}
