/* The drawing that the theatres share. Nothing here changes the rules' state. */
#ifndef GAME_MISSION_MISSION_SHOW_H
#define GAME_MISSION_MISSION_SHOW_H

#include "game/mission/mission.h"

/* mission_draw.c. These draw through the scene's camera, which starts as the rules' own. */
void mission_draw_map(const struct scene *scene, bool front);
/* With the white of a hit, or the pink of a warning. */
void mission_draw_sprite(const struct scene *scene, const struct actor *actor,
                         const struct sprite *sprite, struct point at);
void mission_draw_actor(const struct scene *scene, const struct actor *actor);
/* Half clear, by turns, while it is safe. */
void mission_draw_player(const struct scene *scene, const struct player *player,
                         const struct sprite *sprite, struct point at);
void mission_draw_shadow(const struct scene *scene, const struct sprite *sprite, struct point at);
/* A lobbed shot is drawn on an arc, above its shadow. */
void mission_draw_shot(const struct scene *scene, const struct shot *shot);
void mission_draw_shots(const struct scene *scene, const struct mission *mission, bool hostile);

/* mission_hud.c, for game_draw.c. The discs are part of the world's pass. */
void mission_draw_discs(const struct scene *scene);
void mission_draw_hud(const struct scene *scene, const struct mission *mission, bool with_messages);

#endif
