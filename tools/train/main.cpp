// Standard input holds the weights and then an opening; driver.py writes them.
//
//   practise NODES LAST_RESORT_NODES GAMES SEED
//       plays shuffles of the opening, and writes them as practice.hpp stores them
//   learn STATE NEXT_STATE RATE SEED LEARNS_BROAD FILE...
//       learns from the games in the files. With no file STATE, it starts from the wide weights.
//       Prints the games' mean result, the root of the mean squared error, and the new weights.
//   guide STATE NEXT_STATE RATE SEED NODES LAST_RESORT_NODES FIRST_GAME END_GAME ALL_GAMES
//       fits the narrow weights to the second look's choices in some of all the shuffles, and prints them.
//       With no file STATE, it starts from the narrow weights and the seed.
#include <fstream>
#include <iostream>
#include <sstream>

#include "guide.hpp"

// So many games go to each step of the weights.
constexpr size_t BATCH = 128, GUIDE_BATCH = 16;

void write_games(const Valuations& valuations, const Game& opening, const std::vector<std::string>& args) {
  Coach coach(valuations, std::stoi(args.at(1)), std::stoi(args.at(2)));
  std::mt19937_64 random(std::stoull(args.at(4)));
  for (int games = std::stoi(args.at(3)); games; games--) std::cout << practise(opening, coach, random);
}

// In the first round there is no such file, and nothing is read.
void read_state(auto& learner, const std::string& file) {
  if (std::ifstream in{file, std::ios::binary}) {
    in.exceptions(std::ios::failbit);
    learner.state([&](void* memory, size_t size) { in.read(static_cast<char*>(memory), size); });
  }
}

void write_state(auto& learner, const std::string& file) {
  std::ofstream out{file, std::ios::binary};
  out.exceptions(std::ios::failbit | std::ios::badbit);
  learner.state([&](void* memory, size_t size) { out.write(static_cast<char*>(memory), size); });
  out.close();
}

void learn(Wide<int16_t>& start, const Game& opening, const std::vector<std::string>& args) {
  static Learner learner(start, std::stoi(args.at(5)));
  read_state(learner, args.at(1));
  std::ostringstream all;
  for (const std::string& file : std::span(args).subspan(6)) all << std::ifstream(file, std::ios::binary).rdbuf();
  std::vector<Stored> games;
  for (std::string_view left = all.view(); !left.empty();) games.emplace_back(left);
  std::mt19937_64 random(std::stoull(args.at(4)));
  for (size_t count = games.size(); count > 1; count--) std::swap(games[count - 1], games[random() % count]);
  double results = 0;
  for (size_t index = 0; index < games.size(); index++) {
    learner.learn(games[index], opening.seen.variant.foundations);
    results += games[index].result;
    if ((index + 1) % BATCH == 0) learner.step(std::stof(args.at(3)));
  }
  write_state(learner, args.at(2));
  std::cout << results / games.size() << ' ' << std::sqrt(learner.squared_errors / learner.aims) << ' ';
  learner.write_whole_numbers(std::cout);
}

void fit_guide(Valuations& valuations, const Game& opening, const std::vector<std::string>& args) {
  Coach coach(valuations, std::stoi(args.at(5)), std::stoi(args.at(6)));
  GuideFitter fitter(valuations.narrow, coach, std::stoull(args.at(4)));
  read_state(fitter, args.at(1));
  int games = std::stoi(args.at(9));
  for (int number = std::stoi(args.at(7)); number < std::stoi(args.at(8)); number++) {
    fitter.learn(opening);
    int left = games - number - 1;
    // In the second half the steps shrink to nothing, so that the weights settle.
    if (left % GUIDE_BATCH == 0) fitter.step(std::stof(args.at(3)) * std::min(1.0f, 2.0f * left / games));
  }
  write_state(fitter, args.at(2));
  for (auto& stage : valuations.narrow.weights) {
    for (int weight : stage) std::cout << weight << ' ';
    std::cout << '\n';
  }
}

int main(int count, char** words) {
  std::ios::sync_with_stdio(false);
  std::vector<std::string> args(words + 1, words + count);
  static Valuations valuations(std::cin);
  Game opening;
  read_game(std::cin, opening);
  if (args.at(0) == "learn") learn(*valuations.wide, opening, args);
  else if (args[0] == "guide") fit_guide(valuations, opening, args);
  else write_games(valuations, opening, args);
}
