/* --probe: every display and input device, what it is, and what would be used. */
#ifndef APP_PROBE_H
#define APP_PROBE_H

#include "app/settings.h"

void probe_print(const struct settings *settings);
void probe_print_displays(const struct settings *settings); /* its first part */

#endif
