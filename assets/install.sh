#!/bin/sh
# Installs the unpacked release archive that holds this script into PREFIX, by default ~/.local.
# Folders that exist keep their modes, and links to folders are followed.
set -eu
[ $# -le 1 ] || { echo "usage: install.sh [PREFIX]" >&2; exit 2; }
mkdir -p -- "${1:-$HOME/.local}"
prefix=$(CDPATH= cd -- "${1:-$HOME/.local}" && pwd)
cd -- "$(dirname -- "$0")"

# If the archive was unpacked into PREFIX itself, its files are in place among other programs'.
if ! [ . -ef "$prefix" ]; then
    find bin share -type f | while read -r file; do
        mkdir -p "$prefix/$(dirname "$file")"
        # A rename replaces a program even while it runs.
        cp "$file" "$prefix/$file.new"
        mv -f "$prefix/$file.new" "$prefix/$file"
    done
fi

# A desktop's PATH may lack PREFIX/bin, so its entry gets the full path, escaped as Exec requires.
program=$(printf '%s' "$prefix/bin/pivotbot" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
entry=$prefix/share/applications/pivotbot.desktop
{ grep -v '^Exec=' "$entry"; printf 'Exec="%s"\n' "$program"; } >"$entry.new"
mv -f "$entry.new" "$entry"
echo "Installed $prefix/bin/pivotbot"
