/* Tells whatever supervises us, by systemd's protocol, that we have started and are alive.
 * Without $NOTIFY_SOCKET both do nothing. */
#ifndef PLATFORM_NOTIFY_H
#define PLATFORM_NOTIFY_H

void notify_ready(void);

/* Call it as often as is handy; it speaks only a few times in each watchdog period. */
void notify_alive(void);

#endif
