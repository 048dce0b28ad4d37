/* The audio thread and the real libasound, on its "file" device. */
#include "unit/support.h"

#include <sys/stat.h>
#include <unistd.h>

#include "app/speaker.h"
#include "core/numbers.h"
#include "platform/nodes.h"

enum { PATIENCE_MS = 60000 };

static const struct art art = {.base = &pack_builtin};
static struct speaker speaker;
static char folder[32], path[64], device[96];

static void prepare(const char *name)
{
    char text[256];
    audio_describe("null", SOUND_RATE, text, sizeof text);
    if (strstr(text, "this build has no sound")) {
        puts("skip: built with SOUND=0");
        skip();
    }
    strcpy(folder, "/tmp/skerry-test-XXXXXX");
    nodes_root = mkdtemp(folder);
    snprintf(path, sizeof path, "%s/%s", folder, name);
    snprintf(device, sizeof device, "file:'%s',raw", path);
    speaker = (struct speaker){0};
}

static long samples_recorded(void)
{
    struct stat status;
    return stat(path, &status) ? 0 : (long)status.st_size / 2;
}

static void await_samples(long count)
{
    for (int ms = 0; samples_recorded() < count; ms++) {
        assert_true(ms < PATIENCE_MS);
        usleep(1000);
    }
}

/* Returns how many samples there are once no more have come for a while. */
static long await_rest(void)
{
    long count = -1;
    for (int ms = 0; count != samples_recorded(); ms += 400) {
        assert_true(ms < PATIENCE_MS);
        count = samples_recorded();
        usleep(400000);
    }
    return count;
}

static int skip_zeroes(FILE *file)
{
    int16_t sample = 0;
    while (!sample)
        assert_int_equal(fread(&sample, sizeof sample, 1, file), 1);
    return sample;
}

TEST(a_jingle_reaches_the_device_whole_and_then_the_stream_rests)
{
    static int16_t meant[4 * SOUND_RATE], got[COUNT_OF(meant)];
    struct cues cues = {.volume = VOLUME_MAX, .tune = TUNE_CLEARED};
    prepare("sound.raw");
    speaker_open(&speaker, &art, device);
    await_samples(1);
    long rested = await_rest();
    speaker_tick(&speaker, &cues);
    await_samples(rested + COUNT_OF(meant));
    assert_true(await_rest() < rested + 10L * SOUND_RATE);
    speaker_close(&speaker);

    struct synth synth = {.tunes[TUNE_CLEARED] = speaker.synth.tunes[TUNE_CLEARED]};
    synth_obey(&synth, &cues);
    synth_fill(&synth, meant, COUNT_OF(meant));
    FILE *file = fopen(path, "rb"), *reference = fmemopen(meant, sizeof meant, "rb");
    assert_int_equal(skip_zeroes(file), skip_zeroes(reference));
    size_t start = (size_t)ftell(reference) / 2, count = COUNT_OF(meant) - start;
    assert_int_equal(fread(got, sizeof *got, count, file), count);
    assert_memory_equal(got, meant + start, count * sizeof *got);
    fclose(file);
    fclose(reference);
    unlink(path);
    rmdir(folder);
}

TEST(with_no_card_cues_do_not_pile_up_and_the_reason_is_given)
{
    char text[256];
    struct cues cues = {.volume = VOLUME_MAX, .tune = TUNE_SEA};
    cues_add(&cues, SOUND_EXPLOSION, 0);
    prepare("unused");
    static const char *const settings[] = {"auto", "Yes", "", "off", "No"};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        speaker = (struct speaker){0};
        speaker_open(&speaker, &art, settings[i]);
        assert_int_equal(speaker.audio.started, i < 3);
        speaker_tick(&speaker, &cues);
        speaker_close(&speaker);
        assert_int_equal(speaker.waiting.count, 0);
    }
    audio_describe("auto", SOUND_RATE, text, sizeof text);
    assert_string_equal(text, "none: there is no sound card");
    audio_describe("nonsense", SOUND_RATE, text, sizeof text);
    assert_non_null(strstr(text, "none: cannot play on 'nonsense'"));
    rmdir(folder);
}

RUN_TESTS(T(a_jingle_reaches_the_device_whole_and_then_the_stream_rests),
          T(with_no_card_cues_do_not_pile_up_and_the_reason_is_given))
