#pragma once

#include <cstdint>

namespace clew::cli {

class Flags;

enum ExitStatus : std::uint8_t { kAnswered = 0, kAnswerIsOff = 1, kBadInput = 2 };

struct Command {
  const char* name;
  const char* summary;
  const char* examples;
  ExitStatus (*run)(Flags& flags);  ///< Declares its flags, parses them, and does its work.
};

/// Each is defined in its file in commands/.
extern const Command kRouteCommand;
extern const Command kWalkCommand;
extern const Command kReachCommand;
extern const Command kFieldCommand;
extern const Command kBatchCommand;
extern const Command kMatrixCommand;
extern const Command kCheckCommand;
extern const Command kExplainCommand;
extern const Command kInfoCommand;

}  // namespace clew::cli
