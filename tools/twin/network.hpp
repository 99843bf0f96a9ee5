// Twin of coach/network.py.
#pragma once

#include <array>
#include <stdexcept>

#include "features.hpp"

constexpr int LANES = (UNITS + 15) / 16 * 16;  // whole vectors are faster
using Inputs = std::array<int, LANES>;

constexpr Inputs SIGNS = [] {
  Inputs signs{};
  for (int unit = 0; unit < UNITS; unit++) signs[unit] = unit % JOINT_UNITS ? -1 : 1;
  return signs;
}();

inline int rectified(const Inputs& inputs) {
  int sum = 0;
  for (int unit = 0; unit < LANES; unit++) sum += std::max(inputs[unit], 0) * SIGNS[unit];
  return sum;
}

struct Weights {
  int weights[STAGES][WEIGHTS];

  static int first_unit(Trait trait) { return (trait.joint - 1) * JOINT_UNITS; }
  static int first_weight(Trait trait) { return FEATURES + trait.kind * JOINT_UNITS; }

  explicit Weights(std::istream& in) {
    for (auto& stage : weights)
      for (int& weight : stage) in >> weight;
    if (!in) throw std::runtime_error("too few weights");
  }

  // Adds to the units' inputs, and returns what goes to the value directly.
  int weigh(const Description& description, int stage, Inputs& inputs) const {
    int direct = 0;
    for (int feature : description.features) direct += weights[stage][feature];
    for (Trait trait : description.traits)
      for (int unit = 0; unit < JOINT_UNITS; unit++)
        inputs[first_unit(trait) + unit] += weights[stage][first_weight(trait) + unit];
    return direct;
  }
};
