#include "grid/terrain.hpp"

namespace clew {
namespace {

std::uint64_t next_revision() {
  static std::atomic<std::uint64_t> last = 0;
  return last.fetch_add(1, std::memory_order_relaxed) + 1;
}

}  // namespace

Terrain::Terrain(BitPlane floor, CostPlane costs, ThinWalls thin_walls)
    : floor_(std::move(floor)),
      costs_(std::move(costs)),
      thin_walls_(std::move(thin_walls)),
      floor_count_(floor_.count()),
      revision_(next_revision()) {}

void Terrain::copy_costs(int row, double* out) const {
  on_best_cpu([&, cols = floor_.cols()](auto) CLEW_INLINE_LAMBDA {
    const std::ptrdiff_t first = PaddedShape(floor_).index({row, 0});
    if (costs_.empty()) {
      for (int left = 0; left < cols; left += kWordBits) {
        const Word bits = floor_.words(row)[left / kWordBits];
        const Word count = std::min(kWordBits, cols - left);
        for (Word bit = 0; bit < count; ++bit) out[left + bit] = (bits >> bit & 1) != 0 ? 1 : kWall;
      }
    } else if (costs_.floats() != nullptr) {
      std::copy_n(costs_.floats() + first, cols, out);
    } else {
      std::copy_n(costs_.doubles() + first, cols, out);
    }
  });
}

std::shared_ptr<Terrain> Terrain::within(BitPlane floor) const {
  CostPlane costs = costs_.empty() ? CostPlane() : CostPlane(costs_.view(floor_), floor);
  return std::make_shared<Terrain>(std::move(floor), std::move(costs), thin_walls_);
}

void Terrain::note(Box box, bool moves_walls) {
  // Patching a layout costs about as much for a cell as building it does for 16 words.
  const std::size_t most_listed = floor_.word_count() / 16 + 16;
  edited_box_ = edited_box_.value_or(box).with(box);
  moves_walls_ |= moves_walls;
  lists_cells_ =
      lists_cells_ && edited_cells_.size() + (box.last.col - box.first.col) < most_listed;
  for (Cell cell = box.first; cell.col <= box.last.col && lists_cells_; ++cell.col)
    edited_cells_.push_back(cell);
}

void Terrain::set(Cell cell, double new_cost) {
  if (new_cost != (costs_.has_plane() ? costs_[cell] : cost(cell)))
    fill(cell.row, {cell.col, cell.col + 1}, new_cost);
}

void Terrain::fill(int row, Span cols, double cost) {
  assert(floor_.contains({row, cols.left}) && cols.right <= floor_.cols() && cost > 0);
  if (!costs_.has_plane() && cost != 1 && cost != kWall) costs_ = CostPlane(floor_);
  const int gained = (cost == kWall ? 0 : cols.size()) - floor_.count(row, cols);
  if (gained == 0 && !costs_.has_plane()) return;
  note({{row, cols.left}, {row, cols.right - 1}}, gained != 0);
  if (costs_.has_plane()) costs_.fill(row, cols, cost);
  floor_.fill(row, cols, cost != kWall);
  floor_count_ += gained;
}

void Terrain::set_thin_wall(Cell from, Move straight, bool is_barred) {
  if (thin_walls_.set(floor_, from, straight, is_barred)) note({from, from}, /*moves_walls=*/true);
}

void Terrain::copy_cell(const Terrain& original, Cell cell, bool is_kept) {
  set(cell, is_kept ? original.cost(cell) : kWall);
  for (int move = 0; move < 4 && !(thin_walls_.empty() && original.thin_walls_.empty()); ++move) {
    const auto straight = static_cast<Move>(move);
    if (floor_.contains(cell + offset(straight)))
      set_thin_wall(cell, straight, original.thin_walls_.bars(cell, straight));
  }
}

void Terrain::finish_edit() {
  const std::optional<Box> box = std::exchange(edited_box_, std::nullopt);
  if (!box) return;
  std::vector<Cell> cells = std::exchange(edited_cells_, {});
  if (!std::exchange(lists_cells_, true)) cells = {};
  const bool moves_walls = std::exchange(moves_walls_, false);
  if (moves_walls) revision_ = next_revision();
  costs_.finish_edit();
  layouts_.follow({*this, *box, cells, moves_walls});
  cells.clear();
  edited_cells_ = std::move(cells);  // For its memory.
}

}  // namespace clew
