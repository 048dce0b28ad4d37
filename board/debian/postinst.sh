#!/bin/sh
# The unit is never enabled or started here: it takes the console, and that is the owner's choice.
set -e

if [ "$1" = configure ] && [ -z "${DPKG_ROOT:-}" ] && [ -d /run/systemd/system ]; then
    systemctl daemon-reload || true
    { udevadm control --reload && udevadm trigger --action=add --subsystem-match=backlight; } \
        2>/dev/null || true
    if [ -n "${2:-}" ]; then
        systemctl try-restart skerry.service || true
    fi
fi
