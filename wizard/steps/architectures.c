#include "detect/sys/embedded.h"
#include "wizard/model/archs.h"
#include "wizard/steps/pages.h"

#define OPTION_PTX "ptx"

enum { KEY_TYPE = 't' };

static const char help[] =
    "nvcc makes machine code for each GPU architecture that you tick. More of them make builds "
    "slower, so add one only if your programs must run on other machines.\n\n"
    "Machine code also runs on later GPUs with the same first digits: sm_80 runs on sm_86 and "
    "sm_89.\n\n"
    "PTX is a portable form that the driver compiles when a program starts, so that it also runs "
    "on GPUs newer than all that you ticked.\n\n"
    "PyCUDA is not affected: it compiles for the GPU that it finds.";

static const Gpu *gpu_of(const Machine *machine, const char *arch)
{
    FOR_EACH (const Gpu, gpu, machine->gpus) {
        g_autofree char *own = gpu->capability ? arch_from_capability(gpu->capability) : NULL;
        if (text_equal(own, arch))
            return gpu;
    }
    return NULL;
}

static void add_arch(const Session *session, Page *page, const char *arch)
{
    g_autofree char *number = g_strdup_printf("%d", arch_number(arch));
    const char *examples = yaml_text(embedded_yaml("assets/architectures.yaml"), number);
    const Gpu *gpu = gpu_of(session->machine, arch);
    g_autofree char *yours = gpu ? g_strdup_printf("your %s", gpu->name) : NULL;
    const char *about = yours ? yours : arch_is_ptx(arch) ? "PTX" : examples ? examples : "";
    Option *option = page_add_option(page, arch, MARK_NONE, CELLS(arch, about));
    option->ticked = texts_contain(session->choice->archs, arch);
    option->recommended = gpu != NULL;
    if (option->ticked && !page->cursor)
        page->cursor = g_strdup(arch);
}

/* The PTX that goes with the newest machine code of a sorted list, or NULL. */
static char *newest_ptx(const Texts *archs)
{
    const char *newest = NULL;
    FOR_EACH (const char, arch, archs)
        if (!arch_is_ptx(arch))
            newest = arch;
    return newest ? g_strdup_printf("compute_%d", arch_number(newest)) : NULL;
}

static void fill(const Session *session, const Toolkit *toolkit, Page *page)
{
    const Texts *chosen = session->choice->archs;
    g_autofree char *ptx = newest_ptx(chosen);
    g_autoptr(Texts) listed = texts_new();
    texts_add_all(listed, toolkit->archs);
    FOR_EACH (const char, arch, chosen)
        if (!text_equal(arch, ptx))
            texts_add_unique(listed, arch);
    archs_sort(listed);
    FOR_EACH (const char, arch, listed)
        add_arch(session, page, arch);
    page_add_option(page, OPTION_PTX, MARK_NONE,
                    CELLS("PTX", "also run on GPUs newer than those ticked"))
        ->ticked = ptx && texts_contain(chosen, ptx);
}

static Texts *ticked_archs(const Page *page)
{
    Texts *archs = texts_new();
    FOR_EACH (const Option, option, page->options) {
        if (!option->ticked)
            continue;
        g_autofree char *arch =
            text_equal(option->id, OPTION_PTX) ? newest_ptx(archs) : g_strdup(option->id);
        if (arch)
            texts_add_unique(archs, arch);
    }
    archs_sort(archs);
    return archs;
}

static Go take_typed(Wizard *wizard, const char *text, void *toolkit, GError **error)
{
    g_autoptr(Texts) archs = archs_parse(text, error);
    if (!archs || !archs_check(archs, toolkit, error))
        return GO_AGAIN;
    session_fix_archs(wizard->session, archs);
    return GO_ON;
}

/* Why these cannot be accepted, or NULL. */
static char *objection(const Session *session, const Toolkit *toolkit, const Texts *archs)
{
    if (archs->len == 0)
        return g_strdup("Tick at least one architecture.");
    FOR_EACH (const Gpu, gpu, session->machine->gpus) {
        g_autofree char *own = gpu->capability ? arch_from_capability(gpu->capability) : NULL;
        if (own && arch_supported(toolkit, own) && !archs_run_on(archs, gpu->capability))
            return g_strdup_printf("Your %s could not run that. Tick %s too.", gpu->name, own);
    }
    return NULL;
}

Go step_architectures(Wizard *wizard)
{
    Session *session = wizard->session;
    const Toolkit *toolkit = machine_toolkit(session->machine, session->choice->cuda);
    if (!toolkit)
        return GO_SKIP;
    g_autoptr(Page) page = wizard_page(
        wizard, PAGE_CHOOSE_MANY, NULL,
        session->machine->gpus->len > 0
            ? "Which GPUs must your programs run on? Yours is enough for most people."
            : "Which GPUs must your programs run on? With none here, common ones are ticked.");
    page->help = help;
    page_add_shortcut(page, KEY_TYPE, "type a list");
    fill(session, toolkit, page);

    Answer answer;
    while ((answer = wizard_show(wizard, page, NULL, NULL)).kind == ANSWER_ACCEPT) {
        g_autoptr(Texts) archs = ticked_archs(page);
        g_autofree char *problem = objection(session, toolkit, archs);
        if (!problem) {
            if (!texts_equal(archs, session->choice->archs))
                session_fix_archs(session, archs);
            return GO_ON;
        }
        document_free(page->body);
        page->body = document_new();
        document_text(page->body, MARK_BAD, "%s", problem);
    }
    if (answer.kind == ANSWER_SHORTCUT &&
        wizard_ask(wizard, "Type the architectures, such as: sm_86, 8.9, 9.0+PTX", false,
                   take_typed, (void *)toolkit) == GO_QUIT)
        return GO_QUIT;
    return wizard_follow(wizard, answer);
}
