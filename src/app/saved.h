/* What is kept between runs: the high scores, the progress, and the controls that were set up on
 * the device. Each is a record of `key = value` lines in the store. Trouble with them is only ever
 * a warning, and play goes on. */
#ifndef APP_SAVED_H
#define APP_SAVED_H

#include "app/settings.h"
#include "game/records.h"
#include "platform/input/mixer.h"

struct saved {
    char folder[PATH_MAX];    /* "" if nothing is to be read or written */
    struct records records;   /* as the files have them */
    bool unwritten;           /* the last attempt failed */
    uint32_t settings_matrix; /* the checksum of the settings' own touch matrix */
    bool warned;
};

/* Loads the controls, which it gives to the mixer. */
void saved_load(struct saved *saved, const struct settings *settings, struct mixer *mixer);
/* Then the game's records. The art says which stages there are. */
void saved_load_records(struct saved *saved, const struct settings *settings,
                        const struct art *art);

/* Writes only what has changed, to spare the card. */
void saved_write_records(struct saved *saved, const struct settings *settings,
                         const struct art *art, const struct records *records);
void saved_write_controls(struct saved *saved, const struct mixer *mixer);

#endif
