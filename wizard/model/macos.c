#include "wizard/model/macos.h"

#include "detect/sys/version.h"

/* Run paths need 10.5. From CUDA 7 on, the toolkit is built on the libc++ that came with 10.9. */
static const char *deployment_target(const Python *python, const Toolkit *toolkit)
{
    const char *oldest = toolkit && version_at_least(toolkit->version, "7") ? "10.9" : "10.5";
    return python && version_at_least(python->mac_target, oldest) ? python->mac_target : oldest;
}

/* A universal Python also names processors that CUDA has no libraries for. */
static bool toolkit_has_cpu(const Toolkit *toolkit, const char *cpu)
{
    bool has_32_bit = !toolkit || !version_at_least(toolkit->version, "7");
    return text_equal(cpu, "x86_64") || (text_equal(cpu, "i386") && has_32_bit);
}

void macos_build_flags(const Machine *machine, const Choice *choice, Texts *cxxflags,
                       Texts *ldflags)
{
    if (!text_equal(machine->system->os, "macos"))
        return;
    const Python *python = machine_python(machine, choice->python);
    const Toolkit *toolkit = machine_toolkit(machine, choice->cuda);
    g_autoptr(Texts) flags = texts_new();
    for (guint i = 0; python && i < python->mac_archs->len; i++) {
        const char *cpu = python->mac_archs->pdata[i];
        if (toolkit_has_cpu(toolkit, cpu)) {
            texts_add(flags, "-arch");
            texts_add(flags, cpu);
        }
    }
    texts_addf(flags, "-mmacosx-version-min=%s", deployment_target(python, toolkit));
    texts_add_all(cxxflags, flags);
    texts_add_all(ldflags, flags);
}
