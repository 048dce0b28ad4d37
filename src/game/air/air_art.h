/* The air theatre's sheets. */
#ifndef GAME_AIR_AIR_ART_H
#define GAME_AIR_AIR_ART_H

#include "game/art.h"

enum { ART_AIR_LIFE = ART_AIR_FIRST, ART_AIR_PLAYER };

#endif
