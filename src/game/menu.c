#include "game/menu.h"

#include "game/ui.h"

enum { MAX_ITEMS = 6, PADDING = 4, HEADING = 22, KIOSKS = FOR_KIOSK | FOR_KIOSK_WITH_PIN };

#define SHOW(page) (ACTION_SHOW + PAGE_##page)

struct page {
    struct menu_item items[MAX_ITEMS];
    int back; /* the action for going back */
    int width;
    int above_items, above_items_small; /* room for a heading and text, in pixels */
    bool tap_anywhere;                  /* chooses the first line */
};

static const struct page pages[] = {
    [PAGE_TITLE] = {{{"PLAY", ACTION_PLAY, 0},
                     {"SCORES", SHOW(SCORES), 0},
                     {"HELP, SET UP", SHOW(HELP), KIOSKS},
                     {"HOW TO PLAY", SHOW(HELP), FOR_OWNER},
                     {"OPERATOR", ACTION_UNLOCK, FOR_OWNER | FOR_KIOSK},
                     {"QUIT", ACTION_QUIT, KIOSKS}},
                    ACTION_NONE,
                    104,
                    0,
                    0,
                    false},
    [PAGE_SCORES] = {{{"BACK", SHOW(TITLE), 0}}, SHOW(TITLE), 140, 126, 104, true},
    [PAGE_HELP] = {{{"BACK", SHOW(TITLE), 0}, {"SET UP", SHOW(SET_UP), KIOSKS}},
                   SHOW(TITLE),
                   196,
                   152,
                   94,
                   false},
    [PAGE_SET_UP] = {{{"SET BUTTONS", ACTION_REMAP, 0},
                      {"CALIBRATE", ACTION_CALIBRATE, 0},
                      {"TEST PATTERN", ACTION_TEST_PATTERN, 0},
                      {"CLEAR SCORES", SHOW(CLEAR), 0},
                      {"BACK", SHOW(TITLE), 0}},
                     SHOW(TITLE),
                     124,
                     24,
                     HEADING,
                     false},
    [PAGE_CLEAR] = {{{"KEEP SCORES", SHOW(SET_UP), 0}, {"CLEAR THEM", ACTION_CLEAR_SCORES, 0}},
                    SHOW(SET_UP),
                    124,
                    24,
                    HEADING,
                    false},
    [PAGE_PAUSE] = {{{"RESUME", SHOW(NONE), 0},
                     {"END GAME", ACTION_END_GAME, 0},
                     {"QUIT", ACTION_QUIT, KIOSKS}},
                    SHOW(NONE),
                    104,
                    24,
                    HEADING,
                    false},
    [PAGE_OVER] = {{{"OK", ACTION_END_GAME, 0}}, ACTION_END_GAME, 140, 70, 64, true},
    [PAGE_INITIALS] = {{{"OK", ACTION_SIGN, 0}}, ACTION_NONE, 140, 96, 66, false},
};

const struct menu_item *menu_item(const struct menu *menu, int index)
{
    const struct menu_item *items = pages[menu->page].items;
    for (int i = 0; i < MAX_ITEMS && items[i].label; i++)
        if (!(items[i].hidden_from & menu->audience) && index-- == 0)
            return &items[i];
    return NULL;
}

static int item_count(const struct menu *menu)
{
    int count = 0;
    while (menu_item(menu, count))
        count++;
    return count;
}

static bool is_small(const struct menu *menu)
{
    struct rect frame = view_frame(menu->view);
    return min_int(frame.width, frame.height) < UI_SMALL_FRAME;
}

/* Tall enough for a fingertip where there is room. */
static int item_height(const struct menu *menu)
{
    return is_small(menu) ? 11 : 19;
}

struct rect menu_panel_area(const struct menu *menu)
{
    const struct page *page = &pages[menu->page];
    struct rect frame = view_frame(menu->view);
    int above = is_small(menu) ? page->above_items_small : page->above_items;
    int width = min_int(page->width, frame.width - 2);
    int height = min_int(above + item_count(menu) * item_height(menu) + 2 * PADDING, frame.height);
    int spare = frame.height - height;
    /* The title's menu leaves the upper part to the logo. */
    return (struct rect){(frame.width - width) / 2,
                         menu->page == PAGE_TITLE ? spare * 5 / 6 : spare / 2, width, height};
}

struct rect menu_item_area(const struct menu *menu, int index)
{
    struct rect panel = rect_grow(menu_panel_area(menu), -PADDING);
    int height = item_height(menu);
    return (struct rect){panel.x, rect_bottom(panel) - (item_count(menu) - index) * height,
                         panel.width, height};
}

struct rect menu_body_area(const struct menu *menu)
{
    struct rect panel = rect_grow(menu_panel_area(menu), -PADDING);
    int top = panel.y + HEADING + (is_small(menu) ? 0 : PADDING);
    return (struct rect){panel.x, top, panel.width, menu_item_area(menu, 0).y - top - 2};
}

void menu_open(struct menu *menu, enum menu_page page)
{
    *menu = (struct menu){.audience = menu->audience, .view = menu->view, .page = page};
}

static int follow_pointer(struct menu *menu, const struct controls *controls)
{
    menu->pointer_armed |= controls->pointer_began;
    if (!menu->pointer_armed || !(controls->pointer_ticks || controls->tapped))
        return ACTION_NONE;
    struct point at = view_to_frame(menu->view, controls->pointer);
    for (int i = 0; i < item_count(menu); i++) {
        if (pages[menu->page].tap_anywhere || rect_contains(menu_item_area(menu, i), at)) {
            menu->selected = i;
            return controls->tapped ? menu_item(menu, i)->action : ACTION_NONE;
        }
    }
    return ACTION_NONE;
}

int menu_tick(struct menu *menu, const struct controls *controls)
{
    int count = item_count(menu), pressed = controls->pressed, back = pages[menu->page].back;
    if (pressed & (BUTTON_DOWN | BUTTON_RIGHT))
        menu->selected = menu->selected + 1 < count ? menu->selected + 1 : 0;
    if (pressed & (BUTTON_UP | BUTTON_LEFT))
        menu->selected = (menu->selected ? menu->selected : count) - 1;
    if (pressed & (BUTTON_FIRE | BUTTON_CONFIRM))
        return menu_item(menu, menu->selected)->action;
    if (pressed & (BUTTON_SECOND | BUTTON_BACK)) {
        if (back == ACTION_NONE && menu->audience == FOR_OWNER) /* point at the way out */
            menu->selected = count - 1;
        return back;
    }
    return follow_pointer(menu, controls);
}
