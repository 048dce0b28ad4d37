/* A panel profile: what a display board is and how it is wired. The keys are described in
 * board/panels/README.md. A user's own settings are more of the same keys, read on top. */
#ifndef PANEL_PROFILE_H
#define PANEL_PROFILE_H

#include <stddef.h>

#include "core/failure.h"
#include "core/input.h"

enum panel_driver { DRIVER_NONE, DRIVER_MIPI_DBI, DRIVER_ILI9486 };
enum panel_touch { TOUCH_NONE, TOUCH_ADS7846, TOUCH_STMPE610 };

enum { NO_PIN = -1, PIN_MISO = 9, PROFILE_TEXT_BYTES = 160 };

/* The keys that are really the game's settings, and are passed on to it. */
enum {
    GAME_ROTATE,
    GAME_COLOUR_ORDER,
    GAME_INVERT,
    GAME_TEST_PATTERN,
    GAME_TOUCH_MATRIX,
    GAME_KEYS
};

struct profile {
    char name[PROFILE_TEXT_BYTES], title[PROFILE_TEXT_BYTES];
    char not_for[PROFILE_TEXT_BYTES]; /* "BOARD: reason" */
    int driver, touch;
    int width, height, x_offset, y_offset;
    int spi_mhz, chip_select;
    int dc, reset, backlight, touch_irq; /* BCM pin numbers */
    int buttons[BUTTON_COUNT];           /* the same, in the order of enum button */
    bool needs_pad;
    char game[GAME_KEYS][PROFILE_TEXT_BYTES]; /* "" if not set */
    uint8_t commands[1024];                   /* each a command, a count and that many parameters */
    size_t command_bytes;
};

/* Both end with NULL. */
extern const char *const profile_button_names[BUTTON_COUNT + 1];
extern const char *const profile_game_keys[GAME_KEYS + 1];

void profile_clear(struct profile *profile);

/* A failure leaves the profile as it was. */
bool profile_set(struct profile *profile, const char *key, const char *value,
                 struct failure *failure);

/* Whether the whole makes sense, on the named board if `board` is not NULL. */
bool profile_check(const struct profile *profile, const char *board, struct failure *failure);

#endif
