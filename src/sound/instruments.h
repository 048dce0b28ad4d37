/* The instruments and drums that tunes are played on. */
#ifndef SOUND_INSTRUMENTS_H
#define SOUND_INSTRUMENTS_H

#include "sound/voice.h"

enum { INSTRUMENT_COUNT = 16 };

struct instrument {
    const char *name;
    uint8_t drum_pitch; /* 0 if it is not a drum */
    struct patch patch;
};

/* Packs refer to them by number, so new ones go at the end. */
extern const struct instrument instruments[INSTRUMENT_COUNT];

#endif
