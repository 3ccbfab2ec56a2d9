/* Runs one compiler to find out what it is. */
#include "detect/sys/tool.h"
#include "detect/toolchain/compiler.h"

#include <stdlib.h>
#include <string.h>

#if defined(__x86_64__)
#define OWN_CPU_MACRO "__x86_64__"
#elif defined(__aarch64__)
#define OWN_CPU_MACRO "__aarch64__"
#else
#define OWN_CPU_MACRO "__STDC_HOSTED__"
#endif

typedef struct {
    const char *name;
    const char *mark;
    const char *version[3];
} Family;

/* Compilers also define the macros of those that they imitate, so the most specific is first. */
static const Family families[] = {
    {"nvhpc",
     "__NVCOMPILER",
     {"__NVCOMPILER_MAJOR__", "__NVCOMPILER_MINOR__", "__NVCOMPILER_PATCHLEVEL__"}},
    {"intel", "__INTEL_LLVM_COMPILER", {"__INTEL_LLVM_COMPILER"}},
    {"intel", "__INTEL_COMPILER", {"__INTEL_COMPILER", "__INTEL_COMPILER_UPDATE"}},
    {"apple-clang",
     "__apple_build_version__",
     {"__clang_major__", "__clang_minor__", "__clang_patchlevel__"}},
    {"clang", "__clang__", {"__clang_major__", "__clang_minor__", "__clang_patchlevel__"}},
    {"gcc", "__GNUC__", {"__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__"}},
};

/* The start of its value; NULL if it is not defined. */
static const char *macro(const char *macros, const char *name)
{
    g_autofree char *definition = g_strconcat("#define ", name, " ", NULL);
    const char *at = strstr(macros, definition);
    return at ? at + strlen(definition) : NULL;
}

static int macro_number(const char *macros, const char *name)
{
    return (int)strtol(macro(macros, name) ?: "0", NULL, 10);
}

static void identify(Compiler *compiler, const char *macros)
{
    for (const Family *family = families; family < families + G_N_ELEMENTS(families); family++) {
        if (!macro(macros, family->mark))
            continue;
        g_autoptr(Texts) parts = texts_new();
        for (size_t i = 0; i < G_N_ELEMENTS(family->version) && family->version[i]; i++)
            texts_addf(parts, "%d", macro_number(macros, family->version[i]));
        compiler->family = g_strdup(family->name);
        compiler->version = texts_join(parts, ".");
        return;
    }
}

static bool builds_for_another_machine(const char *macros)
{
    if (macro(macros, "__APPLE__"))
        return false;
    bool names_a_target = macro(macros, "__SIZEOF_POINTER__");
    return names_a_target && !(macro(macros, "__linux__") && macro(macros, OWN_CPU_MACRO));
}

bool compiler_blames_library(const char *output)
{
    return output && text_matches(output, "symbol lookup error|error while loading shared libraries"
                                          "|version `\\S+' not found");
}

/* A compiler without its C++ part still shows its version when it compiles C. */
static void explain_failure(const Host *host, Compiler *compiler, const Process *failed, Task *task)
{
    compiler->broken = tool_failure(failed);
    if (failed->end != PROCESS_EXITED)
        return;
    g_autoptr(Process) c =
        tool_ask(host, ARGV(compiler->path, "-x", "c", "-E", "-dM", "/dev/null"), task);
    identify(compiler, c->out);
    compiler->lacks_cxx = (c->ok && compiler->family) ||
                          (strstr(failed->err, "cc1plus") && !compiler_blames_library(failed->err));
}

void compiler_probe(const Host *host, Compiler *compiler, Task *task)
{
    /* Starting the compiler is nearly all of the cost, so it is started only once. <cstddef>
     * is the smallest header that brings in the versions of both the C and the C++ library. */
    g_autoptr(Process) cxx = tool_ask(
        host, ARGV(compiler->path, "-x", "c++", "-E", "-dM", "-include", "cstddef", "/dev/null"),
        task);
    if (!cxx->ok) {
        explain_failure(host, compiler, cxx, task);
        return;
    }
    identify(compiler, cxx->out);
    compiler->libstdcxx = macro_number(cxx->out, "_GLIBCXX_RELEASE");
    if (macro(cxx->out, "__GLIBC__"))
        compiler->glibc = g_strdup_printf("%d.%d", macro_number(cxx->out, "__GLIBC__"),
                                          macro_number(cxx->out, "__GLIBC_MINOR__"));
    if (!compiler->family)
        compiler->broken = g_strdup("it does not answer as a C++ compiler does");
    else if (builds_for_another_machine(cxx->out))
        compiler->broken =
            g_strdup("it builds programs for a different processor or operating system");
}
