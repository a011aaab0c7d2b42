#!/bin/sh
# The `twindeck` command of a packaged app: its launcher, run on the packaged Electron as plain Node.
app=$(dirname "$(dirname "$(readlink -f "$0")")")
export ELECTRON_RUN_AS_NODE=1
if [ -d "$app/../MacOS" ]; then
  exec "$app/../MacOS/Twindeck" "$app/app.asar/scripts/twindeck.mjs" "$@"
fi
exec "$app/twindeck" "$app/resources/app.asar/scripts/twindeck.mjs" "$@"
