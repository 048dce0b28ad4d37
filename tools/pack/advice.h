/* Catches the slips that would otherwise compile, and cost the user a file or an evening. */
#ifndef PACK_ADVICE_H
#define PACK_ADVICE_H

#include "pack/pack.h"

/* Refuses to write a pack over what looks like one of its sources. */
bool advice_check_output(const char *path, struct failure *failure);

/* Warns, on standard error, of each sheet and tune that the game will never ask for. */
void advice_warn_of_strays(const struct pack *pack);

#endif
