"""cutidy's benchmarks. docs/performance.md gives the commands and the method."""
