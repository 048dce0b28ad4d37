/* The ways from one screen to another: by a menu's choice, or by a kiosk being left alone.
 * For game.c, which runs the loop's states. */
#ifndef GAME_FLOW_H
#define GAME_FLOW_H

#include "game/game.h"

/* Runs the open menu page for one tick, and does what was chosen. */
enum request flow_follow_menu(struct game *game);

/* Puts the score of the game that is ending in the table, once. */
void flow_enter_score(struct game_state *state);

/* Cycles an idle kiosk through title, demo and scores, and brings every abandoned screen back
 * to that. True if it took this tick's input for itself. */
bool flow_attract(struct game_state *state);

#endif
