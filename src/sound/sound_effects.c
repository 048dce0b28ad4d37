#include "sound/sound_effects.h"

/* Each starts with its pitch, priority, whether it varies, and how long it is held. A tiny
 * speaker has no bass, so even the deepest boom starts with noise above 400 Hz. */
/* clang-format off */
const struct sound_effect sound_effects[SOUND_COUNT] = {
    [SOUND_MENU_MOVE] = {81, 4, false, 60, {WAVE_PULSE, .duty_percent = 50, .volume_percent = 86,
        .decay_ms = 60, .bright_hz = 7000, .dark_hz = 2000}},
    [SOUND_MENU_CHOOSE] = {81, 4, false, 220, {WAVE_PULSE, .duty_percent = 50,
        .volume_percent = 72, .echo_percent = 15, .decay_ms = 220,
        .bright_hz = 8000, .dark_hz = 3000, .leap_ms = 50, .leaps = {7}}},
    [SOUND_MENU_BACK] = {76, 4, false, 200, {WAVE_PULSE, .duty_percent = 50, .volume_percent = 74,
        .decay_ms = 200, .bright_hz = 5000, .dark_hz = 2000, .leap_ms = 50, .leaps = {-7}}},
    [SOUND_COIN] = {79, 7, false, 520, {WAVE_PULSE, .duty_percent = 25, .volume_percent = 76,
        .echo_percent = 30, .decay_ms = 520, .leap_ms = 45, .leaps = {7, 14, 12}}},

    [SOUND_SHOT] = {88, 1, true, 60, {WAVE_PULSE, .duty_percent = 25, .volume_percent = 68,
        .decay_ms = 60, .bright_hz = 12000, .dark_hz = 3000, .slide = -17}},
    [SOUND_HEAVY_SHOT] = {67, 2, true, 220, {WAVE_SAW, .noise_percent = 40, .volume_percent = 90,
        .decay_ms = 220, .bright_hz = 6000, .dark_hz = 700, .slide = -22}},
    [SOUND_ENEMY_SHOT] = {76, 0, true, 110, {WAVE_SAW, .volume_percent = 46,
        .decay_ms = 110, .bright_hz = 4000, .dark_hz = 1500, .slide = -9}},
    [SOUND_HIT] = {95, 1, true, 50, {WAVE_PULSE, .duty_percent = 40, .noise_percent = 40,
        .volume_percent = 84, .decay_ms = 50, .slide = -3}},
    [SOUND_SPLASH] = {74, 2, true, 420, {.noise_percent = 100, .volume_percent = 70,
        .echo_percent = 10, .attack_ms = 24, .decay_ms = 390, .bright_hz = 2400, .dark_hz = 9000,
        .slide = 12}},

    [SOUND_BURST] = {68, 3, true, 300, {.noise_percent = 100, .volume_percent = 76,
        .decay_ms = 300, .bright_hz = 12000, .dark_hz = 1200, .slide = -20}},
    [SOUND_EXPLOSION] = {60, 4, true, 620, {.noise_percent = 100, .volume_percent = 112,
        .echo_percent = 10, .decay_ms = 620, .bright_hz = 9000, .dark_hz = 600, .slide = -26}},
    [SOUND_DEEP_EXPLOSION] = {53, 4, true, 800, {.noise_percent = 100, .volume_percent = 140,
        .echo_percent = 24, .attack_ms = 10, .decay_ms = 790, .bright_hz = 1500, .dark_hz = 320,
        .slide = -16}},
    [SOUND_GREAT_EXPLOSION] = {57, 6, true, 1600, {.noise_percent = 100, .volume_percent = 140,
        .echo_percent = 30, .decay_ms = 1600, .bright_hz = 9000, .dark_hz = 400, .slide = -28,
        .leap_ms = 130, .leaps = {-7, 5, -5, 3}}},

    [SOUND_CHAIN] = {72, 5, false, 260, {WAVE_PULSE, .duty_percent = 50, .volume_percent = 76,
        .echo_percent = 28, .decay_ms = 260, .bright_hz = 12000, .dark_hz = 3000}},
    [SOUND_SONAR] = {86, 5, false, 520, {WAVE_TRIANGLE, .volume_percent = 56, .echo_percent = 90,
        .attack_ms = 4, .decay_ms = 300, .bright_hz = 4000, .dark_hz = 2500}},
    [SOUND_THUNDER] = {55, 3, true, 2400, {.noise_percent = 100, .volume_percent = 104,
        .echo_percent = 50, .attack_ms = 30, .decay_ms = 2370, .bright_hz = 3600, .dark_hz = 240,
        .slide = -18, .vibrato_cents = 250, .leap_ms = 170, .leaps = {-9, -2, -11, -5, -9}}},
    [SOUND_ALARM] = {81, 6, false, 780, {WAVE_SAW, .volume_percent = 48, .attack_ms = 6,
        .sustain_percent = 100, .release_ms = 60, .bright_hz = 5000, .dark_hz = 5000,
        .leap_ms = 130, .leaps = {-6, 1, -6, 1, -6}}},

    [SOUND_PICKUP] = {79, 5, false, 170, {WAVE_PULSE, .duty_percent = 25, .volume_percent = 62,
        .echo_percent = 22, .sustain_percent = 100, .release_ms = 110,
        .leap_ms = 60, .leaps = {5, 9}}},
    [SOUND_RESCUE] = {76, 5, false, 340, {WAVE_TRIANGLE, .volume_percent = 52, .echo_percent = 30,
        .sustain_percent = 100, .release_ms = 180, .vibrato_cents = 25,
        .leap_ms = 80, .leaps = {8, 5, 12}}},
    [SOUND_EXTRA_LIFE] = {72, 7, false, 520, {WAVE_PULSE, .duty_percent = 50, .volume_percent = 54,
        .echo_percent = 34, .sustain_percent = 100, .release_ms = 300, .vibrato_cents = 15,
        .leap_ms = 75, .leaps = {7, 12, 16, 14, 19}}},
    [SOUND_PLAYER_LOST] = {76, 7, false, 1200, {WAVE_SAW, .noise_percent = 55,
        .volume_percent = 130, .echo_percent = 22, .decay_ms = 1200, .bright_hz = 9000,
        .dark_hz = 700, .slide = -38, .vibrato_cents = 150}},
};
/* clang-format on */
