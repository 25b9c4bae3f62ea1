add_subdirectory(cutidy)
