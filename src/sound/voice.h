/* One voice of the synthesiser:
 *
 *     oscillator and noise -> low-pass filter -> envelope -> the mix, and the echo
 *
 * Pitch, filter and envelope are worked out once a block, which is 2 ms. Loudness ramps across
 * the block, so no note starts, ends or gives way to another with a click. All zeroes is a
 * silent voice. */
#ifndef SOUND_VOICE_H
#define SOUND_VOICE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SOUND_RATE = 22050,
    SOUND_BLOCK = 45, /* samples */
    SOUND_BLOCKS_PER_SECOND = SOUND_RATE / SOUND_BLOCK,
    SEMITONE = 256, /* in the unit of pitch; 69 semitones is 440 Hz, as in MIDI */
    LOUDNESS_FULL = 256
};

enum wave { WAVE_PULSE, WAVE_TRIANGLE, WAVE_SAW };

/* What a note sounds like. Whatever is left at zero is switched off. */
struct patch {
    enum wave wave;
    uint8_t duty_percent;  /* of a pulse */
    uint8_t noise_percent; /* the rest is the wave. Low notes have coarser noise */
    uint8_t volume_percent, echo_percent;

    uint16_t attack_ms, decay_ms, release_ms;
    uint8_t sustain_percent;

    uint16_t bright_hz, dark_hz; /* the filter closes from one to the other during the decay */
    bool thin;                   /* keeps what the filter would remove, and removes the rest */

    int8_t slide; /* semitones that the pitch moves during the decay */
    uint8_t vibrato_cents;
    uint8_t leap_ms;  /* the pitch goes to each of `leaps` in turn, and stays on the last */
    int16_t leaps[5]; /* semitones; a zero ends the list */
};

struct note {
    const struct patch *patch;
    int pitch;
    int held_ms; /* until the release */
    int loudness;
};

struct voice {
    struct note note, next; /* each has a patch only while it exists */
    int age_blocks;
    uint32_t phase, noise_phase, noise_state;
    int32_t filtered[2];
    int32_t gain; /* at the end of the last block */
};

/* What voices add themselves to. */
struct block {
    int32_t dry[SOUND_BLOCK], echo[SOUND_BLOCK];
};

/* The note starts after one block, in which whatever was sounding fades out. */
void voice_start(struct voice *voice, struct note note);
void voice_release(struct voice *voice);
bool voice_is_silent(const struct voice *voice);
void voice_add_block(struct voice *voice, struct block *block);

#endif
