#include "render/damage.h"

#include <limits.h>
#include <string.h>

#include "render/kernels.h"

/* While scanning, a box takes in a row's span if that adds no more unchanged pixels than this.
 * It is kept small: a generous limit would let a wide box creep down the screen, one cheap
 * row at a time. damage_merge() weighs the finished boxes. */
enum { SCAN_SLACK_PIXELS = 48 };

/* How many more pixels one box round both has than the two have apart. */
static int waste(struct rect a, struct rect b)
{
    return rect_area(rect_union(a, b)) - rect_area(a) - rect_area(b);
}

/* Joins `box` to the one that wastes least, if that is within `slack` or there is no room. */
static void add_within(struct damage *damage, struct rect box, int slack)
{
    bool full = damage->count == DAMAGE_MAX_BOXES;
    int best = -1, least = full ? INT_MAX : slack + 1;
    for (int i = 0; i < damage->count; i++) {
        if (!full && rect_bottom(damage->boxes[i]) + 2 < box.y)
            continue;
        int wasted = waste(damage->boxes[i], box);
        if (wasted < least) {
            least = wasted;
            best = i;
        }
    }
    if (best < 0)
        damage->boxes[damage->count++] = box;
    else
        damage->boxes[best] = rect_union(damage->boxes[best], box);
}

void damage_add(struct damage *damage, struct rect box)
{
    add_within(damage, box, 0);
}

void damage_find(struct damage *damage, const struct canvas *frame, const struct canvas *last)
{
    damage->count = 0;
    for (int y = 0; y < frame->height; y++) {
        const pixel *now = canvas_at(frame, 0, y);
        pixel *before = canvas_at(last, 0, y);
        uint64_t cells = kernels->compare_row(now, before, frame->width);
        while (cells) {
            /* Adding the lowest set bit carries through the lowest run of set bits. */
            uint64_t span = cells & ~(cells + (cells & -cells));
            cells ^= span;
            int left = __builtin_ctzll(span) * KERNEL_CELL;
            int right = min_int((64 - __builtin_clzll(span)) * KERNEL_CELL, frame->width);
            while (now[left] == before[left])
                left++;
            while (now[right - 1] == before[right - 1])
                right--;
            memcpy(before + left, now + left, (right - left) * sizeof(pixel));
            add_within(damage, (struct rect){left, y, right - left, 1}, SCAN_SLACK_PIXELS);
        }
    }
}

static void merge_within(struct damage *damage, int slack)
{
    for (int i = 0; i < damage->count; i++) {
        for (int j = i + 1; j < damage->count; j++) {
            if (waste(damage->boxes[i], damage->boxes[j]) > slack)
                continue;
            damage->boxes[i] = rect_union(damage->boxes[i], damage->boxes[j]);
            damage->boxes[j] = damage->boxes[--damage->count];
            j = i; /* it has grown, so those already passed may now be worth joining */
        }
    }
}

static void sort_downwards(struct damage *damage)
{
    for (int i = 1; i < damage->count; i++) {
        struct rect box = damage->boxes[i];
        int j = i;
        for (; j > 0 && damage->boxes[j - 1].y > box.y; j--)
            damage->boxes[j] = damage->boxes[j - 1];
        damage->boxes[j] = box;
    }
}

void damage_merge(struct damage *damage, int box_cost_pixels)
{
    if (!damage->count)
        return;
    /* The best bargains first: a marginal join made early can spoil a better one. */
    merge_within(damage, box_cost_pixels / 4);
    merge_within(damage, box_cost_pixels);

    /* Many boxes can cost more than one round them all even when no pair is worth joining. */
    struct rect all = damage->boxes[0];
    int64_t apart = -box_cost_pixels;
    for (int i = 0; i < damage->count; i++) {
        all = rect_union(all, damage->boxes[i]);
        apart += rect_area(damage->boxes[i]) + box_cost_pixels;
    }
    if (rect_area(all) <= apart) {
        damage->boxes[0] = all;
        damage->count = 1;
    }
    sort_downwards(damage);
}
