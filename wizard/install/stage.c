#include "wizard/install/stage.h"

#include "detect/python/metadata.h"
#include "detect/sys/scratch.h"
#include "wizard/model/packages.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define BYTECODE "__pycache__"

/* The renames are all worked out before the first is made. */
typedef struct {
    const char *stage;
    GHashTable *replaced; /* the files of the old versions */
    Texts *from;
    Texts *to;
    char *obstacle; /* the first file that is in the way */
} Moves;

char *stage_path(const Python *python, const char *prefix)
{
    return path_join(python ? python->site_packages : prefix, "cudawiz-stage");
}

/* Debian's own pip adds "local" to the prefix, and renames the folder. */
char *stage_site(const char *stage)
{
    g_autoptr(Texts) usual = dir_glob(stage, "lib/*/*-packages");
    g_autoptr(Texts) debian = dir_glob(stage, "local/lib/*/*-packages");
    const Texts *found = debian->len > 0 ? debian : usual;
    return found->len > 0 ? g_strdup(found->pdata[0]) : NULL;
}

/* On Fedora, pip would put compiled packages into lib64 and the others into lib. */
bool stage_fill(Run *run, const Job *job, const JobSettings *settings, GError **error)
{
    g_autofree char *lib = path_join(run->action->stage, "lib");
    g_autofree char *lib64 = path_join(run->action->stage, "lib64");
    g_mkdir_with_parents(lib, 0755);
    if (!installer_link("lib", lib64, error) || !job_run_command(run, job, settings, error))
        return false;
    g_autofree char *site = stage_site(run->action->stage);
    return site || fail(error, ERROR_FAILED, "The installer finished, but installed nothing in %s.",
                        run->action->stage);
}

static bool is_real_dir(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* The names in a folder, hidden ones too. None for a file or a link. */
static Texts *names_in(const char *dir)
{
    Texts *names = texts_new();
    g_autoptr(GDir) listing = is_real_dir(dir) ? g_dir_open(dir, 0, NULL) : NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        texts_add(names, name);
    return names;
}

static void add_move(Moves *moves, const char *from, const char *to)
{
    texts_add(moves->from, from);
    texts_add(moves->to, to);
}

static bool is_all_replaced(const Moves *moves, const char *path)
{
    if (g_hash_table_contains(moves->replaced, path) || g_str_has_suffix(path, "/" BYTECODE))
        return true;
    g_autoptr(Texts) names = names_in(path);
    FOR_EACH (const char, name, names) {
        g_autofree char *inner = path_join(path, name);
        if (!is_all_replaced(moves, inner))
            return false;
    }
    return names->len > 0;
}

/* A folder moves as a whole, unless it also holds files of the user or of other packages. */
static void move_out(Moves *moves, const char *path)
{
    if (is_all_replaced(moves, path)) {
        g_autofree char *aside = g_strdup_printf("%s/.old-%u", moves->stage, moves->from->len);
        add_move(moves, path, aside);
        return;
    }
    g_autoptr(Texts) names = names_in(path);
    FOR_EACH (const char, name, names) {
        g_autofree char *inner = path_join(path, name);
        move_out(moves, inner);
    }
}

static bool have_same_bytes(const char *first, const char *second)
{
    g_autoptr(GMappedFile) a = g_mapped_file_new(first, false, NULL);
    g_autoptr(GMappedFile) b = g_mapped_file_new(second, false, NULL);
    g_autoptr(GBytes) a_bytes = a ? g_mapped_file_get_bytes(a) : NULL;
    g_autoptr(GBytes) b_bytes = b ? g_mapped_file_get_bytes(b) : NULL;
    return a && b && g_bytes_equal(a_bytes, b_bytes);
}

static void move_in(Moves *moves, const char *from, const char *to)
{
    if (lstat(to, &(struct stat){0}) != 0 || texts_contain(moves->from, to)) {
        add_move(moves, from, to);
    } else if (is_real_dir(from) && path_is_dir(to)) {
        g_autoptr(Texts) names = names_in(from);
        FOR_EACH (const char, name, names) {
            g_autofree char *inner_from = path_join(from, name);
            g_autofree char *inner_to = path_join(to, name);
            if (!text_equal(name, BYTECODE))
                move_in(moves, inner_from, inner_to);
        }
    } else if (!moves->obstacle && !have_same_bytes(from, to)) {
        moves->obstacle = g_strdup(to);
    }
}

/* The name by which Python imports that entry of site-packages. NULL if it is not a module. */
static char *module_name(const char *path)
{
    g_autofree char *init = path_join(path, "__init__.py");
    return text_capture(path, path_exists(init) ? "/([^/.]+)$" : "/([^/.]+)(?:\\.py|[^/]*\\.so)$");
}

/* A new folder "x" would hide the module "x.py", and the other way round. */
static void find_hidden_module(Moves *moves, const char *site, const Python *python)
{
    g_autoptr(Texts) entries = dir_glob(site, "*");
    FOR_EACH (const char, entry, entries) {
        g_autofree char *name = module_name(entry);
        g_autofree char *pattern = g_strconcat(name, "*", NULL);
        g_autoptr(Texts) others = name ? dir_glob(python->site_packages, pattern) : texts_new();
        FOR_EACH (const char, other, others) {
            g_autofree char *other_name = module_name(other);
            if (text_equal(name, other_name) && !texts_contain(moves->from, other) &&
                !text_equal(strrchr(entry, '/'), strrchr(other, '/')))
                text_set(&moves->obstacle, other);
        }
    }
}

/* Notes the files of an old version. `tops` gets the entries of site-packages that hold them, and
 * the files that are elsewhere, such as scripts. */
static void note_replaced(Moves *moves, const Package *old, const Python *python, Texts *tops)
{
    bool is_its_own = path_is_within(old->metadata, python->prefix);
    if (!is_its_own && python_is_venv(python)) /* the venv's copy will come first */
        return;
    g_autoptr(Texts) edited = texts_new();
    g_autoptr(Texts) files = is_its_own && !old->editable ? package_files(old, edited) : NULL;
    if (!files || edited->len > 0) {
        text_set(&moves->obstacle, files ? edited->pdata[0] : old->metadata);
        return;
    }
    texts_add(files, old->metadata);
    g_autofree char *site = g_path_get_dirname(old->metadata);
    FOR_EACH (char, file, files) {
        if (!path_is_within(file, python->prefix) || !path_exists(file) ||
            (is_real_dir(file) && !text_equal(file, old->metadata)))
            continue;
        g_hash_table_add(moves->replaced, g_strdup(file));
        if (path_is_within(file, site))
            file[strlen(site) + 1 + strcspn(file + strlen(site) + 1, "/")] = '\0';
        texts_add_unique(tops, file);
    }
}

static void plan_moves(Moves *moves, const char *site, const Python *python)
{
    g_autoptr(GPtrArray) staged = packages_in(site);
    g_autoptr(GPtrArray) installed = packages_importable(python);
    g_autoptr(Texts) tops = texts_new();
    FOR_EACH (const Package, package, staged) {
        const Package *old = packages_get(installed, package->name);
        if (old)
            note_replaced(moves, old, python, tops);
    }
    FOR_EACH (const char, top, tops)
        move_out(moves, top);
    find_hidden_module(moves, site, python);

    /* site-packages is PREFIX/lib/pythonX.Y/site-packages. Scripts and data are below PREFIX. */
    g_autofree char *from = g_canonicalize_filename("../../..", site);
    g_autofree char *to = g_canonicalize_filename("../../..", python->site_packages);
    move_in(moves, site, python->site_packages);
    g_autoptr(Texts) others = dir_glob(from, "*");
    g_ptr_array_extend_and_steal(others, dir_glob(from, "lib/*"));
    FOR_EACH (const char, other, others) {
        g_autofree char *place = path_join(to, other + strlen(from));
        if (!path_is_within(site, other) && !g_str_has_suffix(other, "/lib64"))
            move_in(moves, other, place);
    }
}

/* This is not cancelled half-way: an interrupt only sets a flag. */
static bool make_moves(const Moves *moves, GError **error)
{
    for (guint done = 0; done < moves->from->len; done++) {
        if (rename(moves->from->pdata[done], moves->to->pdata[done]) == 0)
            continue;
        fail(error, ERROR_FAILED, "%s cannot be moved to %s: %s.", (char *)moves->from->pdata[done],
             (char *)moves->to->pdata[done], g_strerror(errno));
        while (done-- > 0)
            rename(moves->to->pdata[done], moves->from->pdata[done]);
        return false;
    }
    return true;
}

bool stage_move_in(Run *run, const Job *job G_GNUC_UNUSED, GError **error)
{
    const Installer *installer = run->installer;
    const Action *action = run->action;
    g_autofree char *site = stage_site(action->stage);
    if (!site)
        return tree_remove(action->stage);
    g_autoptr(Python) python =
        python_inspect(installer->host, action->pip->python, installer->task, error);
    if (!python)
        return false;
    g_autoptr(GHashTable) replaced = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(Texts) from = texts_new();
    g_autoptr(Texts) to = texts_new();
    Moves moves = {action->stage, replaced, from, to, NULL};
    plan_moves(&moves, site, python);

    g_autofree char *obstacle = moves.obstacle;
    if (obstacle && !action->is_new)
        conflicts_add_file(installer->history->conflicts, action->prefix, obstacle);
    bool moved = obstacle
                     ? fail(error, ERROR_FAILED, "Two packages both want to write %s.", obstacle)
                     : make_moves(&moves, error);
    tree_remove(action->stage);
    return moved;
}
