#include "glimmerdeep/core/oddment.hpp"

#include <algorithm>

namespace glimmerdeep {

OddmentTable::OddmentTable(std::vector<Oddment> oddments) {
    std::erase_if(oddments, [](const Oddment& oddment) { return oddment.weight <= 0; });
    width_ = oddments.size();
    columns_ = std::make_shared<Column[]>(width_);  // NOLINT(modernize-avoid-c-arrays)

    // From here on a weight is a height, and a full column is 1 high. The lowest come first.
    const double total = total_weight(oddments, &Oddment::weight);
    for (Oddment& oddment : oddments) oddment.weight = oddment.weight / total * static_cast<double>(width_);
    std::ranges::sort(oddments, {}, [](const Oddment& oddment) { return std::pair(oddment.weight, oddment.value); });

    // A lender that has lent too much is low itself, and next in line.
    auto lender = std::ranges::find_if(oddments, [](const Oddment& oddment) { return oddment.weight >= 1; });
    Column* column = columns_.get();
    for (auto own = oddments.begin(); own != oddments.end(); ++own, ++column) {
        *column = {own->value, own->value};
        if (own >= lender || lender == oddments.end()) continue;
        column->borrowed = lender->value;
        column->cut = static_cast<std::uint32_t>(own->weight * UINT32_MAX);
        lender->weight = lender->weight - 1 + own->weight;
        if (lender->weight < 1) ++lender;
    }
}

}  // namespace glimmerdeep
