add_executable(clew_bench cases.cpp cliffs.cpp features.cpp main.cpp reading.cpp searches.cpp textbook.cpp)
clew_configure(clew_bench)
target_link_libraries(clew_bench PRIVATE clew_support clew_codecs)

add_executable(textbook_labyrinth labyrinth.cpp textbook.cpp)
clew_configure(textbook_labyrinth)
target_include_directories(textbook_labyrinth PRIVATE ../include)
