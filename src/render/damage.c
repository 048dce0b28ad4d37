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

/* Some of the boxes, by their places in the damage. */
struct shortlist {
    int count;
    uint8_t places[DAMAGE_MAX_BOXES];
};

static void list_all(struct shortlist *list, const struct damage *damage)
{
    for (list->count = 0; list->count < damage->count; list->count++)
        list->places[list->count] = (uint8_t)list->count;
}

/* Joins `box` to the listed one that wastes least, if that is within `slack` or there is no
 * room. Otherwise it is added, and listed too. */
static void add_within(struct damage *damage, struct shortlist *list, struct rect box, int slack)
{
    bool full = damage->count == DAMAGE_MAX_BOXES;
    int best = -1, least = full ? INT_MAX : slack + 1;
    for (int i = 0; i < list->count; i++) {
        const struct rect *other = &damage->boxes[list->places[i]];
        /* Each column between the two wastes a pixel at least. */
        if (max_int(box.x - rect_right(*other), other->x - rect_right(box)) > max_int(least, 0))
            continue;
        int wasted = waste(*other, box);
        if (wasted < least) {
            least = wasted;
            best = list->places[i];
        }
    }
    if (best < 0) {
        list->places[list->count++] = (uint8_t)damage->count;
        damage->boxes[damage->count++] = box;
    } else {
        damage->boxes[best] = rect_union(damage->boxes[best], box);
    }
}

void damage_add(struct damage *damage, struct rect box)
{
    struct shortlist all;
    list_all(&all, damage);
    add_within(damage, &all, box, 0);
}

/* Only boxes that reach down to row `y`, or nearly, can still grow. */
static void keep_open(struct shortlist *open, const struct damage *damage, int y)
{
    int kept = 0;
    for (int i = 0; i < open->count; i++)
        if (rect_bottom(damage->boxes[open->places[i]]) + 2 >= y)
            open->places[kept++] = open->places[i];
    open->count = kept;
}

/* The boxes are in order of their tops, and stay so. */
static void merge_within(struct damage *damage, int slack)
{
    for (struct rect *box = damage->boxes; box < damage->boxes + damage->count; box++) {
        for (struct rect *other = box + 1; other < damage->boxes + damage->count; other++) {
            if ((other->y - rect_bottom(*box)) * box->width > slack)
                break; /* the rows between them are too much already, and the rest lie lower */
            if (waste(*box, *other) > slack)
                continue;
            *box = rect_union(*box, *other);
            damage->count--;
            memmove(other, other + 1, (damage->boxes + damage->count - other) * sizeof *other);
            other = box; /* it has grown, so those already passed may now be worth joining */
        }
    }
}

/* Joins the closest boxes until a quarter of the room is free. */
static void make_room(struct damage *damage, struct shortlist *open, int *slack)
{
    for (merge_within(damage, *slack); damage->count > DAMAGE_MAX_BOXES * 3 / 4;)
        merge_within(damage, *slack *= 2);
    list_all(open, damage);
}

/* A row that has mostly changed, as in scrolling, would end up in one box anyway. Taking it as
 * one span saves finding a box for each of its many. */
static uint64_t close_gaps_if_crowded(uint64_t cells, int width)
{
    if (__builtin_popcountll(cells) * KERNEL_CELL <= width / 2)
        return cells;
    uint64_t from_first = cells | -cells, to_last = UINT64_MAX >> __builtin_clzll(cells);
    return from_first & to_last;
}

void damage_find(struct damage *damage, const struct canvas *frame, const struct canvas *last)
{
    struct shortlist open = {0};
    int crowded_slack = 4 * SCAN_SLACK_PIXELS;
    damage->count = 0;
    for (int y = 0; y < frame->height; y++) {
        const pixel *now = canvas_at(frame, 0, y);
        pixel *before = canvas_at(last, 0, y);
        uint64_t cells = kernels->compare_row(now, before, frame->width);
        if (!cells)
            continue;
        keep_open(&open, damage, y);
        cells = close_gaps_if_crowded(cells, frame->width);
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
            if (damage->count == DAMAGE_MAX_BOXES)
                make_room(damage, &open, &crowded_slack);
            add_within(damage, &open, (struct rect){left, y, right - left, 1}, SCAN_SLACK_PIXELS);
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
    sort_downwards(damage);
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
}
