/* Menus: their pages, where their lines lie, and what choosing one means.
 *
 * Any direction moves, Fire or Confirm chooses, and Second or Back goes back. A pointer chooses
 * when it lifts, so a finger can slide to the right line first. */
#ifndef GAME_MENU_H
#define GAME_MENU_H

#include "core/view.h"
#include "game/controls.h"

enum menu_page { PAGE_NONE, PAGE_TITLE, PAGE_HELP, PAGE_CONTROLS, PAGE_PAUSE, PAGE_OVER };

enum menu_action {
    ACTION_NONE,
    ACTION_PLAY,
    ACTION_RESUME,
    ACTION_END_GAME,
    ACTION_QUIT,
    ACTION_SHOW_TITLE,
    ACTION_SHOW_HELP,
    ACTION_SHOW_CONTROLS,
    ACTION_REMAP,
    ACTION_CALIBRATE,
    ACTION_TEST_PATTERN
};

struct menu_item {
    const char *label;
    enum menu_action action;
};

struct menu {
    int32_t page, selected;
    int32_t pointer_armed; /* the pointer came down on this page, not the one before */
};

void menu_open(struct menu *menu, enum menu_page page);
enum menu_action menu_tick(struct menu *menu, const struct controls *controls, struct view view);

/* The line at `index`, or NULL past the last. */
const struct menu_item *menu_item(enum menu_page page, int index);

/* The box round a page, and one line in it, in the frame's pixels. */
struct rect menu_panel_area(enum menu_page page, struct view view);
struct rect menu_item_area(enum menu_page page, int index, struct view view);

#endif
