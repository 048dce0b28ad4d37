#include "panel/profile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/words.h"
#include "platform/input/touch_matrix.h"

enum { LAST_PIN = 27, MAX_MHZ = 125 };

const char *const profile_button_names[BUTTON_COUNT + 1] = {
    "button_up",      "button_down", "button_left", "button_right", "button_fire", "button_second",
    "button_confirm", "button_back", NULL};
const char *const profile_game_keys[GAME_KEYS + 1] = {"rotate",       "colour_order", "invert",
                                                      "test_pattern", "touch_matrix", NULL};

enum key {
    TITLE,
    NOT_FOR,
    DRIVER,
    TOUCH,
    NEEDS_PAD,
    COMMAND,
    PAUSE,
    SPI_SPEED,
    CHIP_SELECT,
    WIDTH,
    HEIGHT,
    X_OFFSET,
    Y_OFFSET,
    DC,
    RESET,
    BACKLIGHT,
    TOUCH_IRQ,
    PANEL,
    KEY_COUNT
};

static const char *const keys[KEY_COUNT] = {
    "title",    "not_for",   "driver",      "touch",     "needs_pad", "command",
    "pause",    "spi_speed", "chip_select", "width",     "height",    "x_offset",
    "y_offset", "dc",        "reset",       "backlight", "touch_irq", "panel"};

void profile_clear(struct profile *profile)
{
    *profile =
        (struct profile){.dc = NO_PIN, .reset = NO_PIN, .backlight = NO_PIN, .touch_irq = NO_PIN};
    for (int i = 0; i < BUTTON_COUNT; i++)
        profile->buttons[i] = NO_PIN;
}

static bool read_int(int *to, const char *text, int low, int high, struct failure *failure)
{
    int64_t number = *to;
    bool good = words_to_int(text, low, high, &number, failure);
    *to = (int)number;
    return good;
}

static bool read_pin(int *pin, const char *text, struct failure *failure)
{
    if (!words_equal(text, "none"))
        return read_int(pin, text + (strncasecmp(text, "gpio", 4) ? 0 : 4), 0, LAST_PIN, failure) ||
               FAIL(failure, "'%s' is not a GPIO number from 0 to %d, or 'none'", text, LAST_PIN);
    *pin = NO_PIN;
    return true;
}

/* Other people's instructions give it in hertz. */
static bool read_speed(int *mhz, const char *text, struct failure *failure)
{
    char *unit = NULL;
    long number = strtol(text, &unit, 10);
    unit += strspn(unit, " ");
    if (number >= 1000000 && (!*unit || words_equal(unit, "hz")))
        number /= 1000000;
    else if (*unit && !words_equal(unit, "mhz"))
        number = 0;
    if (number < 1 || number > MAX_MHZ)
        return FAIL(failure, "'%s' is not a whole number of MHz from 1 to %d", text, MAX_MHZ);
    *mhz = (int)number;
    return true;
}

static bool add_command(struct profile *profile, const uint8_t *bytes, size_t size,
                        struct failure *failure)
{
    if (profile->command_bytes + size > sizeof profile->commands)
        return FAIL(failure, "there are too many commands");
    memcpy(profile->commands + profile->command_bytes, bytes, size);
    profile->command_bytes += size;
    return true;
}

static bool read_command(struct profile *profile, const char *text, struct failure *failure)
{
    uint8_t bytes[64];
    size_t count = 1; /* room is left for the number of parameters */
    for (const char *at = text; *at;) {
        char *end = NULL;
        unsigned long value = strtoul(at, &end, 16);
        if (end == at || value > UINT8_MAX || count == sizeof bytes)
            return FAIL(failure, "'%s' is not a command and its parameters, as bytes in hex", text);
        bytes[count++] = (uint8_t)value;
        at = end;
    }
    if (count == 1)
        return FAIL(failure, "the command is empty");
    bytes[0] = bytes[1];
    bytes[1] = (uint8_t)(count - 2);
    return add_command(profile, bytes, count, failure);
}

static bool read_game_key(struct profile *profile, int key, const char *text,
                          struct failure *failure)
{
    static const char *const angles[] = {"0", "90", "180", "270", NULL};
    static const char *const orders[] = {"rgb", "bgr", NULL};
    struct touch_matrix matrix;
    int index = 0;
    bool truth = false;
    bool good = key == GAME_ROTATE ? words_choose(text, angles, "angle", &index, failure)
                : key == GAME_COLOUR_ORDER
                    ? words_choose(text, orders, "colour order", &index, failure)
                : key == GAME_TOUCH_MATRIX ? touch_matrix_parse(&matrix, text, failure)
                                           : words_to_bool(text, &truth, failure);
    if (good)
        snprintf(profile->game[key], PROFILE_TEXT_BYTES, "%s", text);
    return good;
}

static bool set_own_key(struct profile *profile, enum key key, const char *value,
                        struct failure *failure)
{
    static const char *const drivers[] = {"none", "mipi-dbi", "ili9486", NULL};
    static const char *const touches[] = {"none", "ads7846", "stmpe610", NULL};
    int *const numbers[] = {&profile->width,     &profile->height,   &profile->x_offset,
                            &profile->y_offset,  &profile->dc,       &profile->reset,
                            &profile->backlight, &profile->touch_irq};
    int milliseconds = 0;
    switch (key) {
    case TITLE:
    case NOT_FOR:
        snprintf(key == TITLE ? profile->title : profile->not_for, PROFILE_TEXT_BYTES, "%s", value);
        return true;
    case PANEL:
        return FAIL(failure, "'panel' chooses a profile, and cannot be part of one");
    case DRIVER:
        return words_choose(value, drivers, "driver", &profile->driver, failure);
    case TOUCH:
        return words_choose(value, touches, "touch controller", &profile->touch, failure);
    case NEEDS_PAD:
        return words_to_bool(value, &profile->needs_pad, failure);
    case COMMAND:
        return read_command(profile, value, failure);
    case PAUSE: /* to the driver, command 0 with one parameter */
        return read_int(&milliseconds, value, 1, UINT8_MAX, failure) &&
               add_command(profile, (uint8_t[]){0, 1, (uint8_t)milliseconds}, 3, failure);
    case SPI_SPEED:
        return read_speed(&profile->spi_mhz, value, failure);
    case CHIP_SELECT:
        return read_int(&profile->chip_select, value, 0, 1, failure);
    default:
        if ((key == X_OFFSET || key == Y_OFFSET) && profile->driver == DRIVER_ILI9486)
            return words_equal(value, "0") || FAIL(failure, "the ili9486 driver takes no offset");
        return key >= DC ? read_pin(numbers[key - WIDTH], value, failure)
                         : read_int(numbers[key - WIDTH], value, key >= X_OFFSET ? 0 : 100, 1024,
                                    failure);
    }
}

bool profile_set(struct profile *profile, const char *key, const char *value,
                 struct failure *failure)
{
    const char *all[KEY_COUNT + GAME_KEYS + BUTTON_COUNT + 1];
    int index = 0;
    memcpy(all, keys, sizeof keys);
    memcpy(all + KEY_COUNT, profile_game_keys, GAME_KEYS * sizeof all[0]);
    memcpy(all + KEY_COUNT + GAME_KEYS, profile_button_names, sizeof profile_button_names);
    if (!words_choose(key, all, "key", &index, failure))
        return false;
    if (index < KEY_COUNT)
        return set_own_key(profile, index, value, failure);
    if (index < KEY_COUNT + GAME_KEYS)
        return read_game_key(profile, index - KEY_COUNT, value, failure);
    return read_pin(&profile->buttons[index - KEY_COUNT - GAME_KEYS], value, failure);
}

static bool claim_pin(const char *users[], int pin, const char *user, struct failure *failure)
{
    if (pin != NO_PIN && users[pin])
        return FAIL(failure, "GPIO %d is wanted for both %s and %s; move one", pin, users[pin],
                    user);
    if (pin != NO_PIN)
        users[pin] = user;
    return true;
}

static bool check_pins(const struct profile *profile, struct failure *failure)
{
    const char *users[LAST_PIN + 1] = {0};
    if (profile->driver) {
        users[7] = users[8] = users[10] = users[11] = "the SPI bus";
        users[PIN_MISO] = profile->touch ? "the SPI bus" : NULL;
    }
    bool good =
        claim_pin(users, profile->dc, "dc", failure) &&
        claim_pin(users, profile->reset, "reset", failure) &&
        claim_pin(users, profile->backlight, "backlight", failure) &&
        claim_pin(users, profile->touch ? profile->touch_irq : NO_PIN, "touch_irq", failure);
    for (int i = 0; good && i < BUTTON_COUNT; i++)
        good = claim_pin(users, profile->buttons[i], profile_button_names[i], failure);
    return good;
}

static bool can_be_played_alone(const struct profile *profile)
{
    unsigned present = 0, needed = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_FIRE | BUTTON_SECOND;
    for (int i = 0; i < BUTTON_COUNT; i++)
        present |= (unsigned)(profile->buttons[i] != NO_PIN) << i;
    return profile->touch || (present & needed) == needed;
}

bool profile_check(const struct profile *profile, const char *board, struct failure *failure)
{
    size_t board_length = strcspn(profile->not_for, ":");
    if (board && strlen(board) == board_length &&
        !strncasecmp(board, profile->not_for, board_length))
        return FAIL(failure, "it cannot work on the board %s", profile->not_for);
    if (profile->driver && (profile->dc == NO_PIN || !profile->spi_mhz))
        return FAIL(failure, "an SPI panel needs 'dc' and 'spi_speed'");
    if (profile->driver == DRIVER_MIPI_DBI &&
        (!profile->width || !profile->height || !profile->command_bytes))
        return FAIL(failure, "a mipi-dbi panel needs 'width', 'height' and 'command' lines");
    if (profile->driver == DRIVER_ILI9486 && profile->reset == NO_PIN)
        return FAIL(failure, "an ili9486 panel needs 'reset'");
    if (profile->touch && (!profile->driver || profile->touch_irq == NO_PIN))
        return FAIL(failure, "touch needs an SPI panel and 'touch_irq'");
    if (!profile->needs_pad && !can_be_played_alone(profile))
        return FAIL(failure, "it has neither touch nor buttons for left, right, fire and second; "
                             "add them, or say 'needs_pad = yes'");
    return check_pins(profile, failure);
}
