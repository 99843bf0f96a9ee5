// Fits a guide: a narrow valuation that ranks each search's best plans as the second look does.
#pragma once

#include <map>

#include "learner.hpp"

// A valuation's liking for a plan is e times smaller for each such step, in log-odds, that it lies behind the best.
constexpr float LIKING_STEP = 0.1f;

class GuideFitter {
  // How the loss changes with what goes to the value directly, and with each unit's input.
  struct Slopes {
    float direct = 0;
    std::array<float, LANES> inputs{};

    void add(const Slopes& other) {
      direct += other.direct;
      for (int unit = 0; unit < LANES; unit++) inputs[unit] += other.inputs[unit];
    }
  };

  Weights& guide;
  Coach& coach;
  std::mt19937_64 random;
  std::vector<float> weights, slopes = std::vector<float>(STAGES * WEIGHTS);
  Change change{{0}, STAGES * WEIGHTS, 1, 0};

 public:
  // The coach must play by these weights, which are changed in place.
  GuideFitter(Weights& guide, Coach& coach, uint64_t seed) : guide(guide), coach(coach), random(seed) {
    for (auto& stage : guide.weights)
      for (int weight : stage) weights.push_back(float(weight) / SCALE);
  }

  // Calls `copy` with each piece of memory that makes up its state.
  void state(auto copy) {
    copy(&random, sizeof random), copy(&guide.weights, sizeof guide.weights);
    for (auto* numbers : {&weights, &slopes}) copy(numbers->data(), numbers->size() * sizeof(float));
    copy(change.states.data(), change.states.size() * sizeof(Change::State));
  }

  // Plays a shuffle of the opening until it is decided, and learns from each decision.
  void learn(const Game& opening) {
    Game game = reshuffled(opening, random);
    while (auto decision = coach.decide(game.seen)) {
      float log_odds = float(decision->value) / SCALE;
      if (coach.context.is_won(decision->aim) || std::abs(log_odds) > DECIDED) return;
      // A decision counts most in an even game.
      compare_plans(4 * chance_of(log_odds) * chance_of(-log_odds));
      for (Move move : decision->moves) game.play(move);
    }
  }

  // Moves the weights by what has been learnt since the last step.
  void step(float rate) {
    change.step(weights, slopes, rate);
    std::ranges::fill(slopes, 0);
    auto fitted = weights.begin();
    for (auto& stage : guide.weights)
      for (int& weight : stage) weight = std::lround(*fitted++ * SCALE);
  }

 private:
  // They add up to 1.
  static std::vector<float> likings(const std::vector<int>& values) {
    int best = std::ranges::max(values);
    std::vector<float> shares;
    float sum = 0;
    for (int value : values) sum += shares.emplace_back(std::exp((value - best) / (LIKING_STEP * SCALE)));
    for (float& share : shares) share /= sum;
    return shares;
  }

  // The loss is the cross-entropy between the two valuations' likings for the last search's plans.
  void compare_plans(float importance) {
    Context& context = coach.context;
    std::vector<Piles> tables;
    std::vector<int> narrow, wide;
    for (const Candidate& plan : coach.explorer.shortlist) {
      const Piles& table = tables.emplace_back(moved(plan.piles, context.fills(plan.piles)));
      narrow.push_back(context.value(table) - WIDE_MOVE_COST * plan.moves);
      wide.push_back(coach.look.value(table) - WIDE_MOVE_COST * plan.moves);
    }
    std::vector<float> said = likings(narrow), wanted = likings(wide);
    Slopes of_census;
    std::map<int, std::pair<const Pile*, Slopes>> by_id;
    for (size_t plan = 0; plan < tables.size(); plan++) {
      Slopes its{importance * (said[plan] - wanted[plan])};
      Inputs inputs;
      context.sum(tables[plan], inputs);
      for (int unit = 0; unit < LANES; unit++) its.inputs[unit] = (inputs[unit] > 0) * SIGNS[unit] * its.direct;
      of_census.add(its);
      for (const Pile* pile : std::span(tables[plan]).first(context.columns))
        by_id.try_emplace(pile->id, pile, Slopes{}).first->second.second.add(its);
    }
    Description description;
    context.census.add_traits(description);
    add_slopes(description, of_census);
    for (const auto& [id, entry] : by_id) {
      const auto& [pile, of_pile] = entry;
      description.clear();
      describe(pile->hidden, pile->faces, context.census, description);
      description.add(COLLECTED, pile->collected);
      add_slopes(description, of_pile);
    }
  }

  void add_slopes(const Description& description, const Slopes& its) {
    float* of_stage = &slopes[coach.context.stage * WEIGHTS];
    for (int feature : description.features) of_stage[feature] += its.direct;
    for (Trait trait : description.traits)
      for (int unit = 0; unit < JOINT_UNITS; unit++)
        of_stage[Weights::first_weight(trait) + unit] += its.inputs[Weights::first_unit(trait) + unit];
  }
};
