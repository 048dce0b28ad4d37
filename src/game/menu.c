#include "game/menu.h"

#include <stddef.h>

enum { MAX_ITEMS = 4, PADDING = 4, SMALL_FRAME = 200 };

struct page {
    struct menu_item items[MAX_ITEMS + 1];
    enum menu_action back;
    int width;
    int above_items, above_items_small; /* room for a heading and text, in pixels */
};

static const struct page pages[] = {
    [PAGE_TITLE] = {{{"PLAY", ACTION_PLAY},
                     {"HOW TO PLAY", ACTION_SHOW_HELP},
                     {"CONTROLS", ACTION_SHOW_CONTROLS},
                     {"QUIT", ACTION_QUIT}},
                    ACTION_NONE,
                    104,
                    0,
                    0},
    [PAGE_HELP] = {{{"BACK", ACTION_SHOW_TITLE}}, ACTION_SHOW_TITLE, 196, 160, 104},
    [PAGE_CONTROLS] = {{{"SET BUTTONS", ACTION_REMAP},
                        {"CALIBRATE", ACTION_CALIBRATE},
                        {"TEST PATTERN", ACTION_TEST_PATTERN},
                        {"BACK", ACTION_SHOW_TITLE}},
                       ACTION_SHOW_TITLE,
                       124,
                       24,
                       22},
    [PAGE_PAUSE] = {{{"RESUME", ACTION_RESUME},
                     {"END GAME", ACTION_END_GAME},
                     {"QUIT", ACTION_QUIT}},
                    ACTION_RESUME,
                    104,
                    24,
                    22},
    [PAGE_OVER] = {{{"OK", ACTION_END_GAME}}, ACTION_END_GAME, 140, 70, 64},
};

static int item_count(enum menu_page page)
{
    int count = 0;
    while (pages[page].items[count].label)
        count++;
    return count;
}

static bool is_small(struct rect frame)
{
    return min_int(frame.width, frame.height) < SMALL_FRAME;
}

/* Tall enough for a fingertip where there is room. */
static int item_height(struct rect frame)
{
    return is_small(frame) ? 11 : 19;
}

const struct menu_item *menu_item(enum menu_page page, int index)
{
    return index < item_count(page) ? &pages[page].items[index] : NULL;
}

struct rect menu_panel_area(enum menu_page page, struct view view)
{
    struct rect frame = view_frame(view);
    int above = is_small(frame) ? pages[page].above_items_small : pages[page].above_items;
    int width = min_int(pages[page].width, frame.width - 2);
    int height = min_int(above + item_count(page) * item_height(frame) + 2 * PADDING, frame.height);
    int spare = frame.height - height;
    /* The title's menu leaves the upper part to the logo. */
    return (struct rect){(frame.width - width) / 2, page == PAGE_TITLE ? spare * 5 / 6 : spare / 2,
                         width, height};
}

struct rect menu_item_area(enum menu_page page, int index, struct view view)
{
    struct rect panel = rect_grow(menu_panel_area(page, view), -PADDING);
    int height = item_height(view_frame(view));
    return (struct rect){panel.x, rect_bottom(panel) - (item_count(page) - index) * height,
                         panel.width, height};
}

void menu_open(struct menu *menu, enum menu_page page)
{
    *menu = (struct menu){.page = page};
}

static enum menu_action follow_pointer(struct menu *menu, const struct controls *controls,
                                       struct view view)
{
    menu->pointer_armed |= controls->pointer_began;
    if (!menu->pointer_armed || !(controls->pointer_ticks || controls->tapped))
        return ACTION_NONE;
    struct point at = view_to_frame(view, controls->pointer);
    for (int i = 0; i < item_count(menu->page); i++) {
        if (item_count(menu->page) == 1 || rect_contains(menu_item_area(menu->page, i, view), at)) {
            menu->selected = i;
            return controls->tapped ? pages[menu->page].items[i].action : ACTION_NONE;
        }
    }
    return ACTION_NONE;
}

enum menu_action menu_tick(struct menu *menu, const struct controls *controls, struct view view)
{
    const struct page *page = &pages[menu->page];
    int count = item_count(menu->page), pressed = controls->pressed;
    if (pressed & (BUTTON_DOWN | BUTTON_RIGHT))
        menu->selected = menu->selected + 1 < count ? menu->selected + 1 : 0;
    if (pressed & (BUTTON_UP | BUTTON_LEFT))
        menu->selected = (menu->selected ? menu->selected : count) - 1;
    if (pressed & (BUTTON_FIRE | BUTTON_CONFIRM))
        return page->items[menu->selected].action;
    if (pressed & (BUTTON_SECOND | BUTTON_BACK)) {
        if (page->back == ACTION_NONE) /* nowhere to go back to: point at the way out */
            menu->selected = count - 1;
        return page->back;
    }
    return follow_pointer(menu, controls, view);
}
