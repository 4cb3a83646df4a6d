"""Runs a command in a pseudo-terminal: keyboard.py STEPS COMMAND...

STEPS is a JSON list of [text to wait for, keys to type]. Prints JSON: the exit status, and all that was shown.
"""

import fcntl
import json
import os
import select
import signal
import struct
import sys
import termios

child, screen = os.forkpty()
if child == 0:
    fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", 50, 100, 0, 0))
    os.execv(sys.argv[2], sys.argv[2:])

shown = b""


def read_more():
    global shown
    if not select.select([screen], [], [], 60)[0]:
        os.kill(child, signal.SIGKILL)
        return False
    try:
        more = os.read(screen, 65536)
    except OSError:
        return False
    shown += more
    return more != b""


start = 0
for awaited, keys in json.loads(sys.argv[1]):
    while awaited.encode() not in shown[start:]:
        if not read_more():
            sys.exit(f"never saw {awaited!r} in:\n{shown.decode(errors='replace')}")
    # The next text is looked for right after this one, however much more the same read has brought.
    start = shown.index(awaited.encode(), start) + len(awaited.encode())
    os.write(screen, keys.encode())
while read_more():
    pass
print(json.dumps({"status": os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), "shown": shown.decode()}))
