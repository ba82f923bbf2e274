// The exact odds of a utility mind's contest.
#include <algorithm>

#include "utility.hpp"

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

// With its own noise at x (0 to 1), the entrant beats a rival with the chance x + lead, held to 0..1. Between the
// points where one of those chances reaches 1, their product is a polynomial.
double chance_to_win(const std::vector<double>& scores, std::size_t entrant, double noise) {
    std::vector<double> leads;
    for (std::size_t rival = 0; rival < scores.size(); ++rival) {
        if (rival != entrant) leads.push_back((scores[entrant] - scores[rival]) / noise);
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

}  // namespace

std::vector<double> chances_to_win(const std::vector<double>& scores, double noise) {
    const auto highest = static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
    std::vector<double> chances(scores.size());
    for (std::size_t entrant = 0; entrant < scores.size(); ++entrant) {
        chances[entrant] = noise > 0 ? chance_to_win(scores, entrant, noise) : (entrant == highest ? 1 : 0);
    }
    return chances;
}

}  // namespace glimmerdeep
