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
