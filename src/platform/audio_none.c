/* For `make SOUND=0` and the static build. */
#include <stdio.h>

#include "platform/audio.h"

void audio_start(struct audio *audio, const char *device, struct audio_source source)
{
    *audio = (struct audio){.device = device, .source = source};
}

void audio_wake(struct audio *audio)
{
    (void)audio;
}

void audio_stop(struct audio *audio)
{
    (void)audio;
}

void audio_describe(const char *device, int rate, char *text, size_t size)
{
    (void)device;
    (void)rate;
    snprintf(text, size, "none: this build has no sound");
}
