#include "unit/support.h"

#include "core/numbers.h"
#include "platform/file.h"
#include "sound/instruments.h"
#include "sound/synth.h"

static struct failure failure;
static size_t compiled_size;

static const struct tune *compile(const char *text)
{
    static _Alignas(struct tune) char room[TUNE_MAX_BYTES];
    char *copy = strdup(text);
    compiled_size = tune_compile("a.tune", copy, strlen(text), (struct tune *)room, &failure);
    free(copy);
    return compiled_size ? (const struct tune *)room : NULL;
}

static char *read_sample(const char *path, size_t *size)
{
    char *bytes = file_read(path, TUNE_MAX_BYTES, size, &failure);
    assert_non_null(bytes);
    bytes[*size] = '\0';
    return bytes;
}

static void assert_note(struct tune_note note, int pitch, int steps, const char *instrument)
{
    assert_int_equal(note.pitch, pitch);
    assert_int_equal(note.steps, steps);
    assert_string_equal(instruments[note.instrument].name, instrument);
}

TEST(the_sample_compiles_to_the_same_bytes_with_the_same_meaning)
{
    size_t size = 0;
    char *text = read_sample("tests/data/format-1.tune", &size);
    struct tune *stored = (struct tune *)read_sample("tests/data/format-1.compiled-tune", &size);
    const struct tune *tune = compile(text);
    assert_int_equal(compiled_size, size);
    assert_memory_equal(tune, stored, size);
    assert_true(tune_check(stored, size));

    assert_int_equal(stored->steps_per_minute, 180);
    static const struct tune_voice voices[] = {{7, 6}, {4, 1}, {8, 7}, {7, 1}};
    assert_memory_equal(stored->voices, voices, sizeof voices);
    assert_note(stored->notes[1], 74, 2, "reed");
    assert_note(stored->notes[5], TUNE_REST, 2, "bell");
    assert_int_equal(stored->notes[5].loudness, 3);
    assert_note(stored->notes[8], 108, 1, "pluck");
    assert_note(stored->notes[12], 63, 1, "bass");
    assert_note(stored->notes[16], 70, 1, "bass");
    assert_note(stored->notes[17], 24, 6, "tuba");
    assert_string_equal(instruments[stored->notes[25].instrument].name, "crash");
    free(text);
    free(stored);
}

TEST(mistakes_are_named_with_their_line)
{
    static const char *const cases[][2] = {
        {"", ":1: there are no notes"},
        {"\ntemop = 100", ":2: "},
        {"temop = 100", "'tempo'"},
        {"tempo = 0", ":1: tempo: "},
        {"[a]\nc4 d4", ":2: expected 'name = value'"},
        {"[a]\nmelodie = c4", "'melody'"},
        {"[a]\r\n\r\nmelody = c4 h4", ":3: 'h4' is not a note"},
        {"[a]\nmelody = c", "'c' is not a note"},
        {"[a]\nmelody = d8", "'d8' is not a note"},
        {"[a]\nmelody = c4:0", ":2: the length of 'c4'"},
        {"[a]\nmelody = c4:256", ":2: the length of 'c4'"},
        {"[a]\nmelody = !9 c4", ":2: the loudness"},
        {"[a]\nmelody = @flut c4", "'flute'"},
        {"[a]\ndrums = snar", "'snare'"},
        {"[a]\nbass = c3:16 | c3:15 |", ":2: a bar line comes 15 steps into bar 2 of [a]"},
        {"\n[a]\nmelody = c4:8\nbass = c3:7\n[b]", ":2: in [a], bass has 7 steps and melody has 8"},
        {"[a]\nmelody = c4\n[phrase]", ":3: [phrase] has no notes"},
        {"\nloop = b\n[a]\nmelody = c4", ":2: there is no part [b]"},
        {"[a]\nmelody = *x", ":2: no phrase 'x'"},
        {"[phrases]\nx = q4\n[a]\nmelody = *x", ":2: 'q4'"},
        {"[phrases]\nx = c4\nX = d4", ":3: there is already"},
        {"[phrases]\nx = *x\n[a]\nmelody = *x", ":2: phrases go more than"},
        {"[phrases]\nx = r r r r r r r r r\ny = *x *x *x *x *x *x *x *x\n"
         "z = *y *y *y *y *y *y *y *y\n[a]\nbass = *z *z *z *z *z *z *z *z",
         "at most 4096 notes"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        if (compile(cases[i][0]) || strncmp(failure.text, "a.tune:", 7) != 0 ||
            !strstr(failure.text, cases[i][1]))
            fail_msg("'%s' gave '%s'", cases[i][0], failure.text);
}

static void play_briefly(const struct tune *tune)
{
    struct synth synth = {.tunes[TUNE_SEA] = tune};
    struct voice voices[TUNE_VOICES] = {0};
    int16_t samples[4 * SOUND_BLOCK];
    synth_obey(&synth, &(struct cues){.volume = VOLUME_MAX, .tune = TUNE_SEA});
    synth_fill(&synth, samples, COUNT_OF(samples));
    for (int block = 0; block < 10 * SOUND_BLOCKS_PER_SECOND; block++)
        sequencer_advance(&synth.sequencer, voices);
}

TEST(whatever_compiles_passes_the_check)
{
    static const char letters[] = "abg#r18:|*@![]= \n";
    struct random random = {1};
    size_t size = 0;
    int compiled = 0;
    char *text = read_sample("tests/data/format-1.tune", &size);
    for (int trial = 0; trial < 3000; trial++) {
        char *changed = strdup(text);
        for (int i = 0; i < 2; i++)
            changed[random_between(&random, 0, (int)size - 1)] =
                letters[random_between(&random, 0, sizeof letters - 2)];
        const struct tune *tune = compile(changed);
        assert_true(!tune || tune_check(tune, compiled_size));
        compiled += tune != NULL;
        free(changed);
    }
    assert_in_range(compiled, 100, 2900);
    free(text);
}

TEST(a_damaged_tune_is_refused_or_safe_to_play)
{
    struct random random = {2};
    size_t size = 0;
    int accepted = 0;
    char *stored = read_sample("tests/data/format-1.compiled-tune", &size);
    for (int trial = 0; trial < 1500; trial++) {
        uint8_t *bytes = memcpy(malloc(size), stored, size);
        for (int i = 0; i < 2; i++)
            bytes[random_between(&random, 0, (int)size - 1)] =
                (uint8_t)(random_next(&random) >> random_between(&random, 24, 31));
        if (tune_check((const struct tune *)bytes, size)) {
            play_briefly((const struct tune *)bytes);
            accepted++;
        }
        free(bytes);
    }
    assert_in_range(accepted, 100, 1400);
    for (size_t cut = 0; cut < size; cut++)
        assert_false(tune_check((const struct tune *)stored, cut));
    free(stored);
}

RUN_TESTS(T(the_sample_compiles_to_the_same_bytes_with_the_same_meaning),
          T(mistakes_are_named_with_their_line), T(whatever_compiles_passes_the_check),
          T(a_damaged_tune_is_refused_or_safe_to_play))
