/* Sine and cosine from a table. A full turn is 256 steps, and any angle wraps. */
#ifndef CORE_TRIG_H
#define CORE_TRIG_H

#include "core/fixed.h"

enum { TRIG_TURN = 256 };

fixed trig_sin(uint32_t angle);
fixed trig_cos(uint32_t angle);

#endif
