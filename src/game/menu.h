/* Menus: their pages, where their lines lie, and what choosing one means.
 *
 * Any direction moves, Fire or Confirm chooses, and Second or Back goes back. A pointer chooses
 * when it lifts, so a finger can slide to the right line first. */
#ifndef GAME_MENU_H
#define GAME_MENU_H

#include "core/view.h"
#include "game/controls.h"

enum menu_page {
    PAGE_NONE,
    PAGE_TITLE,
    PAGE_SCORES,
    PAGE_HELP,
    PAGE_SET_UP,
    PAGE_CLEAR,
    PAGE_PAUSE,
    PAGE_OVER,
    PAGE_INITIALS
};

enum menu_action {
    ACTION_NONE,
    ACTION_PLAY,
    ACTION_END_GAME,
    ACTION_SIGN,
    ACTION_QUIT,
    ACTION_CLEAR_SCORES,
    ACTION_UNLOCK,
    ACTION_REMAP,
    ACTION_CALIBRATE,
    ACTION_TEST_PATTERN,
    ACTION_SHOW /* plus an enum menu_page */
};

/* Who the menus are for. A line is shown to some of these. */
enum audience { FOR_OWNER = 1, FOR_KIOSK = 2, FOR_KIOSK_WITH_PIN = 4 };

struct menu_item {
    const char *label;
    int action;
    unsigned hidden_from; /* enum audience */
};

struct menu {
    int32_t audience;
    struct view view;
    int32_t page, selected;
    int32_t pointer_armed; /* the pointer came down on this page, not the one before */
};

void menu_open(struct menu *menu, enum menu_page page);

/* Returns an enum menu_action. */
int menu_tick(struct menu *menu, const struct controls *controls);

/* The line at `index`, or NULL past the last. */
const struct menu_item *menu_item(const struct menu *menu, int index);

/* In the frame's pixels: the box round the page, one line in it, and what is left between its
 * heading and its lines. */
struct rect menu_panel_area(const struct menu *menu);
struct rect menu_item_area(const struct menu *menu, int index);
struct rect menu_body_area(const struct menu *menu);

#endif
