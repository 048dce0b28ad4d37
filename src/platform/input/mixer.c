#include "platform/input/mixer.h"

unsigned mixer_controller_flag(enum device_kind kind)
{
    return kind == DEVICE_KEYBOARD      ? 0
           : kind == DEVICE_TOUCHSCREEN ? INPUT_BY_TOUCH
           : kind == DEVICE_POINTER     ? INPUT_BY_MOUSE
                                        : INPUT_BY_PAD;
}

void mixer_begin(struct mixer *mixer)
{
    mixer->input = (struct input){0};
    mixer->raw = (struct raw_input){0};
    seats_tick(&mixer->seats, mixer->seats_two);
}

static bool is_active(const struct decoder *decoder, int code)
{
    return control_set_has(&decoder->held, code) || control_set_has(&decoder->pressed, code);
}

/* With the keyboard grabbed the console cannot see these, so we must. */
static bool add_chord(struct raw_input *raw, const struct decoder *decoder, int code)
{
    bool control = is_active(decoder, KEY_LEFTCTRL) || is_active(decoder, KEY_RIGHTCTRL);
    bool alt = is_active(decoder, KEY_LEFTALT) || is_active(decoder, KEY_RIGHTALT);
    if (control && code == KEY_C)
        raw->quit = true;
    else if (alt && code >= KEY_F1 && code <= KEY_F10)
        raw->console = code - KEY_F1 + 1;
    else if (alt && (code == KEY_F11 || code == KEY_F12))
        raw->console = code - KEY_F11 + 11;
    else
        return false;
    return true;
}

/* Returns whether the control does anything. */
static bool add_control(struct mixer *mixer, const struct decoder *decoder, int code)
{
    if (code == BTN_LEFT) {
        mixer->input.flags |= INPUT_POINTER_DOWN;
        return true;
    }
    unsigned action = bindings_action(&mixer->bindings, (struct control){decoder->model, code});
    if (action & ACTION_SECOND_PLAYER)
        mixer->input.held[1] |= mixer->seats_two ? (uint8_t)action : 0;
    else
        mixer->input.held[seats_find(&mixer->seats, decoder)] |= (uint8_t)action;
    if (action & ACTION_COIN)
        mixer->input.flags |= INPUT_COIN;
    return action;
}

static void add_controls(struct mixer *mixer, const struct decoder *decoder)
{
    for (int i = 0; i < decoder->held.count; i++)
        mixer->raw.idle_held |= !add_control(mixer, decoder, decoder->held.codes[i]) &&
                                decoder->class.kind != DEVICE_KEYBOARD;
    mixer->raw.held_count += decoder->held.count;

    for (int i = 0; i < decoder->pressed.count; i++) {
        int code = decoder->pressed.codes[i];
        add_control(mixer, decoder, code);
        if (code == BTN_LEFT) {
            mixer->input.flags |= INPUT_POINTER_BEGAN;
            mixer->controller = INPUT_BY_MOUSE;
        } else if (!add_chord(&mixer->raw, decoder, code)) {
            mixer->raw.has_press = true;
            mixer->raw.press = (struct control){decoder->model, code};
            mixer->controller = mixer_controller_flag(decoder->class.kind);
        }
    }
}

/* Touch comes in the panel's own coordinates, so it goes back through the picture's turn. */
static struct point panel_to_view(const struct layout *layout, struct point place)
{
    struct point on_screen = {place.x * layout->screen.width / TOUCH_ONE,
                              place.y * layout->screen.height / TOUCH_ONE};
    struct point on_frame = layout_to_frame(layout, on_screen);
    return (struct point){on_frame.x << layout->view.halved, on_frame.y << layout->view.halved};
}

static void add_touch(struct mixer *mixer, const struct contacts *contacts)
{
    if (!contacts->down && !contacts->began)
        return;
    mixer->raw.touching = true;
    mixer->raw.touch = contacts->began ? contacts->began_at : contacts->at;
    mixer->pointer =
        panel_to_view(mixer->layout, touch_matrix_apply(&mixer->matrix, mixer->raw.touch));
    mixer->input.flags |= INPUT_POINTER_DOWN | (contacts->began ? INPUT_POINTER_BEGAN : 0);
    mixer->controller = INPUT_BY_TOUCH;
}

static bool add_cursor(struct mixer *mixer, const struct decoder *decoder)
{
    struct view view = mixer->layout->view;
    struct point *pointer = &mixer->pointer;
    if (!decoder->placed && !decoder->motion.x && !decoder->motion.y)
        return false;
    if (decoder->placed)
        *pointer = panel_to_view(mixer->layout, decoder->place);
    pointer->x = clamp_int(pointer->x + decoder->motion.x, 0, view.width - 1);
    pointer->y = clamp_int(pointer->y + decoder->motion.y, 0, view.height - 1);
    mixer->controller = INPUT_BY_MOUSE;
    return true;
}

static bool presses_fire(const struct mixer *mixer, const struct decoder *decoder)
{
    for (int i = 0; i < decoder->pressed.count; i++) {
        int code = decoder->pressed.codes[i];
        unsigned action = bindings_action(&mixer->bindings, (struct control){decoder->model, code});
        if (code == BTN_LEFT ||
            (action & (BUTTON_FIRE | BUTTON_CONFIRM) && !(action & ACTION_SECOND_PLAYER)))
            return true;
    }
    return decoder->contacts.began && decoder->class.axes == AXES_TOUCH;
}

bool mixer_add(struct mixer *mixer, struct decoder *decoder)
{
    bool news = decoder->pressed.count || decoder->contacts.began;
    if (news || decoder->held.count || decoder->contacts.down)
        seats_note_use(&mixer->seats, decoder, presses_fire(mixer, decoder));
    if (decoder->contacts.began || control_set_has(&decoder->pressed, BTN_LEFT))
        mixer->pointer_player = seats_find(&mixer->seats, decoder);
    if (decoder->class.axes == AXES_TOUCH)
        add_touch(mixer, &decoder->contacts);
    news |= add_cursor(mixer, decoder);
    add_controls(mixer, decoder);
    decoder_clear_news(decoder);
    return news;
}

struct input mixer_finish(struct mixer *mixer)
{
    mixer->input.flags |= (uint16_t)mixer->controller;
    if (mixer->pointer_player && mixer->seats_two)
        mixer->input.flags |= INPUT_POINTER_SECOND;
    mixer->input.pointer_x = (int16_t)mixer->pointer.x;
    mixer->input.pointer_y = (int16_t)mixer->pointer.y;
    return mixer->input;
}
