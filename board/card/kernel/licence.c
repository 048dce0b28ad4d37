// SPDX-License-Identifier: GPL-2.0-only
/* The kernel's gpio-stmpe is normally built in, and so does not state its licence as a module
 * must. */
#include <linux/module.h>

MODULE_LICENSE("GPL");
