#!/bin/sh
# Replaces the compiler while PyCUDA is built. setuptools compiles one file at a time. So this only
# writes each command into its object file, and the link step then runs them all in parallel.
previous='' output='' compiling=''
for word; do
    [ "$previous" = -o ] && output=$word
    [ "$word" = -c ] && compiling=yes
    previous=$word
done
if [ -n "$compiling" ] && [ -n "$output" ]; then
    printf '%s\0' cudawiz-deferred "$@" >"$output"
else
    exec "$CUDAWIZ_PYTHON" -I -B "${0%/*}/link.py" "$@"
fi
