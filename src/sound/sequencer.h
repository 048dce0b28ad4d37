/* Plays a tune: tells four voices which note to start when. All zeroes plays nothing. */
#ifndef SOUND_SEQUENCER_H
#define SOUND_SEQUENCER_H

#include "sound/tune.h"
#include "sound/voice.h"

struct sequencer {
    const struct tune *tune; /* NULL once it has ended */
    uint32_t step_phase;
    struct track {
        int next_note, steps_left;
    } tracks[TUNE_VOICES];
};

/* The tune has passed tune_check(), and must last while it plays. NULL is silence. */
void sequencer_start(struct sequencer *sequencer, const struct tune *tune);

/* Lets one block's time pass. */
void sequencer_advance(struct sequencer *sequencer, struct voice voices[TUNE_VOICES]);

#endif
