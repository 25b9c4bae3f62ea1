find_package(GTest REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(cutidy-unittests ${sources})
target_include_directories(cutidy-unittests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(cutidy-unittests PRIVATE cutidy GTest::gmock_main)

# One process for all of them: starting one that holds Clang takes longer than
# most tests do.
add_test(NAME unittests COMMAND cutidy-unittests --gtest_brief=1)
