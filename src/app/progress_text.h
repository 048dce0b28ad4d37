/* The text of the saved record "progress":
 *
 *     next = air-2              where the campaign had got to
 *     medal = gold sea-1        by name, so that packs can come and go
 *     volume = 3 6              a choice, and what the settings said when it was made
 *
 * A choice stands only while the settings still say that: whichever the user changed last is the
 * one they mean. A flag outweighs both, and is for one run only. */
#ifndef APP_PROGRESS_TEXT_H
#define APP_PROGRESS_TEXT_H

#include "app/settings.h"
#include "core/keyfile.h"
#include "game/records.h"

extern const char *const progress_medal_names[];

void progress_text_read(struct records *records, struct keyfile *file,
                        const struct settings *settings, const struct art *art);

/* Keeps those of the old text's lines that this run has no say in, as far as they fit. */
void progress_text_write(char *text, size_t size, const struct records *records,
                         struct keyfile *old, const struct settings *settings,
                         const struct art *art);

#endif
