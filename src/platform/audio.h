/* Sound output, on a thread of its own, so that neither the game nor a slow panel can starve it.
 *
 * Nothing here fails. While there is no card, or it is busy or unplugged, there is silence, and
 * the thread takes a card when one can be had. While there is nothing to play it sleeps.
 * audio.c does this with ALSA; a build without sound has audio_none.c in its place. */
#ifndef PLATFORM_AUDIO_H
#define PLATFORM_AUDIO_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct audio_source {
    int rate;  /* of its mono samples */
    int grain; /* it is asked for multiples of this many */
    /* Runs on the thread. False says that only zeroes will follow until audio_wake(). */
    bool (*fill)(void *context, int16_t *samples, int count);
    void *context;
};

/* All zeroes is one that has not been started, and may be woken and stopped all the same. */
struct audio {
    const char *device;
    struct audio_source source;
    bool started;
    pthread_t thread;
    int wake_fd;
    atomic_int stopping, has_card;
    atomic_int gaps; /* how often the card has run out of samples */
};

/* `device` is "auto" or an ALSA name, and must last until audio_stop(). */
void audio_start(struct audio *audio, const char *device, struct audio_source source);

/* Says that the source has something new. It never blocks. */
void audio_wake(struct audio *audio);

void audio_stop(struct audio *audio);

/* Tries the device, and says in one line what would be used or why nothing would. */
void audio_describe(const char *device, int rate, char *text, size_t size);

#endif
