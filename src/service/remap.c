/* Button remapping. It asks for each action in turn, and keeps the answers only if one of them
 * is then pressed again. An action that gets no answer stays as it was. */
#include "game/ui.h"
#include "service/service.h"

enum { ALLOWED_TICKS = 4 * TICKS_PER_SECOND, CONFIRM_STEP = REMAP_STEPS };

static const struct {
    const char *name;
    unsigned action;
} steps[REMAP_STEPS] = {{"UP", BUTTON_UP},       {"DOWN", BUTTON_DOWN}, {"LEFT", BUTTON_LEFT},
                        {"RIGHT", BUTTON_RIGHT}, {"FIRE", BUTTON_FIRE}, {"SECOND", BUTTON_SECOND},
                        {"PAUSE", BUTTON_BACK},  {"COIN", ACTION_COIN}};

static bool already_given(const struct service *service, struct control control)
{
    for (int i = 0; i < service->answer_count; i++)
        if (service->answers[i].control.model == control.model &&
            service->answers[i].control.code == control.code)
            return true;
    return false;
}

static void keep_answers(struct service *service)
{
    struct bindings *bindings = &service->mixer->bindings;
    for (int i = 0; i < service->answer_count; i++)
        bindings_forget_model(bindings, service->answers[i].control.model);
    for (int i = 0; i < service->answer_count; i++)
        bindings_set(bindings, service->answers[i]);
}

enum service_result remap_tick(struct service *service)
{
    const struct raw_input *raw = &service->mixer->raw;
    bool repeated = raw->has_press && already_given(service, raw->press);
    bool passed = service->step_ticks > ALLOWED_TICKS || service->controls.pointer_began;
    bool escaped = raw->has_press && raw->press.code == KEY_ESC && !repeated &&
                   (service->step == CONFIRM_STEP || steps[service->step].action != BUTTON_BACK);
    if (escaped || (service->step == CONFIRM_STEP && passed))
        return SERVICE_LEFT;
    if (service->step == CONFIRM_STEP) {
        if (repeated)
            keep_answers(service);
        return repeated ? SERVICE_CHANGED : SERVICE_GOING_ON;
    }
    if (raw->has_press && !repeated)
        service->answers[service->answer_count++] =
            (struct binding){raw->press, steps[service->step].action};
    else if (!passed)
        return SERVICE_GOING_ON;
    int next = service->step + 1;
    bool needless =
        next < CONFIRM_STEP && steps[next].action == ACTION_COIN && !service->takes_coins;
    service_go_to_step(service, next + needless);
    return service->step == CONFIRM_STEP && !service->answer_count ? SERVICE_LEFT
                                                                   : SERVICE_GOING_ON;
}

void remap_draw(const struct scene *scene, const struct service *service)
{
    bool confirming = service->step == CONFIRM_STEP;
    int y = scene->canvas->height / 2 - 3 * UI_LINE - 4;
    y = ui_paragraph(scene, y, UI_WHITE,
                     confirming ? "Press one again to" : "Press the button for");
    ui_heading(scene, (struct point){scene->canvas->width / 2, y + 4},
               confirming ? "KEEP" : steps[service->step].name);
    y = ui_paragraph(scene, y + UI_HEADING + 6, UI_DIM,
                     confirming ? "or wait to undo" : "or wait to skip");
    service_draw_time_left(scene, service, y + 2, ALLOWED_TICKS);
}
