# shellcheck shell=bash
# Measures a command by what the whole machine spends on it, so that displays and sandboxed JVMs
# count. Nothing else may be running.

cpu_ticks() { awk '$1 == "cpu" { print $2 + $3 + $4 + $7 + $8 }' /proc/stat; }

# Sets `anonymous` to the machine's anonymous memory in kB, and starts no process for it.
read_anonymous() {
  local key
  while read -r key anonymous _; do [[ $key != AnonPages: ]] || return 0; done </proc/meminfo
}

# Prints the greatest rise of that memory until its standard input ends.
watch_memory() {
  read_anonymous
  local before=$anonymous peak=$anonymous status
  while true; do
    status=0
    read -rt 0.05 || status=$?
    ((status > 128)) || break
    read_anonymous
    ((anonymous <= peak)) || peak=$anonymous
  done
  echo $(((peak - before) / 1024))
}

calculate() { awk "BEGIN { printf \"%.3g\", $1 }"; }

# measure LABEL COMMAND...: prints a row, sets `wall` and `cpu`, and leaves the output in ./output.
measure() {
  local label=$1 began ticks watcher
  shift
  exec 8> >(watch_memory >peak)
  watcher=$!
  began=$EPOCHREALTIME ticks=$(cpu_ticks)
  "$@" >output 2>errors 8>&- || die "$label failed: $(tail errors)"
  wall=$(calculate "$EPOCHREALTIME - $began")
  cpu=$(calculate "($(cpu_ticks) - $ticks) / $(getconf CLK_TCK)")
  exec 8>&-
  wait "$watcher"
  printf '%-52s %8s s wall %8s s CPU %6s MB\n' "$label" "$wall" "$cpu" "$(<peak)"
}

ratio() { printf '  => %s: %s\n' "$1" "$(calculate "$2")"; }
