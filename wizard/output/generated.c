#include "wizard/output/generated.h"

#include "detect/sys/embedded.h"
#include "wizard/output/block.h"
#include "wizard/text/template.h"

#include <string.h>

/* The number of the first line that says so, or 0. Keep it on its line in each template, because
 * that is how the files of earlier releases are recognized. */
static int signature_line(const char *text)
{
    const char *signature = strstr(text, "Written by cudawiz");
    int line = signature != NULL;
    for (; signature && text < signature; text++)
        line += *text == '\n';
    return line;
}

/* A damaged file has no signature, and still must be repaired. A folder given with --output is the
 * user's, so there only setup.yaml, which people write by hand, needs none. */
static bool is_ours(const Rendering *rendering, const Generated *file, const char *text)
{
    bool has_setup = rendering->earlier && rendering->earlier->choice->cuda;
    return signature_line(text) == signature_line(embedded_text(file->template)) ||
           (has_setup && !file->only_if &&
            (!rendering->places->self_contained || text_equal(file->name, "setup.yaml")));
}

bool generate(const Rendering *rendering, const Generated *file, const char *dir, bool wanted,
              GError **error)
{
    g_autofree char *path = path_join(dir, file->name);
    g_autofree char *old = file_read(path);
    g_autofree char *old_block = file->is_block ? block_get(old, rendering->tag) : NULL;
    bool have_ours = file->is_block ? old_block != NULL : old && is_ours(rendering, file, old);
    if (!wanted && !have_ours)
        return true;
    if (old && !file->is_block && !have_ours)
        return fail(error, ERROR_FAILED,
                    "%s already exists, and cudawiz did not write it. Nothing was changed. Rename "
                    "that file%s.",
                    path,
                    rendering->places->self_contained ? ", or give --output another folder" : "");
    g_autofree char *text =
        wanted ? template_render(file->template, rendering->values, error) : NULL;
    if (wanted && !text)
        return false;
    if (file->lists_links)
        return changes_add_links(rendering->changes, path, file->purpose, text, error);
    return file->is_block
               ? changes_add_block(rendering->changes, path, file->purpose, file->language,
                                   rendering->tag, text, error)
               : changes_add_file(rendering->changes, path, file->purpose, file->language, text,
                                  file->executable ? 0755 : 0644, error);
}
