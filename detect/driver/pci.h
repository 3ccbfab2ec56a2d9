/* NVIDIA's cards as the PCI bus shows them, with or without a driver. */
#pragma once

#include "detect/driver/gpu.h"
#include "detect/sys/host.h"

/* Adds a Gpu for each, without a name. False if this process cannot see the bus at all. */
bool pci_find_cards(const Host *host, GPtrArray *cards);
/* The card's name in the system's pci.ids, or NULL. That file is large: ask only when needed. */
char *pci_card_name(const Host *host, const char *pci_id);
