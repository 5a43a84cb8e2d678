#pragma once

#include <cstdlib>
#include <string>

namespace clew::support {

inline std::string environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// How many random cases to try: `usual`, times CLEW_EFFORT if that is set.
inline int trials(int usual) {
  const std::string effort = environment("CLEW_EFFORT");
  return effort.empty() ? usual : static_cast<int>(usual * std::stod(effort)) + 1;
}

/// The seed of the first case: CLEW_SEED if that is set.
inline int first_seed() {
  const std::string seed = environment("CLEW_SEED");
  return seed.empty() ? 0 : std::stoi(seed);
}

}  // namespace clew::support
