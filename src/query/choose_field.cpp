#include "grid/outliers.hpp"
#include "query/choose.hpp"
#include "query/map_sample.hpp"

namespace clew {
namespace {

template <class Out>
constexpr Out kNever = std::is_integral_v<Out> ? std::numeric_limits<Out>::max()
                                               : std::numeric_limits<Out>::infinity();

/// In pieces, so that a huge field can be interrupted while its pages come in.
template <class Out>
CLEW_INLINE void fill_unreached(Out* first, Out* last) {
  for (std::ptrdiff_t count = 0; first < last; first += count) {
    count = std::min<std::ptrdiff_t>(last - first, 1 << 16);
    std::fill_n(first, count, kNever<Out>);
    if (count > 1024) heartbeat(count / 8);
  }
}

template <class Out>
void fill_by_general_search(Workspace& workspace, const SearchQuery& query, std::span<Out> out) {
  const BitPlane& floor = query.movement.terrain().floor();
  search(workspace, query, [&]<class T>(const DistancePlane<T>& distances) {
    using Signed =
        std::conditional_t<std::is_integral_v<T>, std::int32_t, T>;  // Converts in one step.
    const auto limit = static_cast<Signed>(query.limit);
    on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
      Out* filled = out.data();
      distances.for_each_touched([&](int row, Span cols) CLEW_INLINE_LAMBDA {
        Out* const line = &out[floor.index({row, cols.left})];
        const std::ptrdiff_t first = distances.index({row, cols.left});
        fill_unreached(std::exchange(filled, line + cols.size()), line);
        for (int i = 0; i < cols.size(); ++i) {
          const auto distance = static_cast<Signed>(distances.at(first + i));
          line[i] = distance <= limit ? static_cast<Out>(distance) : kNever<Out>;
        }
      });
      fill_unreached(filled, out.data() + out.size());
    });
  });
}

Kernel choose_field_kernel(const SearchQuery& query, Kernel forced) {
  const Movement& movement = query.movement;
  const bool counts_steps = movement.counts_steps() && movement.fits_32_bits();
  const bool may_use_bfs = counts_steps && movement.traits().are_among(CorridorBfs::kSupports);
  const bool may_use_beams = counts_steps && movement.traits().are_among(BeamField::kSupports) &&
                             query.limit >= movement.ceiling();
  if (forced != Kernel::kAuto)
    return (forced == Kernel::kBeams && may_use_beams) ||
                   (forced == Kernel::kCorridorBfs && may_use_bfs)
               ? forced
               : Kernel::kGeneral;
  if (!may_use_bfs) return Kernel::kGeneral;
  const BitPlane& floor = movement.terrain().floor();
  const MapSample sample(floor, floor.box().first, floor.box().last);
  if (may_use_beams && !sample.is_intricate() && query.sources.size() <= tuning::kMostBeamSources)
    return Kernel::kBeams;
  return sample.is_narrow() ? Kernel::kCorridorBfs : Kernel::kGeneral;
}

/// With a kernel that writes straight into the field. False if none suits, or it gave up.
bool fill_by_special_kernel(Workspace& workspace, const SearchQuery& query,
                            std::span<std::int32_t> out) {
  const Kernel kernel = workspace.answered = choose_field_kernel(query, workspace.forced);
  if (kernel == Kernel::kGeneral) return false;
  const BitPlane& floor = query.movement.terrain().floor();
  on_best_cpu([&](auto)
                  CLEW_INLINE_LAMBDA { fill_unreached(out.data(), out.data() + out.size()); });
  workspace.meter.begin();
  if (kernel == Kernel::kBeams) {
    workspace.meter.allow(
        static_cast<Work>(tuning::kBeamFieldWorkACell * static_cast<double>(floor.cell_count()) +
                          tuning::kLeastBudget));
    return workspace.beam_field.fill(floor, query.sources, out.data(), workspace.meter);
  }
  workspace.corridor_bfs.fill(floor, query.sources, static_cast<std::int32_t>(query.limit),
                              out.data(), workspace.meter);
  return true;
}

}  // namespace

bool run_general_search(Workspace& workspace, const SearchQuery& given) {
  const Kernel way = workspace.forced == Kernel::kHeap || workspace.forced == Kernel::kSweeps
                         ? workspace.forced
                         : Kernel::kGeneral;
  workspace.answered = way;
  workspace.meter.allow(Meter::kUnlimited);
  const Terrain& terrain = given.movement.terrain();
  const Outliers* const outliers =
      given.movement.has(Trait::kCosts) ? Outliers::of(terrain) : nullptr;
  SearchQuery query = given;
  if (outliers != nullptr && outliers->cheap_count() > 0)
    query.movement = given.movement.bounded_by(outliers->usual_lowest(), outliers->cheap_count());
  if (query.movement.fits_32_bits()) {
    workspace.whole_search.run(query, way, workspace.meter);
    return true;
  }

  // Whole distances have twice the lanes, so outliers that rule them out are left until last.
  if (outliers != nullptr && !query.movement.has(Trait::kDiagonals) &&
      outliers->leave_whole_costs()) {
    SearchQuery first = query;
    first.movement = query.movement.on(outliers->rest(terrain))
                         .bounded_by(outliers->usual_lowest(), outliers->cheap_count());
    const auto is_usual = [&](Cell cell) { return first.movement.terrain().floor()[cell]; };
    if (first.movement.fits_32_bits() && std::ranges::all_of(query.sources, is_usual) &&
        std::ranges::all_of(query.goals, is_usual)) {
      workspace.whole_search.run(first, way, workspace.meter);
      workspace.real_search.resume(query, workspace.whole_search.distances(), outliers->cells(),
                                   way, workspace.meter);
      return false;
    }
  }
  workspace.real_search.run(query, way, workspace.meter);
  return false;
}

void fill_field(Workspace& workspace, const SearchQuery& query, std::span<std::int32_t> out) {
  assert(query.movement.fits_32_bits());
  if (!fill_by_special_kernel(workspace, query, out)) fill_by_general_search(workspace, query, out);
}

void fill_field(Workspace& workspace, const SearchQuery& query, std::span<double> out) {
  // Whole distances are found in the upper half of the memory, and widened from the front.
  auto* const upper = reinterpret_cast<std::int32_t*>(out.data()) + out.size();
  if (!fill_by_special_kernel(workspace, query, {upper, out.size()})) {
    fill_by_general_search(workspace, query, out);
    return;
  }
  on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    std::array<std::int32_t, 1024> whole;
    for (std::size_t first = 0; first < out.size(); first += whole.size()) {
      const std::size_t count = std::min(whole.size(), out.size() - first);
      std::memcpy(whole.data(), upper + first, count * sizeof(std::int32_t));
      std::transform(whole.begin(), whole.begin() + count, &out[first],
                     [](std::int32_t steps) { return steps == INT32_MAX ? kWall : steps; });
      heartbeat(count / 8);
    }
  });
}

}  // namespace clew
