#include "wizard/model/choice.h"

RECORD_DEFINE(Choice, choice, FIELD(Choice, python), FIELD(Choice, cxx), FIELD(Choice, cuda),
              FIELD(Choice, archs), FIELD(Choice, overlay), FIELD(Choice, cxxflags),
              FIELD(Choice, ldflags), FIELD(Choice, switches));

RECORD_DEFINE(TestCompile, test_compile, FIELD(TestCompile, cuda), FIELD(TestCompile, cxx),
              FIELD(TestCompile, archs), FIELD(TestCompile, passed), FIELD(TestCompile, overlay),
              FIELD(TestCompile, log));

RECORD_DEFINE(Requirements, requirements, FIELD(Requirements, python), FIELD(Requirements, cuda),
              FIELD(Requirements, capability), FIELD(Requirements, gpu_memory_mib),
              FIELD(Requirements, free_disk_mib), FIELD(Requirements, archs));

const TestCompile *compiles_find(const GPtrArray *compiles, const char *cuda, const char *cxx)
{
    const TestCompile *latest = NULL;
    FOR_EACH (const TestCompile, compile, compiles)
        if (text_equal(compile->cuda, cuda) && text_equal(compile->cxx, cxx))
            latest = compile;
    return latest;
}

bool is_pycuda_switch(const char *key)
{
    return text_equal(key, "CUDA_TRACE") || text_equal(key, "CUDA_ENABLE_GL");
}
