#!/bin/sh
# Raspberry Pi OS calls its ARMv6 port armhf too, so dpkg alone would let this package in, and
# the game would then die of an illegal instruction.
set -e

case $1:$(uname -m) in
install:armv6* | upgrade:armv6*)
    cat >&2 <<'END'
This Skerry package is built for ARMv7, and this board is ARMv6 (a Pi Zero, Zero W or Pi 1).
Build the package on the board with 'make deb', or use the card image from
'make image BOARD=zero'.
END
    exit 1
    ;;
esac
