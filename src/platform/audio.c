/* The thread wakes every few milliseconds and tops the card's queue up. It never waits inside
 * ALSA, so a card that stalls or vanishes cannot hold it. */
#include "platform/audio.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/resource.h>

#include "core/numbers.h"
#include "core/words.h"
#include "platform/audio_card.h"
#include "platform/clock.h"
#include "platform/log.h"
#include "platform/nodes.h"
#include "platform/signals.h"

enum {
    TURN_MS = 12,
    SHORTEST_QUEUE_MS = 60, /* which is how late a sound is heard */
    LONGEST_QUEUE_MS = 300,
    REST_AFTER_MS = 2000, /* of silence; some amplifiers pop when the stream stops and starts */
    RETRY_MS = 2000,
    SETTLE_MS = 400, /* udev gives a new card's nodes their permissions in no fixed order */
    STALL_MS = 3000,
    FOR_EVER = -1,
    CHUNK_SAMPLES = 1024,
    STACK_BYTES = 512 << 10,
    NICENESS = -10
};

struct player {
    struct audio *audio;
    struct audio_card card;
    struct node_watch watch;
    uint32_t cards_present;
    int queue_samples, silent_samples;
    int64_t retry_ms, written_ms;
    bool resting, told;
};

static int64_t now_ms(void)
{
    return clock_now_ns() / NS_PER_MS;
}

static int samples_in(const struct player *player, int ms)
{
    return player->audio->source.rate * ms / 1000;
}

static void drop_card(struct player *player)
{
    audio_card_close(&player->card);
    atomic_store(&player->audio->has_card, false);
}

static void start_afresh(struct player *player)
{
    player->resting = false;
    player->silent_samples = 0;
    player->queue_samples = samples_in(player, SHORTEST_QUEUE_MS);
    player->written_ms = now_ms();
}

/* Only someone who named a device is told that it does not work, and only once. */
static void seek_card(struct player *player)
{
    struct audio *audio = player->audio;
    struct failure failure;
    player->retry_ms = now_ms() + RETRY_MS;
    if (audio_card_open(&player->card, audio->device, audio->source.rate, &failure)) {
        start_afresh(player);
        atomic_store(&audio->has_card, true);
    } else if (!player->told && !words_equal(audio->device, "auto")) {
        log_line("no sound for now: %s", failure.text);
        player->told = true;
    }
}

/* A machine that cannot keep a short queue filled gets a longer one, until the next silence. */
static int recover(struct player *player, int error)
{
    if (error == -EPIPE) {
        atomic_fetch_add(&player->audio->gaps, 1);
        player->queue_samples =
            min_int(player->queue_samples * 3 / 2, samples_in(player, LONGEST_QUEUE_MS));
    }
    return error == -EPIPE || error == -ESTRPIPE ? snd_pcm_prepare(player->card.pcm) : error;
}

/* Returns a negative errno, or 0. */
static int top_up(struct player *player)
{
    const struct audio_source *source = &player->audio->source;
    const struct audio_card *card = &player->card;
    int room = (int)snd_pcm_avail(card->pcm);
    if (room < 0)
        return room;
    int queue = max_int(player->queue_samples, 3 * card->period_samples);
    if (snd_pcm_state(card->pcm) == SND_PCM_STATE_PREPARED) /* cards take a gulp as they start */
        queue *= 2;
    int wanted = min_int(room, queue - (card->buffer_samples - room));
    while (wanted >= source->grain) {
        int16_t samples[CHUNK_SAMPLES];
        int count = min_int(wanted, CHUNK_SAMPLES) / source->grain * source->grain;
        bool sounding = source->fill(source->context, samples, count);
        player->silent_samples = sounding ? 0 : player->silent_samples + count;
        int written = (int)snd_pcm_writei(card->pcm, samples, (snd_pcm_uframes_t)count);
        if (written < 0)
            return written == -EAGAIN ? 0 : written;
        player->written_ms = now_ms();
        wanted -= count;
    }
    return now_ms() - player->written_ms > STALL_MS ? -EIO : 0;
}

static void play(struct player *player)
{
    int error = top_up(player);
    if (error && (recover(player, error) < 0 || top_up(player))) {
        drop_card(player);
    } else if (player->silent_samples > samples_in(player, REST_AFTER_MS)) {
        snd_pcm_drop(player->card.pcm);
        player->resting = true;
    }
}

static void end_rest(struct player *player)
{
    start_afresh(player);
    if (snd_pcm_prepare(player->card.pcm) < 0)
        drop_card(player);
}

/* When a card comes or goes, "auto" chooses again. */
static void follow_cards(struct player *player)
{
    uint32_t present = audio_cards_present();
    if (present == player->cards_present)
        return;
    player->cards_present = present;
    player->retry_ms = now_ms() + SETTLE_MS;
    if (words_equal(player->audio->device, "auto") || player->resting)
        drop_card(player);
}

static int sleep_ms(const struct player *player)
{
    if (player->card.pcm)
        return player->resting ? FOR_EVER : TURN_MS;
    if (!player->cards_present && words_equal(player->audio->device, "auto"))
        return FOR_EVER;
    int64_t left_ms = player->retry_ms - now_ms();
    return left_ms > 0 ? (int)left_ms : 0;
}

static void *run(void *context)
{
    struct player player = {.audio = context};
    signals_block_here();
    pthread_setname_np(pthread_self(), "audio");
    setpriority(PRIO_PROCESS, 0, NICENESS); /* on Linux, of this thread only; it may be refused */
    node_watch_open(&player.watch, "/snd");
    player.cards_present = audio_cards_present();
    while (!atomic_load(&player.audio->stopping)) {
        if (!player.card.pcm && now_ms() >= player.retry_ms)
            seek_card(&player);
        if (player.card.pcm && !player.resting)
            play(&player);

        struct pollfd news[] = {{player.audio->wake_fd, POLLIN, 0}, {player.watch.fd, POLLIN, 0}};
        eventfd_t count = 0;
        poll(news, COUNT_OF(news), sleep_ms(&player));
        if (news[0].revents && !eventfd_read(news[0].fd, &count) && player.card.pcm &&
            player.resting)
            end_rest(&player);
        if (news[1].revents && node_watch_changed(&player.watch))
            follow_cards(&player);
    }
    drop_card(&player);
    node_watch_close(&player.watch);
    return NULL;
}

void audio_start(struct audio *audio, const char *device, struct audio_source source)
{
    *audio = (struct audio){.device = device, .source = source};
    audio->wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (audio->wake_fd < 0)
        return;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    audio->started = !pthread_create(&audio->thread, &attributes, run, audio);
    pthread_attr_destroy(&attributes);
    if (!audio->started)
        close(audio->wake_fd);
}

void audio_wake(struct audio *audio)
{
    if (audio->started)
        eventfd_write(audio->wake_fd, 1);
}

void audio_stop(struct audio *audio)
{
    if (!audio->started)
        return;
    atomic_store(&audio->stopping, true);
    audio_wake(audio);
    pthread_join(audio->thread, NULL);
    close(audio->wake_fd);
    audio->started = false;
    snd_config_update_free_global();
}

void audio_describe(const char *device, int rate, char *text, size_t size)
{
    struct audio_card card = {0};
    struct failure failure;
    snd_pcm_info_t *info = NULL;
    char *title = NULL;
    if (!audio_card_open(&card, device, rate, &failure)) {
        snprintf(text, size, "none: %s", failure.text);
    } else if (!snd_pcm_info_malloc(&info) && !snd_pcm_info(card.pcm, info) &&
               !snd_card_get_name(snd_pcm_info_get_card(info), &title)) {
        snprintf(text, size, "%s \"%s\"", card.name, title);
    } else {
        snprintf(text, size, "%s", card.name);
    }
    free(title);
    snd_pcm_info_free(info);
    audio_card_close(&card);
    snd_config_update_free_global();
}
