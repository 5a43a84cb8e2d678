add_library(clew_support STATIC maps.cpp naive.cpp)
clew_configure(clew_support)
target_include_directories(clew_support PUBLIC ..)
target_link_libraries(clew_support PUBLIC clew)
