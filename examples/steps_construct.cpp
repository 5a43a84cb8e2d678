#include "steps_construct.hpp"

#include <iostream>

int main() { std::cout << StepsConstruct().construct({"...", ".#.", "..."}, 12) << '\n'; }
