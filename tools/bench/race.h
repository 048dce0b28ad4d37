/* One row of the table: checks that everyone draws the same pixels, and then times them.
 *
 * The contenders take turns in one process, so they meet the same machine. A ratio is the median
 * over all rounds of the fastest peer's processor time divided by ours. */
#ifndef BENCH_RACE_H
#define BENCH_RACE_H

#include "bench/peer.h"
#include "bench/scenes.h"

enum task { TASK_DRAW, TASK_ROTATE, TASK_PRESENT };

struct race {
    const char *name;
    enum task task;
    const struct bench_memory *memory;
    struct script frames[SCENE_FRAMES]; /* for TASK_DRAW */
};

extern const struct peer *const peers[PEER_COUNT];

/* Does frame `number` of the task with a peer or, if that is NULL, with our renderer. */
void race_step(const struct race *race, const struct peer *peer, int number);

/* Whether the peer, or our renderer with the kernels in use, gives the pixels that it should. */
bool race_check(const struct race *race, const struct peer *peer);

void race_print_heading(void);
bool race_run(const struct race *race, struct failure *failure);

#endif
