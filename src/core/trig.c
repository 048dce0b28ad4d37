#include "core/trig.h"

enum { QUARTER = TRIG_TURN / 4, HALF = TRIG_TURN / 2 };

/* The first quarter of the wave; symmetry gives the rest. */
static const int16_t quarter_sine[QUARTER + 1] = {
    0,    101,  201,  301,  401,  501,  601,  700,  799,  897,  995,  1092, 1189,
    1285, 1380, 1474, 1567, 1660, 1751, 1842, 1931, 2019, 2106, 2191, 2276, 2359,
    2440, 2520, 2598, 2675, 2751, 2824, 2896, 2967, 3035, 3102, 3166, 3229, 3290,
    3349, 3406, 3461, 3513, 3564, 3612, 3659, 3703, 3745, 3784, 3822, 3857, 3889,
    3920, 3948, 3973, 3996, 4017, 4036, 4052, 4065, 4076, 4085, 4091, 4095, 4096};

fixed trig_sin(uint32_t angle)
{
    uint32_t step = angle % HALF;
    fixed size = quarter_sine[step <= QUARTER ? step : HALF - step];
    return angle % TRIG_TURN < HALF ? size : -size;
}

fixed trig_cos(uint32_t angle)
{
    return trig_sin(angle + QUARTER);
}

int trig_angle(struct point from, struct point to)
{
    int64_t across = abs_int(to.x - from.x), down = abs_int(to.y - from.y);
    /* Search the quarter for the last step whose slope is no steeper than the line's. */
    int angle = 0;
    for (int step = QUARTER; step && down; step /= 2)
        if (angle + step <= QUARTER &&
            quarter_sine[angle + step] * across <= quarter_sine[QUARTER - angle - step] * down)
            angle += step;
    if (to.x < from.x)
        angle = HALF - angle;
    return to.y < from.y ? (TRIG_TURN - angle) % TRIG_TURN : angle;
}

int trig_turn(int from, int to)
{
    return floor_mod(to - from + HALF, TRIG_TURN) - HALF;
}

int trig_turn_towards(int from, int to, int limit)
{
    return floor_mod(from + clamp_int(trig_turn(from, to), -limit, limit), TRIG_TURN);
}

int trig_sector(int angle, int count)
{
    return (floor_mod(angle, TRIG_TURN) * count + HALF) / TRIG_TURN % count;
}

int trig_distance(struct point from, struct point to)
{
    int64_t across = to.x - from.x, down = to.y - from.y, square = across * across + down * down;
    /* The root has at most one bit more than the longer side; try each bit from there down. */
    int longer = max_int(abs_int(to.x - from.x), abs_int(to.y - from.y)), root = 0;
    for (int bit = 1 << (32 - __builtin_clz((unsigned)longer | 1)); bit; bit /= 2)
        if ((int64_t)(root + bit) * (root + bit) <= square)
            root += bit;
    return root;
}
