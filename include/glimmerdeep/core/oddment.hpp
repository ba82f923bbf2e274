// The oddment table: each entry comes up with the chance weight / sum of weights.
#pragma once

#include <functional>
#include <iterator>

#include "glimmerdeep/core/random.hpp"

namespace glimmerdeep {

template <class Entries, class WeightOf>
double total_weight(const Entries& entries, WeightOf weight_of) {
    double total = 0;
    for (const auto& entry : entries) total += std::invoke(weight_of, entry);
    return total;
}

/// Null, and no roll is spent, when nothing has any weight.
template <class Entries, class WeightOf>
auto pick_oddment(const Entries& entries, WeightOf weight_of, Random& random) {
    decltype(&*std::begin(entries)) picked = nullptr;
    const double total = total_weight(entries, weight_of);
    if (total <= 0) return picked;
    double roll = random.fraction() * total;
    for (const auto& entry : entries) {
        const double weight = std::invoke(weight_of, entry);
        if (weight <= 0) continue;
        picked = &entry;
        roll -= weight;
        if (roll < 0) break;
    }
    return picked;
}

}  // namespace glimmerdeep
