#include "wizard/rules/pytorch.h"

#include "detect/sys/version.h"
#include "wizard/rules/requirements.h"
#include "wizard/text/range.h"

const char *pytorch_cuda(const Python *python)
{
    if (python)
        FOR_EACH (const Framework, framework, python->frameworks)
            if (text_equal(framework->name, "PyTorch"))
                return framework->cuda;
    return NULL;
}

PytorchFit pytorch_fit(const Python *python, const char *version)
{
    const char *cuda = pytorch_cuda(python);
    if (!cuda || version_compare(cuda, version) == 0)
        return PYTORCH_ACCEPTS;
    return version_part(cuda, 0) == version_part(version, 0) ? PYTORCH_WARNS : PYTORCH_REFUSES;
}

static int distance(const Release *release, const char *cuda)
{
    return ABS(version_part(release->version, 1) - version_part(cuda, 1));
}

GPtrArray *pytorch_releases(const Subject *subject, const Release *newest)
{
    const Python *python = subject_python(subject);
    const char *cuda = pytorch_cuda(python);
    GPtrArray *found = g_ptr_array_new();
    FOR_EACH (const Release, release, releases()) {
        if (!cuda || !newest || pytorch_fit(python, release->version) == PYTORCH_REFUSES ||
            !version_at_least(newest->version, release->version) ||
            !release_supports_same_gpus(release, newest, subject->machine) ||
            (subject->requirements && !range_allows(subject->requirements->cuda, release->version)))
            continue;
        guint place = 0;
        while (place < found->len && distance(found->pdata[place], cuda) < distance(release, cuda))
            place++;
        g_ptr_array_insert(found, (int)place, (void *)release);
    }
    return found;
}
