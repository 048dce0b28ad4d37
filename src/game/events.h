/* What happened in one tick. The rules write events and never read them; effects are made
 * from them, so nothing that is only for show can change a game. */
#ifndef GAME_EVENTS_H
#define GAME_EVENTS_H

#include "core/fixed.h"
#include "core/rect.h"

enum { EVENTS_CAPACITY = 48 }; /* further ones in the same tick are dropped */

enum event_kind {
    EVENT_SHOT,       /* the player fired */
    EVENT_ENEMY_SHOT, /* an enemy did */
    EVENT_SPLASH,     /* something fell into the water */
    EVENT_BREACH,     /* something burst out of it */
    EVENT_SHOT_SPENT, /* a shot went off without a kill */
    EVENT_KILL,
    EVENT_PLAYER_LOST,
    EVENT_EXTRA_LIFE
};

struct event {
    enum event_kind kind;
    struct point at;
    fixed speed;            /* sideways, of what was destroyed */
    int enemy;              /* for a kill: its kind, */
    int points, multiplier; /* and what it earned, with the multiplier already applied */
};

struct events {
    int count;
    struct event items[EVENTS_CAPACITY];
};

static inline void events_add(struct events *events, struct event event)
{
    if (events->count < EVENTS_CAPACITY)
        events->items[events->count++] = event;
}

#endif
