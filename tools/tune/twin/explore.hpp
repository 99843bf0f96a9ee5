// Twin of coach/explore.py.
#pragma once

#include <optional>
#include <queue>
#include <utility>

#include "piles.hpp"

using Path = std::vector<Option>;

class Explorer {
  struct Found {
    Option option;
    uint64_t key;
    int parent, depth;
  };
  struct Expanded {
    Piles piles;
    int found;
  };
  static constexpr int START = -1;

  Context& context;
  FlatMap met;
  std::vector<Found> found;
  std::vector<Expanded> expanded;
  std::vector<Option> options;

 public:
  explicit Explorer(Context& context) : context(context) {}

  std::optional<Path> explore(int goal, int nodes, int patience) {
    Piles piles = context.start;
    uint64_t key = context.key_of(piles);
    int best_value = WORST, limit = nodes, depth = 0;
    std::optional<int> best;
    if (goal == ANYWHERE) best = START, best_value = context.value(piles), limit = std::min(nodes, patience);
    std::priority_queue<int64_t> frontier;
    met.clear(), found.clear(), expanded = {{piles, START}};
    met[key] = 0;
    while (true) {
      alignas(64) Inputs inputs, new_inputs;
      int linear = context.sum(piles, inputs) - MOVE_COST * ++depth;
      context.options(piles, options);
      for (const Option& option : options) {
        const Pile &from = *piles[option.move.source], &onto = *piles[option.move.target];
        const Pile &rest = *option.rest, &joined = *option.joined;
        uint64_t new_key = key - from.key - onto.key + rest.key + joined.key;
        if (std::exchange(met[new_key], 0) != FlatMap::ABSENT) continue;
        for (int u = 0; u < LANES; u++)
          new_inputs[u] = inputs[u] - from.inputs[u] - onto.inputs[u] + rest.inputs[u] + joined.inputs[u];
        int value = linear - from.linear - onto.linear + rest.linear + joined.linear + rectified(new_inputs);
        int serial = found.size();
        found.push_back({option, new_key, int(expanded.size()) - 1, depth});
        if (int(new_key & RUNS_COLLECTED) == context.runs_to_win) return path_to(serial);
        if (value > best_value && new_key & goal)
          best = serial, best_value = value, limit = std::min(nodes, serial + patience);
        if (value > rest.best || value > joined.best)
          rest.best = std::max(rest.best, value), joined.best = std::max(joined.best, value);
        else value -= STALE_COST * int(std::bit_width(rest.made) + std::bit_width(joined.made));
        rest.made++, joined.made++;
        if (depth < LONGEST_PATH) frontier.push(int64_t(value) << 32 | ~uint32_t(serial));
      }
      if (frontier.empty() || int(found.size()) >= limit) return best ? std::optional(path_to(*best)) : std::nullopt;
      int serial = ~uint32_t(frontier.top());
      frontier.pop();
      const Found& next = found[serial];
      piles = moved(expanded[next.parent].piles, next.option), key = next.key, depth = next.depth;
      expanded.push_back({piles, serial});
    }
  }

 private:
  int parent_of(int serial) const { return expanded[found[serial].parent].found; }

  Path path_to(int end) {
    std::vector<uint64_t> keys;
    for (int serial = end; serial != START; serial = parent_of(serial)) keys.push_back(found[serial].key);
    Piles piles = context.start;
    Path path;
    auto steps_left = [&](const Option& option) {
      return std::ranges::find(keys, context.key_of(moved(piles, option))) - keys.begin();
    };
    while (!keys.empty() && context.key_of(piles) != keys[0]) {
      context.options(piles, options);
      path.push_back(std::ranges::min(options, {}, steps_left));
      piles = moved(piles, path.back());
    }
    return path;
  }
};
