#include "detect/sys/interrupt.h"

#include "detect/sys/flag.h"
#include "detect/sys/inherited.h"

#include <glib.h>
#include <signal.h>
#include <stdatomic.h>

static Flag flag = {-1, -1};
static atomic_int caught;

static void on_signal(int number)
{
    int none = 0;
    atomic_compare_exchange_strong(&caught, &none, number);
    flag_raise(&flag);
}

void interrupt_catch(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    inherited_reset();
    flag_open(&flag);
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        struct sigaction before;
        sigaction(signals[i], NULL, &before);
        if (before.sa_handler != SIG_IGN) /* as under nohup */
            sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
    }
}

bool interrupted(void)
{
    return caught != 0;
}

int interrupt_signal(void)
{
    return caught;
}

int interrupt_fd(void)
{
    return flag.fd;
}

void interrupt_resend(void)
{
    if (caught) {
        signal(caught, SIG_DFL);
        raise(caught);
    }
}
