/* The whole game as a machine that takes one input record a tick.
 *
 *     INIT -> MENU -> STARTING -> RUN -> RESTART -+
 *              ^----------------------------------+        any state -> EXIT
 *
 * It makes no system calls and owns no memory outside its struct. The same setup and inputs
 * give the same state and the same pixels on any machine. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/menu.h"
#include "game/picker.h"
#include "game/scores.h"
#include "game/stage.h"

enum {
    /* Raise this with any change that could make old input play out differently. */
    GAME_RULES_VERSION = 1,
    GAME_CURTAIN_TICKS = 16,               /* to fade or wipe out, and again to come back */
    GAME_OVER_TICKS = 2 * TICKS_PER_SECOND /* that the result is shown before an exit */
};

enum loop_state { LOOP_INIT, LOOP_MENU, LOOP_STARTING, LOOP_RUN, LOOP_RESTART, LOOP_EXIT };

/* What the game asks of the program round it. A replay ignores these. */
enum request {
    REQUEST_NONE,
    REQUEST_SAVE,   /* the scores may have changed */
    REQUEST_UNLOCK, /* ask for the PIN, and answer with INPUT_OPERATOR */
    REQUEST_REMAP,
    REQUEST_CALIBRATE,
    REQUEST_TEST_PATTERN
};

struct game_setup {
    uint32_t seed;
    struct view view;
    int32_t only_stage; /* play just this and exit; STAGE_NONE starts at the title */
    int32_t audience;   /* enum audience: the owner, or a kiosk's visitors */
    int32_t initials;   /* whether they are asked for */
    struct score_table scores;
};

/* Everything that the rules depend on. See play.h for what it may contain. */
struct game_state {
    struct game_setup setup;
    int32_t loop;       /* enum loop_state */
    int32_t exit_from;  /* the state that EXIT was entered from */
    int32_t stage;      /* the one being played, or last played */
    int32_t in_stage;   /* it is on the screen, rather than the title */
    int32_t curtain;    /* 0 is open, GAME_CURTAIN_TICKS is shut */
    int32_t over_ticks; /* since the stage ended */
    int32_t next_page;  /* for RESTART to open */
    int32_t demo;       /* the game in progress is a kiosk playing by itself */
    int32_t idle_ticks;
    struct score_table scores;
    int32_t score_pending; /* the game in progress is not in the table yet */
    int32_t place;         /* of the last game in the table, or -1 */
    struct picker picker;
    struct random seeds;
    struct controls controls, demo_controls;
    struct menu menu;
    struct play play;
};

struct game {
    struct game_state state;

    /* Only for show. */
    const struct art *art;
    struct stage stage;
    union pilot pilot;
    struct effects effects;
    uint32_t backdrop_ticks;
    unsigned input_flags;
};

void game_init(struct game *game, const struct art *art, struct game_setup setup);
enum request game_tick(struct game *game, struct input input);

/* Enters EXIT, for a reason from outside such as a signal. */
void game_exit(struct game *game);

/* "menu", "run" and so on. After EXIT, the state that it was entered from. */
const char *game_state_name(const struct game *game);
/* The game in progress included. */
int game_best_score(const struct game *game);
uint32_t game_state_hash(const struct game *game);

/* Draws on a canvas of the view's size, and returns the frame, which shares its pixels. */
struct canvas game_draw(const struct game *game, const struct canvas *canvas);

/* What the computer would press now. It sees only what the screen shows. */
struct input game_autopilot(struct game *game);

#endif
