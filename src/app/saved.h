/* What is kept between runs: the high scores, and the controls that were set up on the device.
 * Each is a record of `key = value` lines in the store. Trouble with them is only ever a
 * warning, and play goes on. */
#ifndef APP_SAVED_H
#define APP_SAVED_H

#include "app/settings.h"
#include "game/scores.h"
#include "platform/input/mixer.h"

struct saved {
    char folder[PATH_MAX]; /* "" if nothing is to be read or written */
    struct score_table scores;
    bool scores_unwritten;    /* the last attempt failed */
    uint32_t settings_matrix; /* the checksum of the settings' own touch matrix */
    bool warned;
};

/* Loads the scores, and gives the mixer its bindings and touch matrix. */
void saved_load(struct saved *saved, const struct settings *settings, struct mixer *mixer);

/* Writes only if the table has changed, to spare the card. */
void saved_write_scores(struct saved *saved, const struct score_table *scores);
void saved_write_controls(struct saved *saved, const struct mixer *mixer);

#endif
