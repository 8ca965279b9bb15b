# shellcheck shell=bash
# Luthier's whole loop over two versions of an app: rip, generate, check, repair, replay, audit.
#
# The caller has sourced lib.sh. It sets the arrays old_app and new_app to the arguments that start
# each version, and generate_args and audit_args to further arguments of those commands.
declare root
declare -a old_app new_app generate_args audit_args

# Shows a command and runs it. It must end with one of the statuses in the first argument.
step() {
  local expected=$1 status=0 began=$SECONDS
  shift
  printf '\n$ luthier %s\n' "${*//"$root/"/}" >&2
  "$LUTHIER" "$@" || status=$?
  [[ " $expected " == *" $status "* ]] || die "luthier $1 ended with $status; expected: $expected"
  echo "($((SECONDS - began)) s)" >&2
}

# Runs the loop, with its files in a new folder of that name under target/.
loop() {
  enter_new "$1"

  heading "Rip the old version, and generate a suite for it"
  step 0 rip -o old.json "${old_app[@]}"
  step 0 generate old.json -o suite.jsonl "${generate_args[@]}" --verify "${old_app[@]}"

  heading "Rip the new version, and find the tests that it breaks"
  step 0 rip -o new.json "${new_app[@]}"
  step 1 diff old.json new.json
  step 1 check old.json new.json suite.jsonl

  heading "Repair them, and replay the result on the new version"
  # A test of nothing but a removed feature has no repair.
  step "0 1" repair old.json new.json suite.jsonl -o repaired.jsonl
  step 0 replay repaired.jsonl "${new_app[@]}"

  heading "Compare the offline verdicts with what really blocks"
  step 0 audit old.json new.json suite.jsonl "${audit_args[@]}" "${new_app[@]}"

  heading "Done. The models and suites are in $PWD"
}
