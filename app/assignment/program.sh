#!/bin/sh
# Ihroteka does the work: a copy beside this script, or the one on the PATH, or the one that made
# this package.
here=$(dirname "$0")
set -- task @ACTION@ "$here" "$@"
for program in "$here/ihroteka" ihroteka; do
  if command -v "$program" >/dev/null; then
    exec "$program" "$@"
  fi
done
set -- @MAKER@ "$@"
if command -v "$1" >/dev/null; then
  exec "$@"
fi
echo "Ihroteka is not installed here." >&2
exit 1
