cmake_minimum_required(VERSION 3.22)
project(clew VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Shortest routes and exact-length walks on grid maps")

include(GNUInstallDirs)

option(CLEW_BUILD_CLI "Build the clew command" ${PROJECT_IS_TOP_LEVEL})
option(CLEW_BUILD_TESTS "Build the tests and examples" OFF)
option(CLEW_BUILD_BENCH "Build the benchmark" OFF)
option(CLEW_BUILD_FUZZ "Build the libFuzzer targets (Clang only)" OFF)
option(CLEW_BUILD_PYTHON "Build the Python module" OFF)
option(CLEW_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)

# The settings of every target in this project. None of them reaches a user's targets.
# With PUBLIC_API_ONLY, it cannot include from src/.
function(clew_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  if(NOT "PUBLIC_API_ONLY" IN_LIST ARGN)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  endif()
  target_compile_definitions(${target} PRIVATE CLEW_VERSION="${PROJECT_VERSION}")
  # Contraction would make routes differ between CPUs. Wide vectors only pass between inlined
  # functions, so their calling convention (-Wpsabi) does not matter.
  target_compile_options(${target} PRIVATE
    -ffp-contract=off -fno-trapping-math -Wall -Wextra -Wpedantic -Wshadow -Wno-psabi
    $<$<BOOL:${CLEW_WERROR}>:-Werror>)
endfunction()

file(GLOB_RECURSE clew_sources CONFIGURE_DEPENDS src/*.cpp)
add_library(clew STATIC ${clew_sources})
add_library(clew::clew ALIAS clew)
clew_configure(clew)
set_target_properties(clew PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_include_directories(clew PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
find_package(Threads REQUIRED)
target_link_libraries(clew PRIVATE Threads::Threads)

if(CLEW_BUILD_CLI)
  add_subdirectory(cli)
endif()
if(CLEW_BUILD_TESTS OR CLEW_BUILD_BENCH)
  add_subdirectory(tests/support)
endif()
if(CLEW_BUILD_TESTS)
  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()
if(CLEW_BUILD_BENCH)
  add_subdirectory(bench)
endif()
if(CLEW_BUILD_FUZZ)
  add_subdirectory(fuzz)
endif()
if(CLEW_BUILD_PYTHON)
  add_subdirectory(python)
elseif(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()
