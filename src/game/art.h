/* The sheets and maps that the game draws with, looked up by name once at the start. They
 * belong to their packs, which must outlive this. */
#ifndef GAME_ART_H
#define GAME_ART_H

#include "pack/pack.h"

enum art_id {
    ART_FONT,
    ART_HEADING_FONT,
    ART_LOGO,
    ART_MARKER,
    ART_CURSOR,
    ART_TOUCH,
    ART_LIFE_ICON,
    ART_CHARGE_ICON,

    ART_EXPLOSION,
    ART_BURST,
    ART_SHOCK,
    ART_SPLASH,
    ART_PLUME,
    ART_BUBBLE,
    ART_FRAGMENT,
    ART_FLASH,
    ART_MULTIPLIER,

    ART_DESTROYER,
    ART_DESTROYER_WRECK,
    ART_WAKE,
    ART_CHARGE,
    ART_GREEN_SUBMARINE,
    ART_GREEN_WRECK,
    ART_YELLOW_SUBMARINE,
    ART_YELLOW_WRECK,
    ART_TORPEDO,
    ART_WARNING,
    ART_COUNT
};

struct art {
    const struct sheet *sheets[ART_COUNT];
    const struct tilemap *classic_map;
    uint32_t checksum; /* identifies the packs, for replays */
};

/* Entries of `extra`, which may be NULL, replace those of the same name in `base`. */
bool art_bind(struct art *art, const struct pack *base, const struct pack *extra,
              struct failure *failure);

#endif
