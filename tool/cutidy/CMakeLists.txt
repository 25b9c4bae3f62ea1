add_executable(cutidy-cli CommandLine.cpp Files.cpp Main.cpp Process.cpp)
set_target_properties(cutidy-cli PROPERTIES OUTPUT_NAME cutidy)
target_compile_definitions(cutidy-cli PRIVATE CUTIDY_VERSION="${PROJECT_VERSION}")
target_link_libraries(cutidy-cli PRIVATE cutidy)
