/* Messages for the user: one line each on standard error. */
#ifndef PLATFORM_LOG_H
#define PLATFORM_LOG_H

#include "core/failure.h"

PRINTF_LIKE(1) void log_line(const char *format, ...);

#endif
