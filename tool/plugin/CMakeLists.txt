# Clang's symbols come from the clang-tidy that loads the plugin. Binding them
# at once makes a clang-tidy of another version refuse it, not fail in mid-run.
add_library(cutidy-plugin MODULE CheckOptions.cpp CompileFlags.cpp Plugin.cpp)
set_target_properties(cutidy-plugin PROPERTIES PREFIX "")
target_link_libraries(cutidy-plugin PRIVATE cutidy-core)
target_link_options(cutidy-plugin PRIVATE LINKER:-z,now)
