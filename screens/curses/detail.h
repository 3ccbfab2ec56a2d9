/* The details of the option under the cursor. */
#pragma once

#include "screens/curses/view.h"

/* `whole_path` is a cell that its row had to shorten. It and the option may be NULL. */
Lines *detail_lay_out(const Option *option, const Line *whole_path, bool refusing, int width);
/* Adds at most `height` rows, and the last names the key that shows the rest. */
void detail_draw(View *view, const Lines *detail, int height, Frame *frame);
/* Covers the page with the option's full details. */
void detail_read(View *view, const Option *option);
