#include "platform/display/sender.h"

#include <unistd.h>

#include "platform/clock.h"

/* A failed SPI transfer is not reported and the panel cannot be read back, so a picture that
 * stands still is sent again now and then. */
#define REFRESH_NS (30 * NS_PER_SECOND)

enum { PAINT_BOX_PIXELS = 256 }; /* what starting a box costs when only memory is involved */

static int64_t paint(struct sender *sender, int page, struct rect box)
{
    const struct surface *surface = &sender->display->pages[page];
    int64_t bytes = (int64_t)rect_area(box) * surface->format.bytes;
    scanout_paint(surface, &sender->layout, &sender->last, box);
    return bytes;
}

static int send_flipping(struct sender *sender, struct damage *damage)
{
    int page = !sender->shown_page;
    damage_merge(damage, PAINT_BOX_PIXELS);
    struct damage *both = &sender->stale;
    for (int i = 0; i < damage->count; i++)
        damage_add(both, damage->boxes[i]);
    damage_merge(both, PAINT_BOX_PIXELS);
    for (int i = 0; i < both->count; i++)
        sender->bytes_sent += paint(sender, page, both->boxes[i]);
    sender->stale = *damage;
    sender->shown_page = page;
    return sender->display->ops->flip(sender->display, page);
}

static void widen(struct rect *box, int width, int screen_width)
{
    box->width = max_int(box->width, width);
    box->x = min_int(box->x, screen_width - box->width);
}

static void plan_boxes(const struct sender *sender, struct damage *damage)
{
    const struct display *display = sender->display;
    bool bands = display->style == STYLE_BANDS;
    for (int i = 0; i < damage->count; i++) {
        struct rect *box = &damage->boxes[i];
        int narrowest = (DISPLAY_SMALLEST_BOX_PIXELS + box->height - 1) / box->height;
        widen(box, bands ? display->width : narrowest, display->width);
    }
    int box_bytes =
        display->box_cost_bytes ? display->box_cost_bytes : bus_model_box_bytes(&sender->bus);
    /* Stores are noticed a page at a time, so bands closer than that would share one. */
    int cost_bytes = max_int(box_bytes, bands ? getpagesize() : 0);
    damage_merge(damage, cost_bytes / display->pages[0].format.bytes);
}

/* Each box is sent before the next is painted, because fbtft would join all that it finds. */
static int send_boxes(struct sender *sender, struct damage *damage)
{
    struct display *display = sender->display;
    int64_t frame_bytes =
        (int64_t)rect_area(sender->layout.screen) * display->pages[0].format.bytes;
    plan_boxes(sender, damage);
    for (int i = 0; i < damage->count; i++) {
        int64_t bytes = paint(sender, 0, damage->boxes[i]), start_ns = clock_now_ns();
        int error = display->ops->send(display, damage->boxes[i]);
        if (error)
            return error;
        bus_model_learn(&sender->bus, bytes, clock_now_ns() - start_ns, frame_bytes);
        sender->bytes_sent += bytes;
    }
    return 0;
}

int sender_send(struct sender *sender, const struct canvas *frame)
{
    struct damage damage;
    damage_find(&damage, frame, &sender->last);
    for (int i = 0; i < damage.count; i++)
        damage.boxes[i] = layout_to_screen(&sender->layout, damage.boxes[i]);

    if (!sender->screen_is_known)
        sender->shown_page = 0;
    if (!sender->screen_is_known ||
        (!damage.count && clock_now_ns() - sender->repainted_ns > REFRESH_NS)) {
        damage.count = 1;
        damage.boxes[0] = sender->layout.screen;
        sender->repainted_ns = clock_now_ns();
    }
    if (!damage.count)
        return 0;
    int error =
        (sender->display->style == STYLE_FLIPS ? send_flipping : send_boxes)(sender, &damage);
    sender->screen_is_known = !error;
    return error;
}
