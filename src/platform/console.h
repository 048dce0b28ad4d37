/* The virtual console under the game: kept from drawing, and asked before it is switched.
 *
 * The keyboard's mode is never changed, because that would outlive a SIGKILL. Keys are kept
 * from the console by grabbing their devices instead, and a grab ends with the process. There
 * is one console, so its state is the module's. Without it, every call here does nothing. */
#ifndef PLATFORM_CONSOLE_H
#define PLATFORM_CONSOLE_H

#include "core/failure.h"

/* Takes the console that we were started on or, from elsewhere, the one on the screen. It
 * fails where the user has no right to it, as over ssh; the game can run all the same. A
 * machine with no consoles at all is no failure. */
bool console_take(struct failure *failure);

/* Back to text, with anything typed meanwhile thrown away. Safe in a signal handler. */
void console_give_back(void);

/* Answers to the kernel's two signals (signals.h). It waits for the first. */
void console_allow_switch(bool allowed);
void console_confirm_return(void);

void console_switch_to(int number);

#endif
