# The tests in this folder are pytest's. Those that need something built add
# their subdirectory here.
add_subdirectory(audit)
add_subdirectory(harness)
add_subdirectory(fuzz)
