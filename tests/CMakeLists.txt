find_package(GTest REQUIRED)
find_package(nlohmann_json 3 REQUIRED)

file(GLOB test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(clew_tests ${test_sources})
clew_configure(clew_tests)
target_include_directories(clew_tests PRIVATE ../examples)
# The tests' own code is slow to optimise and gains little.
target_compile_options(clew_tests PRIVATE -O1)
target_link_libraries(clew_tests PRIVATE
  clew_support GTest::gmock GTest::gtest_main nlohmann_json::nlohmann_json)

include(GoogleTest)
gtest_discover_tests(clew_tests DISCOVERY_MODE PRE_TEST)

# The same again on the code for CPUs without AVX2.
add_test(NAME Portable COMMAND clew_tests --gtest_filter=-Published.*)
set_tests_properties(Portable PROPERTIES ENVIRONMENT "CLEW_PORTABLE=1;CLEW_EFFORT=0.25")
