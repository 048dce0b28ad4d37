/* How the submarine game looks. Nothing here changes the rules' state. */
#ifndef GAME_SEA_SEA_SHOW_H
#define GAME_SEA_SEA_SHOW_H

#include "game/effects.h"
#include "game/play.h"

/* sea_effects.c */
void sea_add_effects(const struct play *play, const struct events *events, struct effects *effects);

/* sea_draw.c */
void sea_draw_world(const struct scene *scene, const struct play *play,
                    const struct effects *effects);
void sea_draw_title(const struct scene *scene, bool with_logo);

/* sea_hud.c */
void sea_draw_hud(const struct scene *scene, const struct play *play, bool with_messages);
void sea_draw_help(const struct scene *scene, struct rect panel);

#endif
