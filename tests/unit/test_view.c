#include "tests/unit/support/shown.h"

#include <string.h>

static char *numbered_rows(const char *word, int count)
{
    GString *text = g_string_new(NULL);
    for (int i = 1; i <= count; i++)
        g_string_append_printf(text, "%s %d.\n", word, i);
    return g_string_free(text, FALSE);
}

static char *long_log(void *count)
{
    return numbered_rows("logged", *(int *)count);
}

static Page *compiler_page(void)
{
    Page *page = page_new(PAGE_CHOOSE_ONE, "Compiler", "Which compiler?");
    page->step = 3;
    page->step_count = 7;
    page->can_go_back = true;
    page_add_shortcut(page, 'r', "rescan");
    page_add_option(page, "clang", MARK_GOOD, CELLS("clang 16.0", "/usr/bin/clang++", "compiles"));
    Option *good =
        page_add_option(page, "13", MARK_GOOD, CELLS("gcc 13.4", "/usr/bin/g++-13", "ok"));
    good->recommended = true;
    good->detail = g_strdup("Used for CUDA only.");
    Option *bad =
        page_add_option(page, "14", MARK_BAD, CELLS("gcc 14.2", "/usr/bin/g++", "too new"));
    bad->refused = true;
    bad->detail = g_strdup("Install gcc 13.");
    page_add_option(page, "type", MARK_NONE, CELLS("Another path…"));
    return page;
}

static Page *long_list(PageKind kind, int count)
{
    Page *page = page_new(kind, "List", "Pick.");
    for (int i = 1; i <= count; i++) {
        g_autofree char *id = g_strdup_printf("entry %d.", i);
        page_add_option(page, id, MARK_NONE, CELLS(id));
    }
    return page;
}

static void test_the_look(void)
{
    g_autoptr(Page) page = compiler_page();
    g_autoptr(View) view = view_new("wizard", page);
    g_autofree char *screen = shown_at(view, 60, 15);
    g_assert_cmpstr(screen, ==,
                    "wizard                              Step 3 of 7 · Compiler\n"
                    "──────────────────────────────────────────────────────────\n"
                    "Which compiler?\n"
                    "\n"
                    "  ✓ clang 16.0  /usr/bin/clang++  compiles\n"
                    "▸ ✓ gcc 13.4    /usr/bin/g++-13   ok  recommended\n"
                    "  ✗ gcc 14.2    /usr/bin/g++      too new\n"
                    "    Another path…\n"
                    "\n\n"
                    "──────────────────────────────────────────────────────────\n"
                    "Used for CUDA only.\n"
                    "\n\n"
                    "↑↓ move  Enter choose  Esc back  r rescan  ? help  q quit\n");
}

static void test_refused_option_only_explains(void)
{
    g_autoptr(Page) page = compiler_page();
    g_autoptr(View) view = view_new("wizard", page);
    type_in(view, "j\n");
    g_assert_false(view->answered);
    g_assert_true(shows(view, "cannot be used.\nInstall gcc 13."));
    type_in(view, "kk\n");
    g_assert_true(view->answered);
    g_assert_cmpstr(page->cursor, ==, "clang");
}

/* Lists a, b and c in the given order, recommending the second. */
static void refill(Page *page, void *data)
{
    const char *order = *(const char **)data;
    page_clear(page);
    for (const char *at = order; *at; at++) {
        char id[] = {*at, 0};
        page_add_option(page, id, MARK_NONE, CELLS(id))->recommended = at == order + 1;
    }
}

static void test_cursor_and_ticks_across_refreshes(void)
{
    const char *order = "abc";
    g_autoptr(Page) page = page_new(PAGE_CHOOSE_MANY, "List", NULL);
    page->refresh = refill;
    page->data = &order;
    g_autoptr(View) view = view_new("wizard", page);
    view_refresh(view);
    g_assert_true(shows(view, "▸ [ ] b"));
    order = "acb";
    view_refresh(view);
    g_assert_true(shows(view, "▸ [ ] c"));
    type_in(view, "k ");
    order = "cba";
    view_refresh(view);
    g_assert_true(shows(view, "▸ [x] a"));
    order = "cb";
    view_refresh(view);
    g_assert_true(shows(view, "▸ [ ] b"));
}

static void test_cursor_stays_in_sight(void)
{
    g_autoptr(Page) page = long_list(PAGE_CHOOSE_ONE, 40);
    g_autoptr(View) view = view_new("wizard", page);
    g_assert_true(shows(view, "entry 17.\n  ↓ 23 more"));
    for (int step = 1; step < 80; step++) {
        g_autofree char *row = g_strdup_printf("▸   entry %d.", step <= 40 ? step : 80 - step);
        g_assert_true(shows(view, row));
        press_once(view, step < 40 ? PRESS_DOWN : PRESS_UP);
    }
    press_once(view, PRESS_END);
    g_assert_true(shows(view, "▸   entry 40.") && shows(view, "↑ 23 more"));
}

static void test_filter(void)
{
    g_autoptr(Page) page = long_list(PAGE_CHOOSE_ONE, 200);
    page->can_go_back = true;
    g_autoptr(View) view = view_new("wizard", page);
    type_in(view, "/q\n");
    g_assert_true(shows(view, "Nothing matches") && !view->answered);
    type_in(view, "\x7f"
                  "77 ENT");
    press_once(view, PRESS_DOWN);
    g_assert_false(shows(view, "entry 1."));
    press_once(view, PRESS_ESCAPE);
    g_assert_true(shows(view, "▸   entry 177.") && shows(view, "entry 176.") && !view->answered);
    type_in(view, "/200\n");
    g_assert_cmpstr(page->cursor, ==, "entry 200.");
}

static void test_long_detail_and_body_stay_reachable(void)
{
    g_autoptr(Page) page = long_list(PAGE_CHOOSE_ONE, 3);
    ((Option *)page->options->pdata[0])->detail = numbered_rows("reason", 50);
    g_autofree char *body = numbered_rows("finding", 20);
    document_text(page->body, MARK_NONE, "%s", body);
    g_autoptr(View) view = view_new("wizard", page);
    g_assert_true(shows(view, "press d") && shows(view, "press PgDn") && shows(view, "entry 3."));
    press_once(view, PRESS_PAGE_DOWN);
    press_once(view, PRESS_PAGE_DOWN);
    g_assert_true(shows(view, "finding 20."));
    type_in(view, "d");
    press_once(view, PRESS_END);
    g_assert_true(shows(view, "reason 50."));
    type_in(view, "\n");
    g_assert_true(shows(view, "entry 3.") && !view->answered);
}

static void test_document_scrolls_above_its_buttons(void)
{
    g_autoptr(Page) page = long_list(PAGE_DOCUMENT, 2);
    g_autofree char *body = numbered_rows("row", 100);
    document_code(page->body, "sh", NULL, body);
    g_autoptr(View) view = view_new("wizard", page);
    for (int row = 1; row <= 100; row++) {
        g_autofree char *text = g_strdup_printf("row %d.", row);
        if (!shows(view, text))
            press_once(view, PRESS_PAGE_DOWN);
        g_assert_true(shows(view, text));
    }
    g_assert_true(shows(view, "▸ [ entry 1. ]    [ entry 2. ]"));
    type_in(view, "\t\n");
    g_assert_cmpstr(page->cursor, ==, "entry 2.");
}

static void test_log_follows_until_scrolled(void)
{
    int count = 50000;
    g_autoptr(Page) page = page_new(PAGE_PROGRESS, "Work", NULL);
    page->log = long_log;
    page->data = &count;
    g_autoptr(View) view = view_new("wizard", page);
    type_in(view, "l");
    count++;
    view_refresh(view);
    g_assert_true(shows(view, "logged 50001."));
    type_in(view, "k");
    count++;
    view_refresh(view);
    g_assert_true(shows(view, "logged 50000.\n  ↓ 2 more lines"));
    press_once(view, PRESS_HOME);
    g_assert_true(shows(view, "logged 1."));
    type_in(view, "\033");
    g_assert_false(view->answered);
    type_in(view, "\033");
    g_assert_true(view->answered && view->answer.kind == ANSWER_BACK);
}

static GStrv two_folders(const char *text G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    return g_strsplit("/opt/café/ /opt/cafè/", " ", -1);
}

static void test_entry(void)
{
    g_autoptr(Page) page = page_new(PAGE_TEXT_ENTRY, "Path", "Type it.");
    page->objection = g_strdup("Not a path.");
    page->complete = two_folders;
    g_autoptr(View) view = view_new("wizard", page);
    g_assert_true(shows(view, "✗ Not a path."));
    type_in(view, "q?");
    g_assert_true(shows(view, "▸ q?") && !shows(view, "✗") && !view->answered);
    type_in(view, "\x15/o\t");
    g_assert_true(shows(view, "▸ /opt/caf\n\n  café/  cafè/"));
    type_in(view, "é日本/bin\x17\x02\x02\x7f\x04\x05");
    press_once(view, PRESS_PASTED + '\n');
    press_once(view, PRESS_PASTED + 0xff);
    g_assert_false(view->answered);
    type_in(view, "\n");
    g_assert_cmpstr(page->text, ==, "/opt/café/\xff");
}

static void test_entry_has_a_limit(void)
{
    g_autoptr(Page) page = page_new(PAGE_TEXT_ENTRY, "Path", NULL);
    page->text = g_strnfill(LONGEST_ENTRY - 1, 'a');
    g_autoptr(View) view = view_new("wizard", page);
    type_in(view, "bc");
    g_assert_true(shows(view, "aab\n\n✗ The text may have at most 4096 bytes."));
}

static void test_pasted_keys_are_no_commands(void)
{
    g_autoptr(Page) page = compiler_page();
    g_autoptr(View) view = view_new("wizard", page);
    for (const char *at = "qr\n\r\033"; *at; at++)
        press_once(view, PRESS_PASTED + *at);
    g_assert_false(view->answered);
}

static void test_too_small_takes_no_answer(void)
{
    g_autoptr(Page) page = compiler_page();
    g_autoptr(View) view = view_new("wizard", page);
    g_autofree char *screen = shown_at(view, 49, 24);
    g_assert_nonnull(strstr(screen, "too small"));
    view_press(view, PRESS_ENTER);
    g_assert_false(view->answered);
}

/* shown_at() makes the assertions. */
static void test_any_keys_at_any_size(void)
{
    static const Press presses[] = {PRESS_UP,   PRESS_DOWN, PRESS_PAGE_UP, PRESS_PAGE_DOWN,
                                    PRESS_HOME, PRESS_END,  PRESS_LEFT,    PRESS_BACKSPACE,
                                    '\t',       '\n',       '\033',        ' ',
                                    '/',        '?',        'l',           'd',
                                    0xe6};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int round = 0; round < 30; round++) {
        use_utf8(round % 4);
        int count = round * round % 41;
        g_autoptr(Page) page = long_list(round % (PAGE_PROGRESS + 1), count);
        g_autofree char *body = numbered_rows("row", round % 3 * 15);
        document_text(page->body, MARK_NOTE, "%s", body);
        for (guint i = 0; i < page->options->len; i += 2) {
            Option *option = page->options->pdata[i];
            option->detail = numbered_rows("reason", (int)i);
            option->refused = i % 4 == 0;
        }
        page->log = long_log;
        page->complete = two_folders;
        page->data = &count;
        page->fraction = 0.5;
        g_autoptr(View) view = view_new("wizard", page);
        for (int step = 0; step < 40; step++) {
            g_free(shown_at(view, g_rand_int_range(random, step % 8 ? 50 : 1, 90),
                            g_rand_int_range(random, 13, 26)));
            view_press(view, presses[g_rand_int_range(random, 0, G_N_ELEMENTS(presses))]);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    use_utf8(true);
    g_test_add_func("/view/look", test_the_look);
    g_test_add_func("/view/refused", test_refused_option_only_explains);
    g_test_add_func("/view/refreshes", test_cursor_and_ticks_across_refreshes);
    g_test_add_func("/view/cursor-in-sight", test_cursor_stays_in_sight);
    g_test_add_func("/view/filter", test_filter);
    g_test_add_func("/view/long-detail", test_long_detail_and_body_stay_reachable);
    g_test_add_func("/view/document", test_document_scrolls_above_its_buttons);
    g_test_add_func("/view/log", test_log_follows_until_scrolled);
    g_test_add_func("/view/entry", test_entry);
    g_test_add_func("/view/entry-limit", test_entry_has_a_limit);
    g_test_add_func("/view/paste", test_pasted_keys_are_no_commands);
    g_test_add_func("/view/too-small", test_too_small_takes_no_answer);
    g_test_add_func("/view/any-keys-at-any-size", test_any_keys_at_any_size);
    return g_test_run();
}
