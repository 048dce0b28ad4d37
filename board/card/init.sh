#!/bin/sh
# The whole of a card's start-up. The system runs from memory. The card is written only to
# overwrite, in place, files that it came with: the overlay, the report and the saved records.

# /etc/card has BOARD, PANEL and the functions that load drivers.
# shellcheck source=/dev/null
. /etc/card
log=/run/log
: >$log

# Pads a file to the size of the one on the card, and writes it if they differ.
put() {
    size=$(stat -c %s "$2" 2>/dev/null || echo 8192)
    [ "$size" -ge 8192 ] || size=8192
    { cat "$1"; yes '' | tr '\n' ' '; } 2>/dev/null | head -c "$size" >/run/padded
    ! cmp -s /run/padded "$2" && dd if=/run/padded of="$2" conv=notrunc,fsync 2>/dev/null
}

mount_card() {
    mkdir -p /card
    for _ in $(seq 300); do
        for partition in /dev/mmcblk?p1; do
            [ -b "$partition" ] || continue
            mount -t vfat -o noatime "$partition" /card && return
        done
        sleep 0.1
    done
    echo "The card could not be mounted: settings are not read and scores are not kept." >>$log
}

# The firmware applied the overlay before we ran, so a new one takes a restart.
set_up_panel() {
    (cd /card && skerry-panel generate "$PANEL" --board "$BOARD" --settings panel.txt -o /run/panel) \
        >>$log 2>&1
    mkdir -p /lib/firmware
    cp /run/panel/skerry-panel.bin /lib/firmware/
    cp /run/panel/skerry.panel.conf /etc/
    overlay=/card/overlays/skerry-panel.dtbo
    if [ -d /card/overlays ] && [ -s /run/panel/skerry-panel.dtbo ] &&
        put /run/panel/skerry-panel.dtbo $overlay; then
        # A worn card can take a write and lose it, which would restart us for ever.
        umount /card
        mount_card
        cmp -s /run/panel/skerry-panel.dtbo $overlay && umount /card && reboot -f
        echo "The card would not keep the new panel settings; it may be worn out." >>$log
    fi
}

# A pack that the game refuses is left out, or the game would never start.
take_pack() {
    [ -f /card/skerry.pack ] || return
    skerry --display memory --ticks 1 --pack /card/skerry.pack 2>>$log &&
        ln -s /card/skerry.pack /etc/skerry.pack
}

# The firmware plays both of the board's own outputs, and neither uses a pin of the header. The
# game takes the first card, which is HDMI if that is enabled: so it is only where there is no
# SPI panel, or no jack to prefer.
sound_outputs() {
    if grep -qE 'Zero|Pi 400' /proc/device-tree/model; then
        echo enable_hdmi=1 enable_headphones=0
    elif [ -z "$(spi_devices)" ]; then
        echo enable_hdmi=1 enable_headphones=1
    else
        echo enable_hdmi=0 enable_headphones=1
    fi
}

spi_devices() {
    for device in /sys/bus/spi/devices/*; do
        [ -e "$device" ] || continue
        driver=$(readlink "$device/driver") || driver="NO DRIVER"
        echo "  ${device##*/} $(cat "$device/modalias"): ${driver##*/}"
    done
}

# Without ALSA's configuration, so that it cannot take the sound card from the game.
probe() {
    ALSA_CONFIG_PATH=/dev/null skerry --probe 2>/dev/null | grep -v '^Sound:'
}

# Nothing in it may change from boot to boot by itself, or every boot would write the card.
report() {
    echo "$(skerry --version) on $BOARD"
    sed 's|/etc/skerry.conf|skerry.txt|' $log | awk '!seen[$0]++'
    printf '\nSPI devices and their drivers:\n%s\n\n' "$(spi_devices)"
    cat /run/probe
    printf '\nSound cards, as the setting names them:\n'
    sed 's/^/  plughw:/' /proc/asound/card*/id 2>/dev/null | sort | grep . || echo '  none'
    printf '\nKernel messages about them:\n'
    dmesg | grep -iE 'spi[0-9-]|mipi|ili9|stmpe|ads78|skerry|undervolt' |
        grep -vE 'Kernel command|no spi_device_id' |
        sed 's/^\[[^]]*\]/ /; s/ as .*//; s/ on minor.*//' | sort -u | head -n 20
}

load_storage_drivers 2>>$log
mount_card
set_up_panel
{ cat /card/skerry.txt || true; } >/etc/skerry.conf 2>/dev/null
take_pack
load_panel_drivers 2>>$log
{
    load_input_drivers
    # shellcheck disable=SC2046 # it gives two parameters
    load_sound_drivers $(sound_outputs)
    : >/run/loaded
} 2>>$log &

# Probing comes first, while the display is still free. Inputs are added once USB has settled.
export STATE_DIRECTORY=/card/saved
probe | sed '/^Inputs:/,$d' >/run/displays

# Only a real board's firmware adds this. In QEMU, opening the watchdog resets the machine.
[ -e /proc/device-tree/system/linux,revision ] && export KEEPER_WATCHDOG=/dev/watchdog
keeper skerry --wait forever 2>>$log &

# With skerry.debug on the kernel's command line, there is a shell on the serial console.
grep -qw skerry.debug /proc/cmdline && setsid cttyhack sh &

for _ in $(seq 30); do [ -e /run/loaded ] || sleep 1; done
sleep 4
{ cat /run/displays; probe | sed -n '/^Inputs:/,$p'; } >/run/probe
while :; do
    report | sed 's/$/\r/' >/run/report
    put /run/report /card/report.txt
    lines=$(awk '!seen[$0]++' $log | wc -l)
    while [ "$(awk '!seen[$0]++' $log | wc -l)" = "$lines" ]; do sleep 5; done
done
