#include "game/pages.h"

#include "game/classic/classic_show.h"
#include "game/ui.h"

static void draw_items(const struct scene *scene, const struct menu *menu)
{
    for (int i = 0; menu_item(menu, i); i++) {
        struct rect area = menu_item_area(menu, i);
        struct point middle = {area.x + area.width / 2, area.y + (area.height - 7) / 2};
        bool selected = i == menu->selected;
        if (selected) {
            canvas_tint(scene->canvas, area, UI_EDGE, OPAQUE / 2);
            ui_icon(scene, ART_MARKER, 0, (struct point){area.x + 3, middle.y - 1});
        }
        ui_print(scene, middle, TEXT_CENTRE, selected ? UI_GOLD : UI_PALE, "%s",
                 menu_item(menu, i)->label);
    }
}

static void draw_footnote(const struct scene *scene, int lines_up, pixel colour, const char *text)
{
    ui_paragraph(scene, scene->canvas->height - UI_MARGIN - 8 - lines_up * UI_LINE, colour, text);
}

static void draw_title_notes(const struct scene *scene, const struct game_state *state)
{
    if (state->scores.entries[0].score)
        ui_print(scene, (struct point){scene->canvas->width / 2, UI_MARGIN + 1}, TEXT_CENTRE,
                 UI_GOLD, "BEST %06d", state->scores.entries[0].score);
    if (scene->input_flags & INPUT_BY_TOUCH && state->setup.audience == FOR_OWNER)
        draw_footnote(scene, 0, UI_PALE,
                      ui_is_small(scene) ? "Hold to calibrate" : "Touch off target? Hold for 3 s");
}

/* A label on the left of the body and a number on the right. */
static void draw_row(const struct scene *scene, struct rect body, int y, bool golden,
                     const char *label, int value)
{
    ui_print(scene, (struct point){body.x + 4, y}, TEXT_LEFT, golden ? UI_GOLD : UI_DIM, "%s",
             label);
    ui_print(scene, (struct point){rect_right(body) - 4, y}, TEXT_RIGHT,
             golden ? UI_GOLD : UI_WHITE, "%d", value);
}

static void draw_result(const struct scene *scene, const struct game_state *state, struct rect body)
{
    const struct play *play = &state->play;
    bool record = state->place == 0;
    draw_row(scene, body, body.y, record, record ? "NEW BEST" : "SCORE", play->score);
    draw_row(scene, body, body.y + UI_LINE, false, "WAVE", play->classic.wave.number);
    draw_row(scene, body, body.y + 2 * UI_LINE, false, "SUNK", play->kills);
    draw_row(scene, body, body.y + 3 * UI_LINE, false, "BEST CHAIN", play->chains.longest);
}

static void draw_scores(const struct scene *scene, const struct game_state *state, struct rect body)
{
    int line = max_int(body.height / SCORES_KEPT, 9);
    for (int i = 0; i < min_int(SCORES_KEPT, body.height / line); i++) {
        const struct score_entry *entry = &state->scores.entries[i];
        const char place[] = {(char)('1' + i), '\0'};
        int y = body.y + 1 + i * line;
        bool own = i == state->place && entry->score;
        draw_row(scene, body, y, own, place, entry->score);
        if (state->setup.initials)
            ui_print(scene, (struct point){body.x + 24, y}, TEXT_LEFT, own ? UI_GOLD : UI_PALE,
                     "%.3s", entry->score ? entry->initials : "---");
    }
}

void pages_draw(const struct scene *scene, const struct game_state *state)
{
    static const char *const headings[] = {
        [PAGE_SCORES] = "SCORES", [PAGE_SET_UP] = "SET UP",  [PAGE_CLEAR] = "SURE?",
        [PAGE_PAUSE] = "PAUSED",  [PAGE_OVER] = "GAME OVER", [PAGE_INITIALS] = "INITIALS"};
    const struct menu *menu = &state->menu;
    if (menu->page == PAGE_NONE) {
        if (state->demo)
            draw_footnote(scene, ui_is_small(scene) ? 1 : 3, UI_GOLD,
                          scene_has_pointer(scene) ? "TOUCH TO PLAY" : "PRESS FIRE");
        return;
    }
    struct rect panel = menu_panel_area(menu), body = menu_body_area(menu);
    ui_panel(scene, panel);
    if (headings[menu->page])
        ui_heading(scene, (struct point){scene->canvas->width / 2, panel.y + 6},
                   headings[menu->page]);
    if (menu->page == PAGE_TITLE)
        draw_title_notes(scene, state);
    else if (menu->page == PAGE_HELP)
        classic_draw_help(scene, panel);
    else if (menu->page == PAGE_SCORES)
        draw_scores(scene, state, body);
    else if (menu->page == PAGE_OVER)
        draw_result(scene, state, body);
    else if (menu->page == PAGE_INITIALS)
        picker_draw(scene, &state->picker, SCORE_LETTERS, body);
    draw_items(scene, menu);
}
