option(CLEW_STATIC "Link the command statically if the libraries allow" ON)

find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
find_path(YAML_CPP_INCLUDE_DIR yaml-cpp/yaml.h REQUIRED)
find_library(YAML_CPP_LIBRARY yaml-cpp REQUIRED)

add_library(clew_codecs STATIC codecs/jpeg.cpp codecs/png.cpp codecs/yaml.cpp)
clew_configure(clew_codecs PUBLIC_API_ONLY)
target_include_directories(clew_codecs PUBLIC .)
target_include_directories(clew_codecs SYSTEM PUBLIC
  ${PNG_INCLUDE_DIRS} ${JPEG_INCLUDE_DIRS} ${YAML_CPP_INCLUDE_DIR})
target_link_libraries(clew_codecs PUBLIC clew)

file(GLOB cli_sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
add_executable(clew_cli ${cli_sources})
clew_configure(clew_cli PUBLIC_API_ONLY)
set_target_properties(clew_cli PROPERTIES
  OUTPUT_NAME clew RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(clew_cli PRIVATE clew_codecs CLI11::CLI11 nlohmann_json::nlohmann_json)

# Loading shared libraries takes longer than solving a 1000 x 1000 maze.
set(archives)
foreach(name png jpeg z yaml-cpp)
  find_library(CLEW_ARCHIVE_${name} lib${name}.a)
  list(APPEND archives ${CLEW_ARCHIVE_${name}})
endforeach()
if(CLEW_STATIC AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT archives MATCHES "NOTFOUND")
  target_link_libraries(clew_codecs PUBLIC ${archives})
  target_link_options(clew_cli PRIVATE -static -Wl,--gc-sections)
else()
  target_link_libraries(clew_codecs PUBLIC PNG::PNG JPEG::JPEG ${YAML_CPP_LIBRARY})
endif()
