/* What each of the game's cues sounds like: one note on a patch of its own. */
#ifndef SOUND_SOUND_EFFECTS_H
#define SOUND_SOUND_EFFECTS_H

#include "sound/cue.h"
#include "sound/voice.h"

struct sound_effect {
    uint8_t pitch;    /* as in MIDI */
    uint8_t priority; /* when all voices are busy, it takes one from an effect that has no more */
    bool varies;      /* by up to 3% in pitch, so that repeating it does not tire the ear */
    uint16_t held_ms;
    struct patch patch;
};

extern const struct sound_effect sound_effects[SOUND_COUNT];

#endif
