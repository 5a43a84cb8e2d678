#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <vector>

#include "clew/batch.hpp"
#include "query/workspace.hpp"

namespace clew {

/// The threads of a batch, with a workspace each. They are joined before every call returns, so
/// a forked child never misses one.
class Workers {
 public:
  explicit Workers(const BatchOptions& options);

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Calls `work(workspace, task)` for each task below `count`, taking `portion` at a time. The
  /// first exception stops the rest and is thrown again.
  void run(std::size_t count, std::size_t portion,
           const std::function<void(Workspace&, std::size_t)>& work);

 private:
  std::size_t size_;
  bool uses_index_;
  std::function<void()> poll_;
  std::vector<std::unique_ptr<Workspace>> workspaces_;
};

}  // namespace clew
