#include "game/sea/sea_art.h"

#define NAME(id) [ART_SEA_##id - ART_SEA_FIRST]

const char *const sea_sheet_names[ART_PER_THEATRE] = {
    NAME(LIFE) = "ui/life",
    NAME(PLAYER) = "sea/destroyer",
};
