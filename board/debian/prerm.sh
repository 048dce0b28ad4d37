#!/bin/sh
# A kiosk that is removed gives the login prompt back.
set -e

if [ "$1" = remove ] && [ -z "${DPKG_ROOT:-}" ] && command -v systemctl >/dev/null; then
    systemctl --quiet --no-reload disable skerry.service || true
    if [ -d /run/systemd/system ] && systemctl --quiet is-active skerry.service; then
        systemctl stop skerry.service || true
        systemctl --no-block start getty@tty1.service || true
    elif [ -d /run/systemd/system ]; then
        systemctl stop skerry.service || true # it may be between two restarts
    fi
fi
