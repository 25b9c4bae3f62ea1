"""Runs a command, and prints its exit code, wall seconds, CPU seconds and peak bytes.

A child's peak memory is never less than its parent's, so this small process
stands between a benchmark and what it measures.
"""

import os
import sys
import time

if __name__ == "__main__":
    output_to_stderr = [(os.POSIX_SPAWN_DUP2, 2, 1)]
    start = time.perf_counter()
    child = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=output_to_stderr)
    _, status, usage = os.wait4(child, 0)
    wall, cpu = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
    print(os.waitstatus_to_exitcode(status), wall, cpu, usage.ru_maxrss * 1024)
