/* The land theatre's sheets. */
#ifndef GAME_LAND_LAND_ART_H
#define GAME_LAND_LAND_ART_H

#include "game/art.h"

enum { ART_LAND_LIFE = ART_LAND_FIRST, ART_LAND_PLAYER };

#endif
