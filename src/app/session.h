/* One run of the program: the game wired to a screen, input, files and the clock. */
#ifndef APP_SESSION_H
#define APP_SESSION_H

#include "app/options.h"
#include "app/replay.h"
#include "app/saved.h"
#include "app/screen.h"
#include "platform/input/devices.h"

struct session {
    struct options *options;
    char *pack_bytes, *replay_bytes;
    struct art art;
    int only_stage;
    struct game game;
    struct service service;
    struct screen screen;
    struct saved saved;
    struct replay replay;
    struct recorder recorder;
    struct file_writer screenshot;
    bool recording, shooting, screen_opened, started;

    uint64_t ticks;
    int64_t start_ns;
    int quiet_ticks;     /* since anyone did anything */
    int idle_held_ticks; /* of a button that does nothing */
    bool muted;          /* until everything is let go, after a service page or waking */
    bool unlocked;       /* the game has yet to be told */
    bool told_denied, finished;
    struct devices devices;
};

/* session_art.c and session_files.c. These report their own failures. The session must start out
 * zeroed, and must be closed even if loading or opening failed. */
enum exit_status session_load_art(struct session *session, struct options *options);
bool session_open(struct session *session);
bool session_close(struct session *session);

/* session.c */
void session_start_game(struct session *session);
bool session_maintain(struct session *session); /* false once there is no display to be had */
void session_tick(struct session *session);
void session_draw(struct session *session);
bool session_is_over(const struct session *session);
void session_save_scores(struct session *session);

/* stats.c */
void session_print_stats(const struct session *session);

#endif
