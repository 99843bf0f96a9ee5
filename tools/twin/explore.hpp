// Twin of coach/explore.py.
#pragma once

#include <optional>
#include <utility>

#include "second_look.hpp"

class Explorer {
  struct Found {
    Option option;
    uint64_t key;
    int parent, depth;
  };
  struct Expanded {
    alignas(32) Inputs inputs;
    Piles piles;
    int found, linear;
  };

  struct Goal {
    int value, serial;
  };
  static constexpr int START = -1;

  Context& context;
  SecondLook& look;
  FlatMap met;
  std::vector<Found> found;
  std::vector<Expanded> expanded;
  std::vector<Option> options;
  std::vector<int64_t> frontier;
  std::vector<Goal> goals;

  // Sets the units' inputs after a move, and returns what goes to the value directly.
  int weigh(const Expanded& before, const Option& option, Inputs& __restrict inputs) const {
    const Pile &from = *before.piles[option.move.source], &onto = *before.piles[option.move.target];
    const Pile &rest = *option.rest, &joined = *option.joined;
    for (int u = 0; u < LANES; u++)
      inputs[u] = before.inputs[u] - from.inputs[u] - onto.inputs[u] + rest.inputs[u] + joined.inputs[u];
    return before.linear - from.linear - onto.linear + rest.linear + joined.linear - look.move_cost();
  }

 public:
  // The plans that the last search gave a second look.
  std::vector<Candidate> shortlist;

  Explorer(Context& context, SecondLook& look) : context(context), look(look) {}

  [[gnu::flatten]] std::optional<Path> explore(int goal, int nodes, int patience) {
    Piles piles = context.start;
    uint64_t key = context.key_of(piles);
    int best_value = WORST, limit = nodes, depth = 0;
    look.forget();
    met.clear(), found.clear(), frontier.clear(), goals.clear(), expanded = {{{}, piles, START, 0}};
    expanded[0].linear = context.sum(piles, expanded[0].inputs);
    met[key] = 0;
    if (goal == ANYWHERE) {
      best_value = context.value(piles), limit = std::min(nodes, patience);
      goals.push_back({best_value, START});
    }
    while (true) {
      context.options(piles, options);
      depth++;
      auto key_after = [&](const Option& option) {
        return key - piles[option.move.source]->key - piles[option.move.target]->key +
               option.rest->key + option.joined->key;
      };
      for (const Option& option : options) met.expect(key_after(option));
      for (const Option& option : options) {
        const Pile &rest = *option.rest, &joined = *option.joined;
        uint64_t new_key = key_after(option);
        if (std::exchange(met[new_key], 0) != FlatMap::ABSENT) continue;
        alignas(32) Inputs inputs;
        int value = weigh(expanded.back(), option, inputs);
        value += rectified(inputs);
        int serial = found.size(), priority = value;
        found.push_back({option, new_key, int(expanded.size()) - 1, depth});
        if (int(new_key & RUNS_COLLECTED) == context.runs_to_win) return path_to(serial);
        if (value > rest.best || value > joined.best)
          rest.best = std::max(rest.best, value), joined.best = std::max(joined.best, value);
        else priority -= STALE_COST * int(std::bit_width(rest.made) + std::bit_width(joined.made));
        rest.made++, joined.made++;
        if (new_key & goal && value >= best_value - MARGIN) {
          goals.push_back({value, serial});
          if (value > best_value) best_value = value, limit = std::min(nodes, serial + patience);
        }
        if (depth < LONGEST_PATH) {
          frontier.push_back(int64_t(priority) << 32 | ~uint32_t(serial));
          std::ranges::push_heap(frontier);
        }
      }
      if (frontier.empty() || int(found.size()) >= limit) break;
      std::ranges::pop_heap(frontier);
      int serial = ~uint32_t(frontier.back());
      frontier.pop_back();
      piles = piles_at(serial), key = found[serial].key, depth = found[serial].depth;
      alignas(32) Inputs inputs;
      int linear = weigh(expanded[found[serial].parent], found[serial].option, inputs);
      expanded.push_back({inputs, piles, serial, linear});
    }
    if (goals.empty()) return std::nullopt;
    return path_to(chosen(best_value, look.plans(found.size())));
  }

 private:
  [[gnu::noinline]] int chosen(int best_value, size_t plans) {
    std::erase_if(goals, [&](Goal goal) { return goal.value < best_value - MARGIN; });
    auto is_behind = [](Goal one, Goal other) {
      return std::pair(-one.value, one.serial) > std::pair(-other.value, other.serial);
    };
    std::ranges::make_heap(goals, is_behind);
    shortlist.clear();
    for (; !goals.empty() && shortlist.size() < plans; goals.pop_back()) {
      std::ranges::pop_heap(goals, is_behind);
      int serial = goals.back().serial;
      Piles piles = piles_at(serial);
      if (shortlist.empty() || !context.must_fill(piles))
        shortlist.push_back({piles, serial == START ? 0 : found[serial].depth, serial});
    }
    return look.best_of(shortlist).serial;
  }

  Piles piles_at(int serial) const {
    return serial == START ? context.start : moved(expanded[found[serial].parent].piles, found[serial].option);
  }

  Path path_to(int end) {
    std::vector<uint64_t> keys;
    for (int serial = end; serial != START; serial = expanded[found[serial].parent].found)
      keys.push_back(found[serial].key);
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
