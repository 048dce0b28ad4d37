/* The sea theatre's sheets. */
#ifndef GAME_SEA_SEA_ART_H
#define GAME_SEA_SEA_ART_H

#include "game/art.h"

enum { ART_SEA_LIFE = ART_SEA_FIRST, ART_SEA_PLAYER };

#endif
