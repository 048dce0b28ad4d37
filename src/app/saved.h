/* What is kept between runs: the best score, and the controls that were set up on the device.
 * Each is a record of `key = value` lines in the store. Trouble with them is only ever a
 * warning, and play goes on. */
#ifndef APP_SAVED_H
#define APP_SAVED_H

#include "app/settings.h"
#include "platform/input/mixer.h"

struct saved {
    char folder[PATH_MAX]; /* "" if nothing is to be read or written */
    int best_score;
    uint32_t settings_matrix; /* the checksum of the settings' own touch matrix */
    bool warned;
};

/* Loads the best score, and gives the mixer its bindings and touch matrix. */
void saved_load(struct saved *saved, const struct settings *settings, struct mixer *mixer);

/* Writes only if `score` is a new best. */
void saved_offer_score(struct saved *saved, int score);
void saved_write_controls(struct saved *saved, const struct mixer *mixer);

#endif
