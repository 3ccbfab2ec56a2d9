#include "wizard/install/toolchain.h"

static const ExtraOffer *offer_of(const GPtrArray *offers, const char *name)
{
    FOR_EACH (const ExtraOffer, offer, offers)
        if (text_equal(offer->name, name))
            return offer;
    g_assert_not_reached();
}

static void an_offer_counts_what_it_adds_to_a_new_toolkit(void)
{
    g_autoptr(Machine) machine = record_new(&machine_type);
    g_autoptr(Choice) choice = record_new(&choice_type);
    g_autoptr(Goals) goals = record_new(&goals_type);
    g_autoptr(Wishes) wishes = record_new(&wishes_type);
    g_autoptr(GPtrArray) compiles = records_new();
    g_autoptr(Host) host = host_new((char *[]){"HOME=/nowhere", "PATH=/nowhere", NULL});
    g_autoptr(Places) places = places_new(host, NULL, NULL, NULL);
    wishes->release = g_strdup("12.9");
    Installer installer = {host, places, goals, wishes,
                           .subject = {machine, choice, compiles, NULL}};

    g_autoptr(GPtrArray) offers = toolchain_extra_offers(&installer);

    g_assert_true(offer_of(offers, "nvrtc")->is_there);
    g_assert_cmpint(offer_of(offers, "nvrtc")->download_mb, ==, 0);
    g_assert_false(offer_of(offers, "cublas")->is_there);
    g_assert_cmpint(offer_of(offers, "cublas")->download_mb, ==, 468);
    /* With cuBLAS, cuSPARSE and nvJitLink. */
    g_assert_cmpint(offer_of(offers, "cusolver")->download_mb, ==, 206 + 468 + 209 + 31);
    FOR_EACH (const ExtraOffer, offer, offers)
        g_assert_cmpint(offer->unpacked_mb, <=, offer_of(offers, "full")->unpacked_mb);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/extras/offers", an_offer_counts_what_it_adds_to_a_new_toolkit);
    return g_test_run();
}
