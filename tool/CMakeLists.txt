add_subdirectory(cutidy)
add_subdirectory(launcher)
add_subdirectory(plugin)
