// Twin of the two searches that judge a choice: `prospect` in coach/prospect.py, and coach/reach.py.
#pragma once

#include "../tune/twin/coach.hpp"

inline bool is_turning(const Sight& seen) {
  return std::ranges::any_of(seen.columns, [](const Stack& column) { return column.hidden && column.faces.empty(); });
}

class Examiner {
  const Weights& weights;
  Coach coach{weights, PROSPECT_NODES, 0};
  Context context{weights};
  Explorer explorer{context};
  FlatMap met;

 public:
  explicit Examiner(const Weights& weights) : weights(weights) {}

  std::pair<int, int> prospect(const Sight& seen) {
    if (!is_turning(seen)) return coach.prospect(seen);
    context.set(seen, false, false);
    Path path = *explorer.explore(ANYWHERE, PROSPECT_NODES, PROSPECT_NODES / PATIENCE_SHARE);
    Piles piles = context.start;
    for (const Option& option : path) piles = moved(piles, option);
    return {context.stage, weights.value(context.whole_description(piles), context.stage)};
  }

  // 0 if no card can be turned, or if the search gives up.
  int fewest_moves_to_turn(const Sight& seen) {
    if (is_turning(seen)) return 0;
    context.set(seen, false, true);
    met.clear();
    met[context.key_of(context.start)] = 0;
    int positions = 1;
    std::vector<Piles> reached{context.start};
    std::vector<Option> options;
    for (int moves = 1; !reached.empty(); moves++) {
      std::vector<Piles> further;
      for (const Piles& piles : reached) {
        context.options(piles, options);
        for (const Option& option : options) {
          if (option.turns()) return moves;
          if (positions > REACH_POSITIONS) return 0;
          Piles after = moved(piles, option);
          if (std::exchange(met[context.key_of(after)], 0) != FlatMap::ABSENT) continue;
          further.push_back(after);
          positions++;
        }
      }
      reached = std::move(further);
    }
    return 0;
  }
};
