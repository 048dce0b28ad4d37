/* Applies a profile to an installed Raspberry Pi OS, or takes it out again. */
#ifndef PANEL_SYSTEM_H
#define PANEL_SYSTEM_H

#include "panel/profile.h"

/* `root` is "" for the running system. With no profile it undoes. It prints what it changes. */
bool system_apply(const char *root, const struct profile *profile, bool dry_run,
                  struct failure *failure);

#endif
