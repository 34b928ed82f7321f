#!/bin/sh
# turn.sh FILE - play one turn of a saved game.
#
# Each tool copies the log and adds what is due from it. If one fails, the rest get an empty pipe
# and fail too, and keep leaves the file as it was.

log=${1:?usage: turn.sh FILE}

# shellcheck disable=SC2094 # keep reads all of its input before it touches the file
march <"$log" | bend | ford | bridge | contact | followup | tactics | fight | keep "$log"
