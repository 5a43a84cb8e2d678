#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "query/workspace.hpp"

namespace clew {

/// The threads of a batch, with a workspace each. They are joined before every call returns, so
/// a forked child never misses one.
class Workers {
 public:
  /// With 0, one for each core.
  explicit Workers(int threads);

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Calls `work(workspace, task)` for each task below `count`, taking `portion` at a time. The
  /// first exception stops the rest, even within a search, and is thrown again.
  void run(std::size_t count, std::size_t portion,
           const std::function<void(Workspace&, std::size_t)>& work);

 private:
  std::size_t size_;
  std::vector<std::unique_ptr<Workspace>> workspaces_;
};

}  // namespace clew
