#include "sound/tune.h"

#include "sound/instruments.h"

const char *const tune_names[TUNE_COUNT] = {
    [TUNE_TITLE] = "music/title",     [TUNE_SEA] = "music/sea",   [TUNE_AIR] = "music/air",
    [TUNE_LAND] = "music/land",       [TUNE_BOSS] = "music/boss", [TUNE_ENDING] = "music/ending",
    [TUNE_CLEARED] = "music/cleared", [TUNE_LOST] = "music/lost",
};

bool tune_check(const struct tune *tune, size_t size)
{
    if (size < sizeof *tune || tune->steps_per_minute < TUNE_MIN_STEPS_PER_MINUTE ||
        tune->steps_per_minute > TUNE_MAX_STEPS_PER_MINUTE)
        return false;
    size_t count = 0;
    for (int i = 0; i < TUNE_VOICES; i++) {
        if (tune->voices[i].loop_note > tune->voices[i].note_count)
            return false;
        count += tune->voices[i].note_count;
    }
    if (count > (size - sizeof *tune) / sizeof(struct tune_note))
        return false;
    for (const struct tune_note *note = tune->notes; count--; note++)
        if (note->pitch > TUNE_MAX_PITCH || !note->steps || note->instrument >= INSTRUMENT_COUNT ||
            note->loudness > TUNE_MAX_LOUDNESS)
            return false;
    return true;
}
