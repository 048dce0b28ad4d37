/* Our lines in a Raspberry Pi's config.txt. Every change is marked, so that it can be taken out
 * again exactly, whatever else has been edited since. */
#ifndef PANEL_CONFIG_TXT_H
#define PANEL_CONFIG_TXT_H

#include <stdbool.h>
#include <stdio.h>

/* Writes `text` without our changes, and then with those for the panel `name` if that is not
 * NULL. With `owns_spi`, overlays for other SPI displays are commented out. */
void config_txt_edit(FILE *out, const char *text, const char *name, bool owns_spi);

/* Prints the lines that only one of the two has, marked - and +. */
void config_txt_show_change(const char *before, const char *after);

#endif
