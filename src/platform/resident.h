/* Keeps the program's resident memory to what the present scene uses. Both calls act on the
 * executable's read-only pages, which are its code and the built-in pack. */
#ifndef PLATFORM_RESIDENT_H
#define PLATFORM_RESIDENT_H

/* When one page is touched, the kernel maps all 64 KiB round it, and a scene that uses a third of
 * the executable soon holds all of it. Call this first, to make that 8 KiB. */
void resident_limit_neighbours(void);

/* Lets go of the pages. They stay in the kernel's cache, and those that are still needed come
 * back as they are touched. */
void resident_let_go(void);

#endif
