#include "game/pages.h"

#include "game/sea/sea_show.h"
#include "game/ui.h"

static void draw_items(const struct scene *scene, const struct menu *menu)
{
    for (int i = 0; menu_item(menu->page, i); i++) {
        struct rect area = menu_item_area(menu->page, i, scene->view);
        struct point middle = {area.x + area.width / 2, area.y + (area.height - 7) / 2};
        bool selected = i == menu->selected;
        if (selected) {
            canvas_tint(scene->canvas, area, UI_EDGE, OPAQUE / 2);
            ui_icon(scene, ART_MARKER, 0, (struct point){area.x + 3, middle.y - 1});
        }
        ui_print(scene, middle, TEXT_CENTRE, selected ? UI_GOLD : UI_PALE, "%s",
                 menu_item(menu->page, i)->label);
    }
}

static void draw_title_notes(const struct scene *scene, const struct game_state *state)
{
    if (state->best_score)
        ui_print(scene, (struct point){scene->canvas->width / 2, UI_MARGIN + 1}, TEXT_CENTRE,
                 UI_GOLD, "BEST %06d", state->best_score);
    if (scene->input_flags & INPUT_BY_TOUCH)
        ui_paragraph(scene, scene->canvas->height - UI_MARGIN - 8, UI_PALE,
                     ui_is_small(scene) ? "Hold to calibrate" : "Touch off target? Hold for 3 s");
}

static void draw_result(const struct scene *scene, const struct game_state *state,
                        struct rect panel)
{
    const struct play *play = &state->play;
    bool record = play->score > state->old_best_score;
    const struct {
        const char *label;
        int value;
    } rows[] = {{record ? "NEW BEST" : "SCORE", play->score},
                {"WAVE", play->sea.wave.number},
                {"SUNK", play->kills},
                {"BEST CHAIN", play->chains.longest}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        int y = panel.y + (ui_is_small(scene) ? 26 : 30) + i * UI_LINE;
        bool golden = record && i == 0;
        ui_print(scene, (struct point){panel.x + 8, y}, TEXT_LEFT, golden ? UI_GOLD : UI_DIM, "%s",
                 rows[i].label);
        ui_print(scene, (struct point){rect_right(panel) - 8, y}, TEXT_RIGHT,
                 golden ? UI_GOLD : UI_WHITE, "%d", rows[i].value);
    }
}

void pages_draw(const struct scene *scene, const struct game_state *state)
{
    enum menu_page page = state->menu.page;
    if (page == PAGE_NONE)
        return;
    struct rect panel = menu_panel_area(page, scene->view);
    struct point heading = {scene->canvas->width / 2, panel.y + 6};
    ui_panel(scene, panel);
    if (page == PAGE_TITLE) {
        draw_title_notes(scene, state);
    } else if (page == PAGE_HELP) {
        sea_draw_help(scene, panel);
    } else if (page == PAGE_OVER) {
        ui_heading(scene, heading, "GAME OVER");
        draw_result(scene, state, panel);
    } else {
        ui_heading(scene, heading, page == PAGE_PAUSE ? "PAUSED" : "CONTROLS");
    }
    draw_items(scene, &state->menu);
}
