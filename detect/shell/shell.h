/* The user's shell, the CUDA settings in its environment, and the start-up lines that set them.
 * Nothing is kept of other variables, or of the rest of a line. */
#pragma once

#include "detect/sys/host.h"
#include "detect/sys/record.h"

typedef enum { SYNTAX_NONE, SYNTAX_SH, SYNTAX_FISH, SYNTAX_CSH, SYNTAX_PAM } Syntax;

/* What a variable holds. */
typedef enum {
    ROLE_NONE, /* the variable does not matter to CUDA */
    ROLE_ROOT, /* a toolkit's top folder */
    ROLE_FOLDER,
    ROLE_SEARCH, /* a search path, such as PATH */
    ROLE_PROGRAM,
    ROLE_FLAGS,
    ROLE_OTHER,
} Role;

/* A mistake in how a setting is written. The finding setting-malformed explains most of them. */
typedef enum {
    FLAW_NONE,
    FLAW_MISSPELLED,
    FLAW_OVERWRITES,
    FLAW_SPACES,
    FLAW_CURLY_QUOTES,
    FLAW_OPEN_QUOTE,
    FLAW_QUOTED,
    FLAW_SYNTAX,
    FLAW_SEPARATOR,
    FLAW_LIST,
    FLAW_NO_BIN,
    FLAW_CARRIAGE_RETURN,
    FLAW_UNEXPANDED,
    FLAW_NO_BREAK_SPACE,
    FLAW_UNEXPORTED,
    FLAW_COUNT,
} Flaw;
extern const char *const flaw_names[FLAW_COUNT];

/* A folder or program that a setting names. */
typedef struct {
    char *path;
    char *real;    /* with links resolved; NULL if it does not exist */
    char *toolkit; /* the nearest real folder at or above it that holds a toolkit, or NULL */
    bool is_root;  /* it is that folder itself */
    bool is_conda; /* the lib folder of a conda environment, with its own C++ library */
    bool is_cuda;  /* false for an entry of a search path that has nothing to do with CUDA */
    bool in_force; /* the variable has this entry in our own environment */
} Target;
RECORD_DECLARE(Target, target)

/* One variable of the environment, or one assignment in a start-up file. */
typedef struct {
    char *name;
    Role role;
    char *text; /* the assignment as it is written */
    /* For a search path, only the entries that are in `targets`. For a start-up line, NULL unless
     * it is a list of architectures. */
    char *value;
    GPtrArray *targets;
    int parts; /* how many entries or options it adds, targets included */
    Flaw flaw;
    char *typo;  /* if misspelled: the name as written, */
    char *meant; /* and the one that it resembles */

    char *file; /* NULL for a variable of the environment */
    int line;
    Syntax syntax;
    bool guarded;    /* inside a condition, loop or function */
    bool overridden; /* a later line, perhaps cudawiz's own, replaces the value */
    bool dormant;    /* in a file that the user's shell does not read */
    bool editable;   /* in one of the user's files, with no other command on its line */
    bool exported;   /* by the same command */
    int uses;        /* how many commands in the start-up files use the variable */
} Setting;
RECORD_DECLARE(Setting, setting)

typedef struct {
    char *name; /* "bash", "zsh", "fish", "tcsh", "csh" or "sh" */
    char *path;
    GPtrArray *variables; /* Setting */
    GPtrArray *lines;     /* Setting, in the order in which shells read them */
    char *hook_file; /* the start-up file of this shell that loads cudawiz's exports, or NULL */
    int hook_line;
} Shell;
RECORD_DECLARE(Shell, shell)

/* Reads the start-up files, but does not run them. */
Shell *shell_find(const Host *host);
Syntax shell_syntax(const Shell *shell);

/* The value of a CUDA-related variable, borrowed; NULL if unset. */
const char *shell_variable(const Shell *shell, const char *name);
/* The start-up line that most likely set the variable, or NULL. If `path` is given, the line must
 * name that path or its folder. */
const Setting *shell_line_setting(const Shell *shell, const char *name, const char *path);
/* As evidence: "FILE:LINE: export NAME=value", or "NAME=value" for a variable. */
char *setting_describe(const Setting *setting);
