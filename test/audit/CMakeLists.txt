# Only the tests link Z3.
find_library(Z3_LIBRARY z3 REQUIRED)
find_package(GTest REQUIRED)

add_library(cutidy-claims STATIC Claim.cpp)
target_link_libraries(cutidy-claims PUBLIC cutidy ${Z3_LIBRARY})

add_executable(cutidy-audit Main.cpp ${PROJECT_SOURCE_DIR}/tool/cutidy/Files.cpp)
target_include_directories(cutidy-audit PRIVATE ${PROJECT_SOURCE_DIR}/tool/cutidy)
target_link_libraries(cutidy-audit PRIVATE cutidy-claims)

add_executable(cutidy-audit-tests ClaimTest.cpp)
target_link_libraries(cutidy-audit-tests PRIVATE cutidy-claims GTest::gtest_main)

add_test(NAME audit-encoding COMMAND cutidy-audit-tests --gtest_brief=1)
add_test(NAME audit-inputs
  COMMAND cutidy-audit -O1 -O2 ${PROJECT_SOURCE_DIR}/test/inputs)
