#include "detect/driver/pci.h"

static Gpu *card_at(const char *device)
{
    g_autofree char *vendor = dir_read_line(device, "vendor");
    if (!text_equal(vendor, "0x10de"))
        return NULL;
    /* Display controllers only: a card's sound and USB functions have the same vendor. */
    g_autofree char *class = dir_read_line(device, "class");
    g_autofree char *id = dir_read_line(device, "device");
    if (!class || !g_str_has_prefix(class, "0x03") || !id || !g_str_has_prefix(id, "0x"))
        return NULL;

    Gpu *card = record_new(&gpu_type);
    card->pci_address = g_path_get_basename(device);
    card->pci_id = g_strdup(id + 2);
    g_autofree char *link = path_join(device, "driver");
    g_autofree char *module = g_file_read_link(link, NULL);
    if (module)
        card->bound_module = g_path_get_basename(module);
    return card;
}

bool pci_find_cards(const Host *host, GPtrArray *cards)
{
    g_autoptr(Texts) devices = host_glob(host, "/sys/bus/pci/devices/*");
    FOR_EACH (char, device, devices) {
        Gpu *card = card_at(device);
        if (card)
            g_ptr_array_add(cards, card);
    }
    return devices->len > 0;
}

/* An entry looks like "\t2684  AD102 [GeForce RTX 4090]", in its vendor's section. */
static char *name_in(const char *list, const char *pci_id)
{
    g_autofree char *start = g_strdup_printf("\t%s  ", pci_id);
    const char *line = g_str_has_prefix(list, "10de  ") ? list : strstr(list, "\n10de  ");
    while (line && (line = strchr(line + 1, '\n')) && !g_ascii_isxdigit(line[1])) {
        if (!g_str_has_prefix(line + 1, start))
            continue;
        const char *text = line + 1 + strlen(start);
        g_autofree char *entry = g_strndup(text, strcspn(text, "\r\n"));
        g_autofree char *product = text_capture(entry, "\\[(.+)\\]");
        return g_strconcat("NVIDIA ", product ? product : entry, NULL);
    }
    return NULL;
}

char *pci_card_name(const Host *host, const char *pci_id)
{
    g_autofree char *path = host_first(host, "/usr/share/hwdata/pci.ids", "/usr/share/misc/pci.ids",
                                       "/usr/share/pci.ids");
    g_autofree char *list = file_read(path);
    return list ? name_in(list, pci_id) : NULL;
}
