#include "game/land/land_art.h"

#define NAME(id) [ART_LAND_##id - ART_LAND_FIRST]

const char *const land_sheet_names[ART_PER_THEATRE] = {
    NAME(LIFE) = "ui/life",
    NAME(PLAYER) = "sea/destroyer",
};
