#pragma once

#include <chrono>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

namespace clew::bench {

/// Microseconds for one call of `work`: the best of up to `passes`, fewer if it is slow.
template <class Work>
double best_time(const Work& work, int passes = 5) {
  double best = HUGE_VAL;
  for (double spent = 0; passes > 0 && spent < 1e6; --passes) {
    const auto began = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double, std::micro> took = std::chrono::steady_clock::now() - began;
    best = std::min(best, took.count());
    spent += took.count();
  }
  return best;
}

inline void require(bool is_right, const std::string& where) {
  if (!is_right) throw std::runtime_error("wrong answer on " + where);
}

/// Prints Markdown a row at a time, and at the end the geometric mean of each column.
class Table {
 public:
  Table(const std::string& title, const std::vector<std::string>& columns) : logs_(columns.size()) {
    std::cout << "\n### " << title << "\n\n| " << std::left << std::setw(kNameWidth) << ""
              << std::right;
    for (const std::string& column : columns)
      std::cout << " | " << std::setw(kNumberWidth) << column;
    std::cout << " |\n|---";
    for (std::size_t i = 0; i < columns.size(); ++i) std::cout << "|--:";
    std::cout << "|\n";
  }

  void add(const std::string& name, const std::vector<double>& values) {
    std::cout << "| " << std::left << std::setw(kNameWidth) << name << std::right << std::fixed;
    for (std::size_t i = 0; i < values.size(); ++i) {
      std::cout << " | " << std::setw(kNumberWidth)
                << std::setprecision(values[i] < 1     ? 2
                                     : values[i] < 100 ? 1
                                                       : 0)
                << values[i];
      logs_[i] += std::log(values[i]);
    }
    std::cout << " |\n" << std::flush;
    ++rows_;
  }

  void add_means() {
    std::vector<double> means = logs_;
    for (double& mean : means) mean = std::exp(mean / rows_);
    add("geometric mean", means);
  }

 private:
  static constexpr int kNameWidth = 26;
  static constexpr int kNumberWidth = 9;

  std::vector<double> logs_;
  int rows_ = 0;
};

}  // namespace clew::bench
