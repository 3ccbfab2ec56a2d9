/* Turns a document into lines for a width. Every front end lays out through here. */
#pragma once

#include "screens/document.h"
#include "screens/line.h"

void layout_document(Lines *lines, Space space, const Document *document);
/* A paragraph, indented behind its mark. A newline starts a new row. */
void layout_text(Lines *lines, Space space, Mark mark, Style style, const char *text);
/* Text in which a row that starts with "$ " is a command. */
void layout_advice(Lines *lines, Space space, const char *text);
/* Adds the mark's symbol and a space; for MARK_NONE, as many spaces. */
void layout_mark(Line *line, Mark mark);
void layout_bar(Line *line, double fraction, int width);
