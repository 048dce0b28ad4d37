#include "game/air/air_art.h"

#define NAME(id) [ART_AIR_##id - ART_AIR_FIRST]

const char *const air_sheet_names[ART_PER_THEATRE] = {
    NAME(LIFE) = "ui/life",
    NAME(PLAYER) = "sea/destroyer",
};
