#include "every_roll.hpp"

#include <algorithm>
#include <numeric>

namespace glimmerdeep {
namespace {

/// The integral over x from `from` to `to` of the product of (x + offset), by multiplying the polynomial out.
double integral_of_product(const std::vector<double>& offsets, double from, double to) {
    std::vector<double> terms{1};  // in powers of (x - from), so that no term is negative and nothing cancels
    for (const double offset : offsets) {
        terms.push_back(0);
        for (std::size_t power = terms.size(); power-- > 0;) {
            terms[power] = terms[power] * (from + offset) + (power > 0 ? terms[power - 1] : 0);
        }
    }
    double sum = 0;
    for (std::size_t power = terms.size(); power-- > 0;) {
        sum = (sum + terms[power] / static_cast<double>(power + 1)) * (to - from);
    }
    return sum;
}

}  // namespace

bool EveryRoll::Fork::seek(std::size_t from) {
    for (taken = from; taken < weights.size(); ++taken) {
        if (weights[taken] > 0) return true;
    }
    return false;
}

int EveryRoll::branch(std::vector<double> weights) {
    if (!is_replaying()) {
        path_.push_back({std::move(weights)});
        path_.back().seek(0);
    }
    return static_cast<int>(path_[depth_++].taken);
}

bool EveryRoll::next() {
    depth_ = 0;
    while (!path_.empty() && !path_.back().seek(path_.back().taken + 1)) path_.pop_back();
    return !path_.empty();
}

double EveryRoll::likelihood() const {
    double chance = 1;
    for (const Fork& fork : path_) {
        chance *= fork.weights[fork.taken] / std::accumulate(fork.weights.begin(), fork.weights.end(), 0.0);
    }
    return chance;
}

const Choice& EveryRoll::pick(const Choices& choices) {
    std::vector<double> weights;
    for (const Choice& choice : choices.all()) weights.push_back(choice.weight);
    return choices.all()[branch(weights)];
}

void EveryRoll::note(const Thought& thought) {
    if (!is_replaying() && std::ranges::find(thoughts_, thought) == thoughts_.end()) thoughts_.push_back(thought);
}

void EveryRoll::Contest::enter(Command command, double score) {
    commands_.push_back(command);
    scores_.push_back(score);
}

Command EveryRoll::Contest::winner() {
    if (commands_.empty()) return {};
    if (noise_ <= 0) return commands_[std::ranges::max_element(scores_) - scores_.begin()];
    std::vector<double> chances;
    if (!dice_.is_replaying()) {
        for (std::size_t entrant = 0; entrant < scores_.size(); ++entrant) chances.push_back(chance_to_win(entrant));
    }
    return commands_[dice_.branch(chances)];
}

// With its own noise at x (0 to 1), the entrant beats a rival with the chance x + lead, held to 0..1. Between the
// points where one of those chances reaches 1, their product is a polynomial.
double EveryRoll::Contest::chance_to_win(std::size_t entrant) const {
    std::vector<double> leads;
    for (std::size_t rival = 0; rival < scores_.size(); ++rival) {
        if (rival != entrant) leads.push_back((scores_[entrant] - scores_[rival]) / noise_);
    }
    std::ranges::sort(leads);
    double chance = 0;
    for (double from = leads.empty() ? 0 : std::max(0.0, -leads.front()); from < 1;) {
        while (!leads.empty() && 1 - leads.back() <= from) leads.pop_back();
        const double to = leads.empty() ? 1 : std::min(1.0, 1 - leads.back());
        chance += integral_of_product(leads, from, to);
        from = to;
    }
    return chance;
}

}  // namespace glimmerdeep
