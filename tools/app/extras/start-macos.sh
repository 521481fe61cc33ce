#!/bin/sh
# Double-click this to start gamenight.
cd "$(dirname "$0")" || exit
# You have allowed this script. macOS would otherwise ask again about every library in this folder.
xattr -dr com.apple.quarantine gamenight _internal 2>/dev/null
./gamenight "$@" && exit
status=$?
printf '\nPress Enter to close this window.'
read -r _
exit $status
