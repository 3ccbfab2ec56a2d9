/* Lays out text whose line breaks matter: sources, diffs, logs and commands. On a screen a long row
 * wraps, and an arrow marks the rest. Printed rows do not wrap. */
#pragma once

#include "screens/line.h"

/* As document_code() describes. */
void code_lay_out(Lines *lines, Space space, const char *language, const char *before,
                  const char *text);
void code_lay_out_command(Lines *lines, Space space, const char *command);
/* Adds the first row of `text`, without its LF or CRLF, and returns the start of the next. */
const char *code_take_row(Line *line, Style style, const char *text);
