/* Where the frame goes on a screen: turned, enlarged by a whole number, and centred. */
#ifndef RENDER_LAYOUT_H
#define RENDER_LAYOUT_H

#include "core/failure.h"
#include "core/view.h"

enum { LAYOUT_MAX_SCREEN_SIDE = 8192 };

struct layout {
    struct view view;
    struct rect screen;  /* in the device's own pixels and orientation, as is the next */
    struct rect picture; /* what the frame covers; the rest is a black border */
    int quarter_turns;   /* clockwise, 0 to 3 */
    int scale;
};

/* Gives the view the screen's shape, with a short side near 256. Fails if the screen is too
 * small to play on. */
bool layout_fill(struct layout *layout, int screen_width, int screen_height, int quarter_turns,
                 struct failure *failure);

/* Shows a view that is already decided, such as a replay's, as large as it fits. */
bool layout_fit(struct layout *layout, int screen_width, int screen_height, int quarter_turns,
                struct view view, struct failure *failure);

/* The screen pixels that show a part of the frame. */
struct rect layout_to_screen(const struct layout *layout, struct rect area);

/* The frame pixel that a screen pixel shows; for the border, the nearest one. */
struct point layout_to_frame(const struct layout *layout, struct point point);

#endif
