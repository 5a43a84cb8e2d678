#pragma once

#include <optional>
#include <string_view>

#include "base/stack.hpp"
#include "clew/array.hpp"

namespace clew {

/// The numbers of a file in reading order. They stay 32-bit integers for as long as they can.
class NumberList {
 public:
  explicit NumberList(std::size_t expected) : expected_(expected) { whole_.extend(expected); }

  /// Both add a line that holds nothing but such numbers and separators, and return their count.
  std::optional<std::size_t> add_whole_numbers(std::string_view line, char separator);
  std::optional<std::size_t> add_decimals(std::string_view line, char separator);

  void add(double number);

  [[nodiscard]] std::size_t size() const { return std::size_t{reals_.size()} + whole_.size(); }
  ArrayView view(std::int64_t rows, std::int64_t cols);

 private:
  void widen();

  std::size_t expected_;
  Stack<double> reals_;
  Stack<std::int32_t> whole_;  ///< Those after the reals.
};

}  // namespace clew
