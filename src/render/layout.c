#include "render/layout.h"

enum { IDEAL_SHORT_SIDE = 256 };

static bool place(struct layout *layout, int screen_width, int screen_height, int quarter_turns,
                  struct view view, int scale, struct failure *failure)
{
    if (max_int(screen_width, screen_height) > LAYOUT_MAX_SCREEN_SIDE)
        return FAIL(failure, "a %dx%d screen is too large; choose a mode of at most %d a side",
                    screen_width, screen_height, LAYOUT_MAX_SCREEN_SIDE);
    struct rect frame = view_frame(view);
    int width = (quarter_turns % 2 ? frame.height : frame.width) * scale;
    int height = (quarter_turns % 2 ? frame.width : frame.height) * scale;
    *layout = (struct layout){
        .view = view,
        .screen = {0, 0, screen_width, screen_height},
        .picture = {(screen_width - width) / 2, (screen_height - height) / 2, width, height},
        .quarter_turns = quarter_turns,
        .scale = scale,
    };
    return true;
}

bool layout_fill(struct layout *layout, int screen_width, int screen_height, int quarter_turns,
                 struct failure *failure)
{
    int short_side = min_int(screen_width, screen_height);
    if (2 * short_side < VIEW_MIN_SIDE)
        return FAIL(failure, "a %dx%d screen is too small; the game needs at least %dx%d",
                    screen_width, screen_height, VIEW_MIN_SIDE / 2, VIEW_MIN_SIDE / 2);

    int halved = short_side < VIEW_MIN_SIDE;
    int scale = max_int(1, (short_side + IDEAL_SHORT_SIDE / 2) / IDEAL_SHORT_SIDE);
    if (scale > 1 && short_side / scale < VIEW_MIN_SIDE)
        scale--;
    int width = ((quarter_turns % 2 ? screen_height : screen_width) << halved) / scale;
    int height = ((quarter_turns % 2 ? screen_width : screen_height) << halved) / scale;
    struct view view = {min_int(width, width > height ? VIEW_MAX_LONG_SIDE : VIEW_MAX_SHORT_SIDE),
                        min_int(height, height > width ? VIEW_MAX_LONG_SIDE : VIEW_MAX_SHORT_SIDE),
                        halved};
    return place(layout, screen_width, screen_height, quarter_turns, view, scale, failure);
}

bool layout_fit(struct layout *layout, int screen_width, int screen_height, int quarter_turns,
                struct view view, struct failure *failure)
{
    struct rect frame = view_frame(view);
    int scale = min_int((quarter_turns % 2 ? screen_height : screen_width) / frame.width,
                        (quarter_turns % 2 ? screen_width : screen_height) / frame.height);
    if (!scale)
        return FAIL(failure, "a %dx%d picture does not fit this %dx%d screen", frame.width,
                    frame.height, screen_width, screen_height);
    return place(layout, screen_width, screen_height, quarter_turns, view, scale, failure);
}

/* Turns `area`, and the `bounds` that it lies in, a quarter turn clockwise. */
static void turn(struct rect *area, struct rect *bounds)
{
    *area = (struct rect){bounds->height - rect_bottom(*area), area->x, area->height, area->width};
    *bounds = (struct rect){0, 0, bounds->height, bounds->width};
}

struct rect layout_to_screen(const struct layout *layout, struct rect area)
{
    struct rect bounds = view_frame(layout->view);
    for (int i = 0; i < layout->quarter_turns; i++)
        turn(&area, &bounds);
    int scale = layout->scale;
    return (struct rect){layout->picture.x + area.x * scale, layout->picture.y + area.y * scale,
                         area.width * scale, area.height * scale};
}

struct point layout_to_frame(const struct layout *layout, struct point point)
{
    struct rect picture = layout->picture;
    struct rect bounds = {0, 0, picture.width / layout->scale, picture.height / layout->scale};
    struct rect dot = {clamp_int(point.x - picture.x, 0, picture.width - 1) / layout->scale,
                       clamp_int(point.y - picture.y, 0, picture.height - 1) / layout->scale, 1, 1};
    for (int i = layout->quarter_turns; i % 4; i++)
        turn(&dot, &bounds);
    return (struct point){dot.x, dot.y};
}
