/* --stats: one line of JSON. Scripts rely on these keys: add to them, but never change one. */
#include <inttypes.h>
#include <stdio.h>

#include "app/progress_text.h"
#include "app/session.h"
#include "platform/clock.h"
#include "render/kernels.h"

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

void session_print_stats(const struct session *session)
{
    static const char *const outcomes[] = {"playing", "cleared", "lost"};
    const struct game *game = &session->game;
    const struct game_state *state = &game->state;
    const struct play *play = &state->play;
    const struct screen *screen = &session->screen;

    printf("{\"display\":\"%s\",\"state\":\"%s\",\"stage\":\"%s\",\"outcome\":\"%s\",",
           display_kind_names[screen->found.kind],
           session->service.page ? service_name(&session->service)
           : session->visit.lab  ? "lab"
                                 : game_state_name(game),
           stage_name(&session->art, state->stage), outcomes[play->outcome]);
    printf("\"ticks\":%" PRIu64 ",\"frames\":%" PRIu64 ",\"bytes_presented\":%" PRIu64 ",",
           session->ticks, screen->frames, screen->bytes);
    printf("\"score\":%d,\"best_score\":%d,\"lives\":%d,\"player_x\":%d,\"player_y\":%d,",
           play->score, game_best_score(game), play->lives, play->player.x, play->player.y);
    printf("\"state_hash\":\"%08x\",\"frame_hash\":\"%08x\",", game_state_hash(game),
           canvas_hash(&screen->presenter.sender.last));
    printf("\"seed\":%u,\"wave\":%d,\"kills\":%d,\"best_chain\":%d,\"paused\":%s,\"calm\":%s,",
           state->setup.seed, state->stage == STAGE_CLASSIC ? play->classic.wave.number : 0,
           play->kills, play->chains.longest, truth(state->menu.page == PAGE_PAUSE),
           truth(game->input_flags & INPUT_CALM));
    printf("\"demo\":%s,\"stages_cleared\":%d,\"continues\":%d,\"medal\":\"%s\",",
           truth(state->demo), state->campaign.stages_cleared, state->campaign.continues,
           progress_medal_names[state->campaign.medal]);
    printf("\"players\":%d,\"credits\":%d,\"sound_gaps\":%d,",
           1 + state->campaign.second_has_joined, state->credits, speaker_gaps(&session->speaker));
    printf("\"view_width\":%d,\"view_height\":%d,\"kernels\":\"%s\",", screen->layout.view.width,
           screen->layout.view.height, kernels->name);
    printf("\"elapsed_ms\":%" PRId64 ",\"gap_p99_ms\":%d,\"gap_max_ms\":%d}\n",
           screen->frames ? (screen->last_frame_ns - session->start_ns) / NS_PER_MS : 0,
           screen_gap_ms(screen, 99), screen_gap_ms(screen, 100));
}
