"""Tells where a solution spins; see bench/check/run/place.c.

As a script, it runs the whole program that its arguments name.
"""
import os
import runpy
import signal
import sys
import traceback
from types import FrameType
from typing import List, Optional

LOOKS, OUTER_FRAMES = 25, 6
looks: List[str] = []


def look(_: int, innermost: Optional[FrameType]) -> None:
    code = os.environ["CODE"]
    places = [f"{os.path.basename(frame.f_code.co_filename)}:{line}"
              for frame, line in traceback.walk_stack(innermost)
              if frame.f_code.co_filename.startswith(code)]
    looks.append(f"\nspins: {' '.join(places[-OUTER_FRAMES:])}")
    if len(looks) == LOOKS:
        os.write(2, f"{''.join(looks)}\n".encode())
        os._exit(1)
    signal.setitimer(signal.ITIMER_REAL, 0.003)


def start() -> None:
    """After a while of work, or a longer one of waiting."""
    for timer, alarm, seconds in ((signal.ITIMER_PROF, signal.SIGPROF, 0.2),
                                  (signal.ITIMER_REAL, signal.SIGALRM, 3)):
        signal.signal(alarm, look)
        signal.setitimer(timer, seconds)


if __name__ == "__main__":
    del sys.argv[0], sys.path[0]
    start()
    runpy.run_path(sys.argv[0], run_name="__main__")
