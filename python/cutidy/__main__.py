"""The `cutidy` command, which hands the process over to the bundled program."""

import os
import signal
import sys

from ._optimize import PROGRAM


def main() -> None:
    # Python ignores SIGPIPE, and the program would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execv(PROGRAM, ["cutidy", *sys.argv[1:]])


if __name__ == "__main__":
    main()
