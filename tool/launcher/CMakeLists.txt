add_executable(cutidy-launcher Main.cpp Relocate.cpp)
target_link_libraries(cutidy-launcher PRIVATE cutidy)
# It runs the command that lies beside it.
add_dependencies(cutidy-launcher cutidy-cli)
