/* A proposed change to one of the user's files. Proposing a change writes nothing. If a file cannot
 * be changed safely (it is read-only, another user's, or not text), the error names it, and
 * `changes` stay as they were. */
#pragma once

#include "detect/sys/record.h"
#include "screens/document.h"

typedef struct {
    char *path;
    char *purpose; /* a phrase for the preview */
    char *language;
    char *before; /* NULL if there is no file */
    char *after;  /* NULL if there will be none */
    int mode_before;
    int mode_after;
    /* In a file that is shared with the user: the blocks that are ours, and the lines commented
     * out. Both are empty if the whole file is ours. */
    Texts *blocks;
    Texts *disabled;
    bool lists_links; /* the file is a list of links (see links.h), which change with it */
} Change;
RECORD_DECLARE(Change, change)

/* An empty array that owns the changes put into it. */
GPtrArray *changes_new(void);

/* Proposes that the file at `path` hold `text`, or with NULL that it be removed. `mode` applies to
 * a new file. An existing file takes only the executable bit from it. */
bool changes_add_file(GPtrArray *changes, const char *path, const char *purpose,
                      const char *language, const char *text, int mode, GError **error);
/* Proposes a list of links, and the links in it. */
bool changes_add_links(GPtrArray *changes, const char *path, const char *purpose, const char *text,
                       GError **error);
/* Proposes that the file hold a marked block (see block.h), or none if `body` is NULL. */
bool changes_add_block(GPtrArray *changes, const char *path, const char *purpose,
                       const char *language, const char *name, const char *body, GError **error);
/* Proposes to comment out one line (from 1) of a start-up file, if it still reads `expected`.
 * Propose any other changes to the same file after this one. */
bool changes_comment_out(GPtrArray *changes, const char *path, int line, const char *expected,
                         GError **error);
/* Proposes to undo a change. In a shared file that was edited since, only our lines are undone. If
 * the user has edited our file or our block, it stays, and the path is added to `kept`. */
bool changes_take_back(GPtrArray *changes, const Change *made, Texts *kept, GError **error);

/* Whether committing would alter anything. */
bool change_pending(const Change *change);
bool changes_pending(const GPtrArray *changes);
/* The preview: a list of the files, then each one's text or diff. */
void changes_describe(const GPtrArray *changes, const char *home, Document *document);
/* Only the list. */
void changes_summarize(const GPtrArray *changes, const char *home, Document *document);
/* [{"path", "action": "create" | "update" | "remove" | "keep"}] */
json_t *changes_to_json(const GPtrArray *changes);
