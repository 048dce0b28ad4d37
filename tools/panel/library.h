/* The folder of profiles, and the user's settings that choose one and adjust it. */
#ifndef PANEL_LIBRARY_H
#define PANEL_LIBRARY_H

#include <limits.h>

#include "panel/profile.h"

enum { LIBRARY_CAPACITY = 128 };

struct library {
    char folder[PATH_MAX];
    char storage[LIBRARY_CAPACITY][64];
    const char *names[LIBRARY_CAPACITY + 1]; /* ends with NULL */
};

/* The profiles lie in ../share/skerry/panels or, in a checkout, ../board/panels, as seen from
 * the program. $SKERRY_PANELS names another folder. */
bool library_open(struct library *library, struct failure *failure);
bool library_load(const struct library *library, const char *name, struct profile *profile,
                  struct failure *failure);

/* Reads the file in which a card's user chooses a panel. A board must start whatever the file
 * says, so each mistake is only reported, and `profile` keeps what it had in that respect. */
void library_read_choices(const struct library *library, const char *path, const char *board,
                          struct profile *profile);

#endif
