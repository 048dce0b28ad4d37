/* Keeps the program's resident memory to what the present scene uses. */
#ifndef PLATFORM_RESIDENT_H
#define PLATFORM_RESIDENT_H

/* Lets go of the executable's read-only pages: its code and the built-in pack. They stay in the
 * kernel's cache, and those that are still needed come back as they are touched. */
void resident_let_go(void);

#endif
