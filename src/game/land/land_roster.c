/* The figures of everything in the land theatre. */
#include "game/land/land_roster.h"

enum {
    GROUND = LAND_SOFT | LAND_HARD | LAND_GATES,
    FORTRESS_FLAGS = ACTOR_RAMS | ACTOR_MASKED | ACTOR_BOSS
};

#define FORTRESS_BOX {-62, -50, 124, 88}

static const struct shot_type shots[] = {
    [LAND_TRACER] = {.art = ART_LAND_TRACER, .poses = 16, .layers = LAND_SOFT | LAND_SKY, .speed = 5 * FIXED_ONE, .life_ticks = 26, .radius = 2, .damage = 1},
    [LAND_GRENADE] = {.art = ART_LAND_GRENADE, .flags = SHOT_LOBBED | SHOT_HEAVY, .life_ticks = 30, .blast = {22, 8, GROUND}},
    [LAND_HEAVY_GRENADE] = {.art = ART_LAND_GRENADE, .flags = SHOT_LOBBED | SHOT_HEAVY, .life_ticks = 30, .blast = {32, 11, GROUND}},
    [LAND_BULLET] = {.art = ART_LAND_BULLET, .speed = FIXED_PERCENT(135), .radius = 1},
    [LAND_HIGH_BULLET] = {.art = ART_LAND_BULLET, .behaviour = LAND_SHOT_HIGH, .speed = FIXED_PERCENT(125), .radius = 1},
    [LAND_SHELL] = {.art = ART_LAND_SHELL, .speed = FIXED_PERCENT(185), .radius = 2},
    [LAND_ROCKET] = {.art = ART_LAND_ROCKET, .poses = 16, .flags = SHOT_FRAGILE, .speed = FIXED_PERCENT(115), .turn = 3, .life_ticks = 150, .radius = 2},
    [LAND_BOMB] = {.art = ART_LAND_SHELL, .flags = SHOT_LOBBED, .speed = FIXED_PERCENT(150), .blast = {12, 1, 0}},
};

/* A train lies along the map's columns. */
static const struct part train_parts[] = {
    {LAND_WAGON, {-58, -29}, 0}, {LAND_WAGON_GUN, {-58, -35}, 0}, {LAND_WAGON, {-29, -14}, 0}, {LAND_WAGON_GUN, {-29, -20}, 0},
    {LAND_WAGON, {29, 14}, 0}, {LAND_WAGON_GUN, {29, 8}, 0}, {LAND_WAGON, {58, 29}, 0}, {LAND_WAGON_GUN, {58, 23}, 0},
};

/* From back to front. */
static const struct part fortress_parts[] = {
    {LAND_FORTRESS_GUN, {4, -32}, 0}, {LAND_FORTRESS_RACK, {19, -28}, 1}, {LAND_FORTRESS_GUN, {41, -13}, 0}, {LAND_FORTRESS_GUN, {-41, -9}, 0},
    {LAND_FORTRESS_RACK, {-19, -9}, 1}, {LAND_FORTRESS_CANNON, {16, -8}, 1}, {LAND_FORTRESS_GUN, {-4, 9}, 0},
};

static const struct actor_type actors[LAND_ACTORS] = {
    [LAND_RIFLEMAN] = {.name = "rifleman", .art = ART_LAND_RIFLEMAN, .behaviour = LAND_MARCHES, .layer = LAND_SOFT, .box = {-5, -7, 10, 14}, .armour = 1, .points = 50, .speed = FIXED_PERCENT(45), .guns = {{.shot = LAND_BULLET, .period_ticks = 130, .aim = AIM_PLAYER, .warning_ticks = 16, .barrel = 5}}},
    [LAND_ROCKETEER] = {.name = "rocketeer", .art = ART_LAND_ROCKETEER, .behaviour = LAND_MARCHES, .layer = LAND_SOFT, .box = {-5, -7, 10, 14}, .armour = 2, .points = 100, .speed = FIXED_PERCENT(35), .guns = {{.shot = LAND_ROCKET, .period_ticks = 170, .aim = AIM_PLAYER, .warning_ticks = 26, .barrel = 6}}},
    [LAND_TURRET] = {.name = "turret", .art = ART_LAND_NEST, .layer = LAND_SOFT, .box = {-11, -8, 22, 16}, .armour = 9, .points = 200, .size = SIZE_LARGE, .turret_turn = 2, .guns = {{.shot = LAND_BULLET, .period_ticks = 105, .aim = AIM_TURRET, .burst = 3, .burst_ticks = 9, .warning_ticks = 20, .barrel = 10}}},
    [LAND_TOWER] = {.name = "tower", .art = ART_LAND_TOWER, .layer = LAND_SOFT, .box = {-10, -13, 20, 36}, .armour = 12, .points = 250, .size = SIZE_LARGE, .guns = {{.shot = LAND_HIGH_BULLET, .period_ticks = 110, .aim = AIM_PLAYER, .count = 2, .spread = 14, .burst = 2, .burst_ticks = 14, .warning_ticks = 20}}},
    [LAND_MORTAR] = {.name = "mortar", .art = ART_LAND_MORTAR, .layer = LAND_SOFT, .box = {-11, -8, 22, 16}, .armour = 9, .points = 250, .size = SIZE_LARGE, .guns = {{.shot = LAND_BOMB, .period_ticks = 140, .aim = AIM_PLAYER, .warning_ticks = 24}}},
    [LAND_BUNKER] = {.name = "bunker", .art = ART_LAND_BUNKER, .layer = LAND_HARD, .box = {-18, -12, 36, 24}, .armour = 16, .points = 500, .size = SIZE_LARGE, .guns = {{.shot = LAND_BULLET, .period_ticks = 115, .aim = AIM_PLAYER, .count = 5, .spread = 17, .warning_ticks = 26, .barrel = 14}}},
    [LAND_MINE] = {.name = "mine", .art = ART_LAND_MINE, .side = SIDE_SCENERY, .flags = ACTOR_RAMS, .layer = LAND_SOFT, .box = {-8, -2, 16, 10}, .armour = 2, .points = 30, .blast = {22, 6, GROUND}},
    [LAND_TANK] = {.name = "tank", .art = ART_LAND_TANK, .behaviour = LAND_HUNTS, .flags = ACTOR_RAMS, .layer = LAND_SOFT, .box = {-13, -9, 26, 18}, .armour = 18, .points = 400, .size = SIZE_LARGE, .speed = FIXED_PERCENT(60), .turn = 3, .turret_turn = 2, .guns = {{.shot = LAND_SHELL, .period_ticks = 100, .aim = AIM_TURRET, .warning_ticks = 22, .mount = {0, -3}, .barrel = 13}}},
    [LAND_HEAVY_TANK] = {.name = "heavy-tank", .art = ART_LAND_TANK, .behaviour = LAND_HUNTS, .flags = ACTOR_RAMS, .layer = LAND_SOFT, .box = {-13, -9, 26, 18}, .armour = 36, .points = 800, .size = SIZE_LARGE, .speed = FIXED_PERCENT(48), .turn = 3, .turret_turn = 2, .guns = {{.shot = LAND_SHELL, .period_ticks = 110, .aim = AIM_TURRET, .count = 2, .spread = 12, .spacing = 5, .burst = 2, .burst_ticks = 20, .warning_ticks = 24, .mount = {0, -3}, .barrel = 14}}},
    [LAND_BUGGY] = {.name = "buggy", .art = ART_LAND_BUGGY, .behaviour = LAND_CHARGES, .flags = ACTOR_RAMS, .layer = LAND_SOFT, .box = {-10, -7, 20, 14}, .armour = 4, .points = 200, .size = SIZE_LARGE, .speed = FIXED_PERCENT(125), .turn = 4},
    [LAND_GUNBOAT] = {.name = "gunboat", .art = ART_LAND_BOAT, .behaviour = LAND_PATROLS, .layer = LAND_SOFT, .box = {-17, -10, 34, 20}, .armour = 16, .points = 500, .size = SIZE_LARGE, .speed = FIXED_PERCENT(50), .turn = 2, .turret_turn = 3, .guns = {{.shot = LAND_HIGH_BULLET, .period_ticks = 110, .aim = AIM_TURRET, .count = 3, .spread = 13, .warning_ticks = 20, .barrel = 10}}},
    [LAND_GUNSHIP] = {.name = "gunship", .art = ART_LAND_GUNSHIP, .behaviour = LAND_CIRCLES, .flags = ACTOR_ENTERS, .layer = LAND_SKY, .box = {-13, -9, 26, 18}, .armour = 18, .points = 600, .size = SIZE_LARGE, .speed = FIXED_PERCENT(110), .turn = 3, .guns = {{.shot = LAND_HIGH_BULLET, .period_ticks = 120, .aim = AIM_PLAYER, .burst = 4, .burst_ticks = 8, .warning_ticks = 24, .barrel = 8}}},
    [LAND_GARAGE] = {.name = "garage", .art = ART_LAND_GARAGE, .behaviour = LAND_BUILDS, .layer = LAND_HARD, .box = {-23, -18, 46, 32}, .armour = 32, .points = 1000, .size = SIZE_LARGE, .blast = {40, 8, GROUND}},
    [LAND_RADAR] = {.name = "radar", .art = ART_LAND_RADAR, .layer = LAND_SOFT, .box = {-14, -23, 28, 34}, .armour = 28, .points = 1000, .size = SIZE_LARGE},
    [LAND_TRAIN] = {.name = "train", .art = ART_LAND_ENGINE, .behaviour = LAND_PATROLS, .flags = ACTOR_RAMS | ACTOR_MASKED | ACTOR_SHIELDED | ACTOR_BOSS, .layer = LAND_SOFT, .box = {-19, -17, 38, 34}, .armour = 70, .points = 4000, .size = SIZE_GREAT, .speed = FIXED_PERCENT(55), .guns = {{.shot = LAND_BOMB, .period_ticks = 150, .aim = AIM_PLAYER, .warning_ticks = 24}, {.shot = LAND_HIGH_BULLET, .period_ticks = 70, .aim = AIM_PLAYER, .count = 7, .spread = 16, .warning_ticks = 20}}, .parts = train_parts, .part_count = COUNT_OF(train_parts)},
    [LAND_WAGON] = {.art = ART_LAND_WAGON, .flags = ACTOR_RAMS, .box = {-13, -5, 26, 14}, .size = SIZE_LARGE},
    [LAND_WAGON_GUN] = {.art = ART_LAND_TANK_TURRET, .layer = LAND_SOFT, .box = {-10, -8, 20, 16}, .armour = 24, .points = 500, .size = SIZE_LARGE, .turret_turn = 2, .guns = {{.shot = LAND_SHELL, .period_ticks = 150, .aim = AIM_TURRET, .warning_ticks = 22, .barrel = 13}}},
    [LAND_FORTRESS] = {.name = "fortress", .art = ART_LAND_FORTRESS, .behaviour = LAND_BESIEGES, .flags = FORTRESS_FLAGS, .box = FORTRESS_BOX, .armour = 260, .speed = FIXED_PERCENT(30), .guns = {[1] = {.shot = LAND_BOMB, .period_ticks = 210, .aim = AIM_PLAYER, .warning_ticks = 0, .mount = {-4, -25}}}, .parts = fortress_parts, .part_count = COUNT_OF(fortress_parts)},
    [LAND_OPEN_FORTRESS] = {.art = ART_LAND_FORTRESS, .behaviour = LAND_BESIEGES, .flags = FORTRESS_FLAGS, .layer = LAND_SOFT, .box = FORTRESS_BOX, .points = 20000, .size = SIZE_GREAT, .speed = FIXED_PERCENT(48), .guns = {[2] = {.shot = LAND_HIGH_BULLET, .period_ticks = 70, .aim = AIM_SPIRAL, .angle = 11, .count = 3, .spread = 85, .burst = 14, .burst_ticks = 8, .warning_ticks = 26, .mount = {-4, -25}}, [3] = {.shot = LAND_HIGH_BULLET, .period_ticks = 60, .aim = AIM_PLAYER, .count = 15, .spread = 17, .burst = 2, .burst_ticks = 26, .warning_ticks = 24, .mount = {-4, -25}}}},
    [LAND_FORTRESS_GUN] = {.art = ART_LAND_GUN, .flags = ACTOR_MASKED, .layer = LAND_SOFT, .box = {-12, -9, 24, 18}, .armour = 40, .points = 1000, .size = SIZE_LARGE, .turret_turn = 2, .guns = {{.shot = LAND_HIGH_BULLET, .period_ticks = 140, .aim = AIM_TURRET, .burst = 3, .burst_ticks = 9, .warning_ticks = 20, .barrel = 10}}},
    [LAND_FORTRESS_RACK] = {.art = ART_LAND_RACK, .flags = ACTOR_MASKED, .layer = LAND_SOFT, .box = {-12, -11, 24, 22}, .armour = 50, .points = 1500, .size = SIZE_LARGE, .guns = {[1] = {.shot = LAND_ROCKET, .period_ticks = 170, .aim = AIM_PLAYER, .count = 2, .spread = 56, .warning_ticks = 26, .barrel = 8}}},
    [LAND_FORTRESS_CANNON] = {.art = ART_LAND_HEAVY_TURRET, .flags = ACTOR_MASKED, .layer = LAND_SOFT, .box = {-15, -11, 30, 22}, .armour = 70, .points = 2000, .size = SIZE_LARGE, .turret_turn = 2, .guns = {[1] = {.shot = LAND_SHELL, .period_ticks = 110, .aim = AIM_TURRET, .count = 3, .spread = 18, .warning_ticks = 24, .barrel = 14}}},
    [LAND_DRUM] = {.name = "drum", .art = ART_LAND_DRUM, .side = SIDE_SCENERY, .layer = LAND_SOFT, .box = {-6, -6, 12, 14}, .armour = 2, .points = 50, .size = SIZE_LARGE, .blast = {36, 18, GROUND}},
    [LAND_FUEL_TANK] = {.name = "fuel-tank", .art = ART_LAND_FUEL_TANK, .side = SIDE_SCENERY, .layer = LAND_SOFT, .box = {-17, -20, 34, 34}, .armour = 18, .points = 500, .size = SIZE_LARGE, .blast = {62, 36, GROUND}},
    [LAND_CRATE] = {.name = "crate", .art = ART_LAND_CRATE, .side = SIDE_SCENERY, .layer = LAND_SOFT, .box = {-8, -6, 16, 14}, .armour = 3, .points = 50},
    [LAND_PRISON] = {.name = "prison", .art = ART_LAND_PRISON, .side = SIDE_SCENERY, .layer = LAND_SOFT, .box = {-20, -17, 40, 30}, .armour = 14, .points = 200, .size = SIZE_LARGE},
    [LAND_GATE] = {.name = "gate", .art = ART_LAND_GATE, .side = SIDE_SCENERY, .layer = LAND_GATES, .box = {-9, -10, 18, 20}, .armour = 6, .points = 100, .size = SIZE_LARGE, .blast = {14, 18, LAND_GATES}},
    [LAND_TRANSPORT] = {.name = "transport", .art = ART_LAND_TRANSPORT, .side = SIDE_FRIEND, .box = {-24, -16, 48, 32}},
    [LAND_CAPTIVE] = {.name = "captive", .art = ART_LAND_CAPTIVE, .behaviour = LAND_FLEES, .side = SIDE_PICKUP, .box = {-6, -7, 12, 14}, .points = 500, .speed = FIXED_PERCENT(70), .gift = GIFT_RESCUE},
    [LAND_REPAIR] = {.name = "repair", .art = ART_LAND_REPAIR, .side = SIDE_PICKUP, .box = {-6, -7, 12, 14}, .points = 100},
    [LAND_POWER] = {.name = "power", .art = ART_LAND_POWER, .side = SIDE_PICKUP, .box = {-6, -7, 12, 14}, .points = 100, .gift = GIFT_POWER},
};

const struct roster land_roster = {.name = "land",
                                   .actors = actors,
                                   .actor_count = COUNT_OF(actors),
                                   .shots = shots,
                                   .player_box = {-5, -4, 10, 8},
                                   .player_reach = {-13, -10, 26, 20},
                                   .player_armour = LAND_JEEP_ARMOUR,
                                   .start_specials = LAND_GRENADES,
                                   .max_specials = LAND_GRENADES,
                                   .max_power = LAND_MAX_POWER};
