/* Finds the libraries that the dynamic loader would load for a Python and its extensions. */
#include "detect/driver/library.h"
#include "detect/python/reader.h"
#include "detect/sys/version.h"

static char *find_in(const Texts *dirs, const char *soname)
{
    FOR_EACH (const char, dir, dirs)
        if (dir_has(dir, soname))
            return path_join(dir, soname);
    return NULL;
}

static const LibraryCopy *shared_copy(Reader *reader, const char *soname)
{
    void *copy = NULL;
    if (g_hash_table_lookup_extended(reader->libraries, soname, NULL, &copy))
        return copy;
    g_autoptr(GPtrArray) copies = library_copies(reader->host, soname);
    if (copies->len > 0 && ((LibraryCopy *)copies->pdata[0])->source)
        copy = record_copy(copies->pdata[0]);
    g_hash_table_insert(reader->libraries, g_strdup(soname), copy);
    return copy;
}

char *loader_find(Reader *reader, const Elf *program, const Elf *module, const char *soname)
{
    bool has_runpath = module && !module->is_rpath && module->run_path->len > 0;
    char *path = module && module->is_rpath ? find_in(module->run_path, soname) : NULL;
    if (!path && !has_runpath && program && program->is_rpath)
        path = find_in(program->run_path, soname);
    if (path)
        return path;
    const LibraryCopy *copy = shared_copy(reader, soname);
    if (has_runpath && !(copy && g_str_has_prefix(copy->source, "LD_")))
        path = find_in(module->run_path, soname);
    return path ?: g_strdup(copy ? copy->path : NULL);
}

int libstdcxx_release(int minor)
{
    /* For gcc 5, 6 and so on. We assume that each later release adds one version. */
    static const int first_minors[] = {21, 22, 23, 25, 26, 28, 29, 30, 31, 33, 34};
    int release = minor > 0 ? 4 : 0;
    for (gsize i = 0; i < G_N_ELEMENTS(first_minors); i++)
        release += minor >= first_minors[i];
    return release + MAX(0, minor - first_minors[G_N_ELEMENTS(first_minors) - 1]);
}

int libstdcxx_release_of(const char *path)
{
    g_autofree char *file = path ? g_file_read_link(path, NULL) : NULL;
    const char *numbers = file ? strstr(file, ".so.6.0.") : NULL;
    if (numbers)
        return libstdcxx_release(version_part(numbers + strlen(".so."), 2));
    g_autoptr(Elf) library = elf_open(path);
    return library ? libstdcxx_release(elf_newest_version(library, "GLIBCXX_3.4.")) : 0;
}
