/* The solver on seeded random machines, against a model of what can work. */
#include "detect/sys/version.h"
#include "wizard/model/archs.h"
#include "wizard/rules/solve.h"

#define PICK(random, list) (list)[g_rand_int_range(random, 0, G_N_ELEMENTS(list))]

typedef struct {
    const char *version;
    int max_gcc;
    const char *archs;
} Model;

static const Model toolkits[] = {{"11.8", 11, "sm_61 sm_75 sm_86 sm_90"},
                                 {"12.4", 13, "sm_61 sm_75 sm_86 sm_90"},
                                 {"12.9", 14, "sm_61 sm_75 sm_86 sm_90 sm_120"},
                                 {"13.0", 15, "sm_75 sm_86 sm_90 sm_120"}};
static const char *const drivers[][2] = {
    {"520.61.05", "11.8"}, {"550.54.14", "12.4"}, {"580.65.06", "13.0"}};
static const char *const capabilities[] = {"6.1", "8.6", "9.0"};

static void add_toolkit(Machine *machine, GRand *random, int index)
{
    const Model *model = &PICK(random, toolkits);
    Toolkit *toolkit = record_new(&toolkit_type);
    toolkit->root = g_strdup_printf("/cuda/%d", index);
    char **folders[] = {&toolkit->nvcc,     &toolkit->include_dir,        &toolkit->lib_dir,
                        &toolkit->stub_dir, &toolkit->curand_include_dir, &toolkit->curand_lib_dir};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++)
        *folders[i] = g_strdup(toolkit->root);
    toolkit->version = g_strdup(model->version);
    toolkit->header_version = g_strdup(model->version);
    toolkit->layout = g_strdup("nvidia");
    toolkit->max_gcc = model->max_gcc;
    toolkit->is_default = index == 0;
    g_autoptr(Texts) archs = texts_split(model->archs, " ");
    texts_add_all(toolkit->archs, archs);
    g_ptr_array_add(machine->toolkits, toolkit);
}

static void add_compiler(Machine *machine, GRand *random, int index)
{
    Compiler *compiler = record_new(&compiler_type);
    compiler->path = g_strdup_printf("/g++/%d", index);
    compiler->family = g_strdup("gcc");
    compiler->version = g_strdup_printf("%d.1.0", g_rand_int_range(random, 10, 17));
    compiler->is_default = index == 0;
    g_ptr_array_add(machine->compilers, compiler);
}

static Machine *random_machine(GRand *random)
{
    Machine *machine = record_new(&machine_type);
    machine->system->os = g_strdup("linux");
    const char *const *driver = PICK(random, drivers);
    machine->driver->version = g_strdup(driver[0]);
    machine->driver->cuda_version = g_strdup(driver[1]);
    machine->driver->works = true;
    Gpu *gpu = record_new(&gpu_type);
    gpu->capability = g_strdup(PICK(random, capabilities));
    gpu->usable = true;
    gpu_complete(gpu);
    g_ptr_array_add(machine->gpus, gpu);
    for (int i = g_rand_int_range(random, 1, 5); i-- > 0;)
        add_toolkit(machine, random, i);
    for (int i = g_rand_int_range(random, 1, 5); i-- > 0;)
        add_compiler(machine, random, i);
    return machine;
}

static GPtrArray *random_refusals(const Machine *machine, GRand *random)
{
    GPtrArray *compiles = records_new();
    FOR_EACH (const Toolkit, toolkit, machine->toolkits)
        FOR_EACH (const Compiler, compiler, machine->compilers) {
            if (g_rand_int_range(random, 0, 4) > 0)
                continue;
            TestCompile *compile = record_new(&test_compile_type);
            compile->cuda = g_strdup(toolkit->root);
            compile->cxx = g_strdup(compiler->path);
            compile->log = g_strdup("error: no");
            g_ptr_array_add(compiles, compile);
        }
    return compiles;
}

static bool can_work(const Machine *machine, const GPtrArray *compiles, const Toolkit *toolkit,
                     const Compiler *compiler)
{
    const Gpu *gpu = machine->gpus->pdata[0];
    g_autofree char *arch = arch_from_capability(gpu->capability);
    return texts_contain(toolkit->archs, arch) &&
           version_part(toolkit->version, 0) <= version_part(machine->driver->cuda_version, 0) &&
           version_part(compiler->version, 0) <= toolkit->max_gcc &&
           !compiles_find(compiles, toolkit->root, compiler->path);
}

static void test_never_recommends_a_refused_pair(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(Wishes) wishes = record_new(&wishes_type);
    int solvable = 0;
    for (int round = 0; round < 300; round++) {
        g_autoptr(Machine) machine = random_machine(random);
        g_autoptr(GPtrArray) compiles = random_refusals(machine, random);
        bool any_works = false;
        FOR_EACH (const Toolkit, toolkit, machine->toolkits)
            FOR_EACH (const Compiler, compiler, machine->compilers)
                any_works |= can_work(machine, compiles, toolkit, compiler);
        solvable += any_works;

        g_autoptr(Choice) choice = solve(machine, wishes, compiles);
        g_autoptr(GPtrArray) findings =
            judge_toolchain(&(Subject){machine, choice, compiles, NULL});
        g_assert_cmpint(findings_forbid(findings), ==, !any_works);
        g_assert_cmpint(can_work(machine, compiles, machine_toolkit(machine, choice->cuda),
                                 machine_compiler(machine, choice->cxx)),
                        ==, any_works);
    }
    g_assert_cmpint(solvable, >, 100);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/solve/never-a-refused-pair", test_never_recommends_a_refused_pair);
    return g_test_run();
}
