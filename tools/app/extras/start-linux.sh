#!/bin/sh
# Double-click this, or choose "Run as a Program", to start gamenight in a window that stops it when closed.
cd "$(dirname "$0")" || exit
if [ ! -t 0 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    for terminal in "x-terminal-emulator -e" "ptyxis --" "gnome-terminal --" "kgx --" "konsole -e" \
        "xfce4-terminal -x" "xterm -e"; do
        # shellcheck disable=SC2086,SC2016
        command -v "${terminal% *}" >/dev/null && exec $terminal /bin/sh -c '"$0" "$@"' "$PWD/${0##*/}" "$@"
    done
fi
./gamenight "$@" && exit
status=$?
printf '\nPress Enter to close this window.'
read -r _
exit $status
