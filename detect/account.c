#include "detect/account.h"

#include <pwd.h>
#include <unistd.h>

static void add_name(Texts *names, const char *name)
{
    if (name && *name)
        texts_add_unique(names, name);
}

static void add_folder_name(Texts *names, const char *folder)
{
    const char *slash = strrchr(folder, '/');
    add_name(names, slash ? slash + 1 : NULL);
}

/* `login` is NULL for the account of this process. */
static void add_account(Texts *names, const char *login)
{
    char buffer[16384];
    struct passwd entry, *found = NULL;
    if (login)
        getpwnam_r(login, &entry, buffer, sizeof buffer, &found);
    else
        getpwuid_r(geteuid(), &entry, buffer, sizeof buffer, &found);
    if (!found || text_equal(entry.pw_name, "root"))
        return;
    add_name(names, entry.pw_name);
    add_folder_name(names, entry.pw_dir);
    /* A directory server may write "Doe, Jane". A local account has "Jane Doe,room,phone,". */
    g_autofree char *full_name = text_capture(entry.pw_gecos ?: "", "\\A([^,]*(?:, [^,]*)?)");
    add_name(names, full_name);
}

Texts *account_names(const Host *host)
{
    static const char *const variables[] = {"USER", "LOGNAME", "SUDO_USER", "DOAS_USER"};
    Texts *names = texts_new();
    for (gsize i = 0; i < G_N_ELEMENTS(variables); i++)
        add_name(names, host_env(host, variables[i]));
    add_folder_name(names, host->home);
    add_account(names, NULL);
    if (host_env(host, "SUDO_USER"))
        add_account(names, host_env(host, "SUDO_USER"));
    return names;
}
