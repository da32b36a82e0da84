# Runs the command in $1 as at a terminal. On a pipe, C and others would keep their prompts in a buffer.
export SIMCRAPS_COMMAND="$1" SHELL=/bin/sh
if script -qec true /dev/null </dev/null >/dev/null 2>&1; then
  exec script -qefc 'stty -echo -onlcr; eval "$SIMCRAPS_COMMAND"' /dev/null
elif command -v stdbuf >/dev/null; then
  exec stdbuf -o0 sh -c "$1" 2>&1
else
  exec sh -c "$1" 2>&1
fi
