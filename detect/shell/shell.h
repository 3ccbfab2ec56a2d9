/* The user's shell, the CUDA settings in its environment, and the lines that make them. Nothing is
 * kept of other variables, or of the rest of a line. */
#pragma once

#include "detect/sys/host.h"
#include "detect/sys/record.h"

/* A folder or program that a setting names. */
typedef struct {
    char *path;
    char *real;    /* with links resolved; NULL if it does not exist */
    char *toolkit; /* the nearest real folder at or above it that holds a toolkit, or NULL */
    bool is_root;  /* it is that folder itself */
    bool is_conda; /* the lib folder of a conda environment, with its own C++ library */
    bool is_cuda;  /* false for an entry of a search path that has nothing to do with CUDA */
    bool in_force; /* the variable names it in this process */
} Target;
RECORD_DECLARE(Target, target)

/* One variable of the environment, or one assignment in a start-up file. */
typedef struct {
    char *name;
    char *role;  /* "root", "folder", "search", "program", "flags" or "other" */
    char *text;  /* the assignment as it is written */
    char *value; /* of a variable; of a search path, only the entries that are in `targets` */
    GPtrArray *targets;
    int parts; /* how many entries or options it adds, targets included */
    /* How it is malformed: "misspelled", "spaces", "curly-quotes", "open-quote", "quoted",
     * "syntax", "separator", "list", "overwrites", "no-bin", "carriage-return", "unexpanded",
     * "no-break-space" or "unexported"; or NULL. */
    char *flaw;
    char *typo;  /* if misspelled: the name as written, */
    char *meant; /* and the one that it resembles */

    char *file; /* NULL for a variable of the environment */
    int line;
    char *syntax;    /* "sh", "fish", "csh" or "pam" */
    bool guarded;    /* inside a condition, loop or function */
    bool overridden; /* a later line, perhaps cudawiz's own, replaces the value */
    bool dormant;    /* in a file of another shell than the user's */
    bool editable;   /* in a file of the user's, with no other command on its line */
    bool exported;   /* by the same command */
    int uses;        /* how many commands of the start-up files build on the variable */
} Setting;
RECORD_DECLARE(Setting, setting)

static inline bool setting_is_search_path(const Setting *setting)
{
    return text_equal(setting->role, "search");
}

static inline bool setting_is_flags(const Setting *setting)
{
    return text_equal(setting->role, "flags");
}

typedef struct {
    char *name; /* "bash", "zsh", "fish", "tcsh", "csh" or "sh" */
    char *path;
    GPtrArray *variables; /* Setting */
    GPtrArray *lines;     /* Setting, in the order in which shells read them */
    char *hook_file; /* the start-up file of this shell that loads cudawiz's exports, or NULL */
    int hook_line;
} Shell;
RECORD_DECLARE(Shell, shell)

/* Reads start-up files as data. Runs nothing. */
Shell *shell_find(const Host *host);

/* The value of a CUDA-related variable, borrowed; NULL if unset. */
const char *shell_variable(const Shell *shell, const char *name);
/* The start-up line that most likely set the variable, or NULL. With a `path`, only a line counts
 * that names it, or the folder that holds it. */
const Setting *shell_line_setting(const Shell *shell, const char *name, const char *path);
/* As evidence: "FILE:LINE: export NAME=value", or "NAME=value" for a variable. */
char *setting_describe(const Setting *setting);
