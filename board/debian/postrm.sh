#!/bin/sh
set -e

if [ "$1" = remove ] && [ -z "${DPKG_ROOT:-}" ] && [ -d /run/systemd/system ]; then
    systemctl daemon-reload || true
fi
# systemd keeps a dynamic user's state under private/, and a link to it in the usual place.
if [ "$1" = purge ]; then
    rm -rf "${DPKG_ROOT:-}/var/lib/skerry" "${DPKG_ROOT:-}/var/lib/private/skerry"
fi
