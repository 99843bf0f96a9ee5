// Twin of coach/planning.py and prospect.py, and of following the hints to the end.
#pragma once

#include "explore.hpp"

// A plan, and the position that it was chosen for.
struct Decision {
  std::vector<Move> moves;
  Description aim;
  int stage;
};

class Coach {
  const Weights& weights;
  Context context;
  int nodes, last_resort_nodes;
  Explorer explorer{context};
  bool dealing = false;

 public:
  Coach(const Weights& weights, int nodes, int last_resort_nodes)
      : weights(weights), context(weights), nodes(nodes), last_resort_nodes(last_resort_nodes) {}

  // Plays the game to its end, and returns the moves.
  std::vector<Move> play(Game& game) {
    std::vector<Move> played;
    int since_news = 0;
    while (auto decision = decide(game.seen))
      for (Move move : without_loops(game.seen, decision->moves)) {
        played.push_back(move);
        since_news = game.play(move) ? 0 : since_news + 1;
        if (since_news % MEMORY == 0) break;
      }
    return played;
  }

  std::optional<Decision> decide(const Sight& seen) {
    if (seen.won()) return std::nullopt;
    return completed(seen, way_on(seen, nodes, last_resort_nodes));
  }

  // A stage and a value.
  std::pair<int, int> prospect(const Sight& seen) {
    if (seen.won()) return {WINNING, 0};
    std::optional<Path> path = aim(seen, PROSPECT_NODES);
    int stage = path ? context.stage : FAR_OFF;
    if (!path) path = way_on(seen, NODES, LAST_RESORT_NODES);
    if (!path) return {STALLED, 0};
    Sight end = seen;
    for (const Option& option : *path) end.shift(option.move);
    if (end.won()) return {WINNING, 0};
    return {stage, weights.value(completed(seen, path)->aim, context.stage)};
  }

 private:
  std::optional<Path> way_on(const Sight& seen, int budget, int last_resort_budget) {
    if (std::optional<Path> path = aim(seen, budget)) return path;
    context.set(seen, false, true);
    return explorer.explore(PROGRESS, last_resort_budget, 0);
  }

  std::optional<Path> aim(const Sight& seen, int budget) {
    context.set(seen, dealing = false, false);
    std::optional<Path> path = explorer.explore(seen.stock ? CARDS_TURNED : PROGRESS, budget, budget / PATIENCE_SHARE);
    if (path || !seen.stock) return path;
    context.set(seen, dealing = true, false);
    return explorer.explore(ANYWHERE, budget, budget / PATIENCE_SHARE);
  }

  static std::vector<Move> without_loops(Sight seen, const std::vector<Move>& plan) {
    std::vector<std::vector<Stack>> sights;
    std::vector<Move> kept;
    for (Move move : plan) {
      size_t earlier = std::find(sights.begin(), sights.end(), seen.columns) - sights.begin();
      sights.resize(earlier), kept.resize(earlier);
      sights.push_back(seen.columns), kept.push_back(move);
      if (!move.is_deal()) seen.shift(move);
    }
    return kept;
  }

  std::optional<Decision> completed(Sight seen, std::optional<Path> path) {
    if (!path) return std::nullopt;
    Piles piles = context.start;
    size_t to_last_run = 0;
    for (size_t index = 0; index < path->size(); index++) {
      int collected = seen.collected;
      piles = moved(piles, (*path)[index]), seen.shift((*path)[index].move);
      if (seen.collected > collected) to_last_run = index + 1;
    }
    while (dealing && seen.must_fill() && std::ranges::none_of(*path, &Option::turns)) {
      path->push_back(best_fill(piles));
      piles = moved(piles, path->back()), seen.shift(path->back().move);
    }
    Decision decision{{}, context.whole_description(piles), context.stage};
    for (const Option& option : *path) {
      decision.moves.push_back(option.move);
      if (option.turns()) return decision;
    }
    if (dealing) decision.moves.push_back(DEAL);
    else decision.moves.resize(to_last_run);
    return decision;
  }

  Option best_fill(const Piles& piles) {
    int empty = 0, best_value = INT32_MIN;
    while (piles[empty]->rank) empty++;
    Option best{};
    for (int source = 0; source < context.columns; source++) {
      const Pile& pile = *piles[source];
      for (int size = 1; size <= std::min<int>(pile.run, pile.hidden + pile.faces.size() - 1); size++) {
        Option fill = context.option(piles, {source, empty, size});
        if (int value = context.value(moved(piles, fill)); value > best_value) best = fill, best_value = value;
      }
    }
    return best;
  }
};
