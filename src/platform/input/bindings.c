#include "platform/input/bindings.h"

#include <string.h>

#include "core/numbers.h"

/* A pad's Start confirms in a menu and pauses in play. */
enum { START = BUTTON_CONFIRM | BUTTON_BACK };

/* 1 and 2, and 5 and 6, are the start and coin keys that arcade keyboard encoders send. Some Xbox
 * pads report their d-pad as the first four "trigger happy" buttons. */
static const struct {
    unsigned action;
    uint16_t controls[8];
} defaults[] = {
    {BUTTON_UP,
     {KEY_UP, KEY_W, KEY_KP8, BTN_DPAD_UP, BTN_TRIGGER_HAPPY3, CONTROL_AXIS(ABS_Y, 0),
      CONTROL_AXIS(ABS_HAT0Y, 0)}},
    {BUTTON_DOWN,
     {KEY_DOWN, KEY_S, KEY_KP2, BTN_DPAD_DOWN, BTN_TRIGGER_HAPPY4, CONTROL_AXIS(ABS_Y, 1),
      CONTROL_AXIS(ABS_HAT0Y, 1)}},
    {BUTTON_LEFT,
     {KEY_LEFT, KEY_A, KEY_KP4, BTN_DPAD_LEFT, BTN_TRIGGER_HAPPY1, CONTROL_AXIS(ABS_X, 0),
      CONTROL_AXIS(ABS_HAT0X, 0)}},
    {BUTTON_RIGHT,
     {KEY_RIGHT, KEY_D, KEY_KP6, BTN_DPAD_RIGHT, BTN_TRIGGER_HAPPY2, CONTROL_AXIS(ABS_X, 1),
      CONTROL_AXIS(ABS_HAT0X, 1)}},
    {BUTTON_FIRE, {KEY_SPACE, KEY_Z, BTN_SOUTH, BTN_WEST, BTN_TL}},
    {BUTTON_SECOND, {KEY_X, BTN_EAST, BTN_NORTH, BTN_TR}},
    {BUTTON_CONFIRM, {KEY_ENTER, KEY_KPENTER, KEY_1, KEY_OK}},
    {BUTTON_BACK, {KEY_ESC, KEY_P, KEY_BACKSPACE, KEY_BACK, BTN_SELECT}},
    {START, {BTN_START}},
    {ACTION_COIN, {KEY_5, KEY_6}},
    {ACTION_SECOND_PLAYER | BUTTON_UP, {KEY_I}},
    {ACTION_SECOND_PLAYER | BUTTON_DOWN, {KEY_K}},
    {ACTION_SECOND_PLAYER | BUTTON_LEFT, {KEY_J}},
    {ACTION_SECOND_PLAYER | BUTTON_RIGHT, {KEY_L}},
    {ACTION_SECOND_PLAYER | BUTTON_FIRE, {KEY_N}},
    {ACTION_SECOND_PLAYER | BUTTON_SECOND, {KEY_M}},
    {ACTION_SECOND_PLAYER | BUTTON_CONFIRM, {KEY_2}},
};

/* Cheap pads only number their buttons. Select and Start are usually the ninth and tenth. */
static unsigned numbered_button(int number)
{
    if (number < 8)
        return number % 2 ? BUTTON_SECOND : BUTTON_FIRE;
    return number == 8 ? BUTTON_BACK : START;
}

static unsigned default_action(struct control control)
{
    /* Ultimarc's encoders fire with Ctrl and Alt. On a real keyboard those begin Ctrl+C and
     * Alt+F2, and must not also choose from a menu. */
    enum { ULTIMARC = 0xd209 };
    int code = control.code;
    if (control.model >> 16 == ULTIMARC && (code == KEY_LEFTCTRL || code == KEY_LEFTALT))
        return code == KEY_LEFTCTRL ? BUTTON_FIRE : BUTTON_SECOND;
    if (code >= BTN_TRIGGER && code <= BTN_BASE4)
        return numbered_button(code - BTN_TRIGGER);
    if (code >= BTN_0 && code <= BTN_9)
        return numbered_button(code - BTN_0);
    for (int i = 0; i < COUNT_OF(defaults); i++)
        for (const uint16_t *known = defaults[i].controls; *known; known++)
            if (*known == code)
                return defaults[i].action;
    return 0;
}

static int find(const struct bindings *bindings, struct control control)
{
    for (int i = 0; i < bindings->count; i++)
        if (bindings->items[i].control.model == control.model &&
            bindings->items[i].control.code == control.code)
            return i;
    return -1;
}

static void remove_at(struct bindings *bindings, int index)
{
    bindings->count--;
    memmove(&bindings->items[index], &bindings->items[index + 1],
            (bindings->count - index) * sizeof bindings->items[0]);
}

unsigned bindings_action(const struct bindings *bindings, struct control control)
{
    int index = find(bindings, control);
    return index < 0 ? default_action(control) : bindings->items[index].action;
}

void bindings_set(struct bindings *bindings, struct binding binding)
{
    int index = find(bindings, binding.control);
    if (index >= 0 || bindings->count == BINDINGS_CAPACITY)
        remove_at(bindings, max_int(index, 0));
    bindings->items[bindings->count++] = binding;
}

void bindings_forget_model(struct bindings *bindings, uint32_t model)
{
    for (int i = bindings->count - 1; i >= 0; i--)
        if (bindings->items[i].control.model == model)
            remove_at(bindings, i);
}
