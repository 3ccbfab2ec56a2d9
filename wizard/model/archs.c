#include "wizard/model/archs.h"

#include "detect/shell/names.h"
#include "detect/sys/error.h"
#include "detect/sys/version.h"

#include <string.h>

/* "sm_90a" gives "90a". */
static const char *arch_code(const char *arch)
{
    const char *separator = strchr(arch, '_');
    return separator ? separator + 1 : arch;
}

int arch_number(const char *arch)
{
    return version_part(arch_code(arch), 0);
}

bool arch_is_ptx(const char *arch)
{
    return g_str_has_prefix(arch, "compute_");
}

/* "a" for code tied to one GPU, "f" for one family, else "". */
static const char *arch_suffix(const char *arch)
{
    const char *code = arch_code(arch);
    return code + strspn(code, G_CSET_DIGITS);
}

char *arch_from_capability(const char *capability)
{
    return g_strdup_printf("sm_%d%d", version_part(capability, 0), version_part(capability, 1));
}

static int compare_archs(const void *first, const void *second)
{
    const char *a = *(char *const *)first;
    const char *b = *(char *const *)second;
    if (arch_number(a) != arch_number(b))
        return arch_number(a) - arch_number(b);
    return arch_is_ptx(a) != arch_is_ptx(b) ? arch_is_ptx(a) - arch_is_ptx(b) : strcmp(a, b);
}

void archs_sort(Texts *archs)
{
    g_ptr_array_sort(archs, compare_archs);
}

static void add_arch(Texts *archs, const char *kind, const char *code)
{
    g_autofree char *arch = g_strconcat(kind, code, NULL);
    texts_add_unique(archs, arch);
}

static bool add_typed(Texts *archs, const char *word)
{
    g_autoptr(GRegex) spelling =
        g_regex_new("^(sm|compute)?[_-]?([1-9][0-9]?)\\.?([0-9][af]?)(\\+ptx|-real|-virtual)?$",
                    G_REGEX_RAW, 0, NULL);
    g_autofree char *lower = g_ascii_strdown(word, -1);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(spelling, lower, 0, &match))
        return false;
    g_autofree char *code = g_match_info_expand_references(match, "\\2\\3", NULL);
    if (arch_number(code) < 20)
        return false;
    bool only_ptx = g_str_has_prefix(lower, "compute") || g_str_has_suffix(lower, "-virtual");
    if (!only_ptx)
        add_arch(archs, "sm_", code);
    if (only_ptx || g_str_has_suffix(lower, "+ptx"))
        add_arch(archs, "compute_", code);
    return true;
}

Texts *archs_parse(const char *typed, GError **error)
{
    g_autoptr(Texts) words = texts_split(typed, ",; \t");
    if (words->len == 0)
        texts_add(words, "");
    g_autoptr(Texts) archs = texts_new();
    FOR_EACH (const char, word, words) {
        if (!add_typed(archs, word)) {
            fail(error, ERROR_INPUT,
                 "\"%s\" is not a GPU architecture. Write it as sm_86, 86 or 8.6; compute_86 is "
                 "PTX, and 8.6+PTX is both.",
                 word);
            return NULL;
        }
    }
    archs_sort(archs);
    return g_steal_pointer(&archs);
}

/* PyTorch also accepts the names of GPU generations. */
static const char *expand_generation(const char *word)
{
    static const char *const generations[][2] = {
        {"Kepler", "3.5+PTX"},         {"Kepler+Tesla", "3.7"},   {"Maxwell", "5.0 5.2+PTX"},
        {"Maxwell+Tegra", "5.3"},      {"Pascal", "6.0 6.1+PTX"}, {"Volta", "7.0+PTX"},
        {"Volta+Tegra", "7.2"},        {"Turing", "7.5+PTX"},     {"Ampere", "8.0 8.6+PTX"},
        {"Ampere+Tegra", "8.7"},       {"Ada", "8.9+PTX"},        {"Hopper", "9.0+PTX"},
        {"Blackwell", "10.0 12.0+PTX"}};
    for (size_t i = 0; i < G_N_ELEMENTS(generations); i++)
        if (text_equal(word, generations[i][0]))
            return generations[i][1];
    return word;
}

Texts *archs_of_setting(const Setting *setting)
{
    bool cmake = text_equal(setting->name, "CUDAARCHS");
    Texts *archs = texts_new();
    g_autoptr(Texts) words =
        texts_split(variable_lists_archs(setting->name) ? setting->value : NULL, ",; ");
    FOR_EACH (const char, word, words) {
        /* For CMake, a number without -real or -virtual means both machine code and PTX. */
        g_autofree char *typed =
            g_strconcat(expand_generation(word), cmake && !strchr(word, '-') ? "+PTX" : "", NULL);
        g_autoptr(Texts) named = archs_parse(typed, NULL) ?: texts_new();
        FOR_EACH (const char, arch, named)
            texts_add_unique(archs, arch);
    }
    return archs;
}

bool arch_supported(const Toolkit *toolkit, const char *arch)
{
    /* nvcc does not list the "a" and "f" variants. */
    const char *suffix = arch_suffix(arch);
    if ((*suffix == 'a' && arch_number(arch) < 90) || (*suffix == 'f' && arch_number(arch) < 100))
        return false;
    FOR_EACH (const char, known, toolkit->archs)
        if (arch_number(known) == arch_number(arch))
            return true;
    return toolkit->archs->len == 0;
}

bool archs_run_on(const Texts *archs, const char *capability)
{
    int gpu = version_part(capability, 0) * 10 + version_part(capability, 1);
    FOR_EACH (const char, arch, archs) {
        int built = arch_number(arch);
        const char *suffix = arch_suffix(arch);
        bool portable = arch_is_ptx(arch) && !*suffix;
        if (*suffix == 'a' ? built == gpu : built <= gpu && (portable || built / 10 == gpu / 10))
            return true;
    }
    return false;
}

/* Machine code also runs on later GPUs with the same major version, and PTX on all later GPUs. So
 * these cover Turing, Ampere and Ada with machine code, and everything newer with PTX. */
static void add_common(Texts *archs, const Toolkit *toolkit)
{
    static const char *const common[] = {"sm_75", "sm_80"};
    for (size_t i = 0; i < G_N_ELEMENTS(common); i++)
        if (!toolkit || arch_supported(toolkit, common[i]))
            texts_add(archs, common[i]);
    if (toolkit && archs->len == 0)
        texts_add(archs, toolkit->archs->pdata[toolkit->archs->len - 1]);
    add_arch(archs, "compute_", arch_code(archs->pdata[archs->len - 1]));
}

Texts *archs_default(const Machine *machine, const Toolkit *toolkit)
{
    Texts *archs = texts_new();
    FOR_EACH (const Gpu, gpu, machine->gpus) {
        g_autofree char *arch = gpu->capability ? arch_from_capability(gpu->capability) : NULL;
        if (arch && (!toolkit || arch_supported(toolkit, arch)))
            texts_add_unique(archs, arch);
    }
    if (archs->len == 0)
        add_common(archs, toolkit);
    archs_sort(archs);
    return archs;
}

Texts *archs_nvcc_flags(const Texts *archs)
{
    Texts *flags = texts_new();
    FOR_EACH (const char, arch, archs)
        texts_addf(flags, "-gencode=arch=compute_%s,code=%s", arch_code(arch), arch);
    return flags;
}

char *archs_for_cmake(const Texts *archs)
{
    g_autoptr(Texts) entries = texts_new();
    FOR_EACH (const char, arch, archs)
        texts_addf(entries, "%s-%s", arch_code(arch), arch_is_ptx(arch) ? "virtual" : "real");
    return texts_join(entries, ";");
}

char *archs_for_torch(const Texts *archs)
{
    g_autoptr(Texts) entries = texts_new();
    FOR_EACH (const char, arch, archs) {
        /* PyTorch's "+PTX" includes the machine code. */
        g_autofree char *ptx = g_strconcat("compute_", arch_code(arch), NULL);
        int number = arch_number(arch);
        g_autofree char *entry =
            g_strdup_printf("%d.%d%s%s", number / 10, number % 10, arch_suffix(arch),
                            texts_contain(archs, ptx) ? "+PTX" : "");
        texts_add_unique(entries, entry);
    }
    return texts_join(entries, ";");
}

bool archs_check(const Texts *archs, const Toolkit *toolkit, GError **error)
{
    FOR_EACH (const char, arch, archs) {
        if (!arch_supported(toolkit, arch)) {
            g_autofree char *known = texts_join(toolkit->archs, ", ");
            return fail(error, ERROR_INPUT, "CUDA %s cannot build for %s. It accepts %s.",
                        toolkit->version, arch, known);
        }
    }
    return true;
}
