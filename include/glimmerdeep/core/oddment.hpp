// The oddment table: each entry comes up with the chance weight / sum of weights.
#pragma once

#include <functional>
#include <iterator>
#include <memory>
#include <vector>

#include "glimmerdeep/core/dice.hpp"

namespace glimmerdeep {

struct Oddment {
    std::uint64_t value = 0;
    double weight = 0;

    bool operator==(const Oddment&) const = default;
};

/// Walker's alias method: the weights are recut into columns of one height, each shared by two values at most. So a
/// draw takes no search, however long the table. Its copies share the columns.
class OddmentTable {
public:
    OddmentTable() = default;
    /// Leaves out those that have no weight.
    explicit OddmentTable(std::vector<Oddment> oddments);

    bool empty() const { return width_ == 0; }
    /// The table must not be empty.
    std::uint64_t draw(Dice& dice) const {
        if (width_ == 1) return columns_[0].own;
        const std::uint64_t point = dice.roll() * width_;
        const Column& column = columns_[static_cast<std::ptrdiff_t>(point >> 32)];
        // A mask, as no processor can predict a branch on a roll.
        const std::uint64_t if_below = 0 - static_cast<std::uint64_t>(static_cast<std::uint32_t>(point) < column.cut);
        return column.borrowed ^ ((column.own ^ column.borrowed) & if_below);
    }

private:
    struct Column {
        std::uint64_t own = 0;
        std::uint64_t borrowed = 0;  ///< From a taller column, to fill this one above the cut.
        std::uint32_t cut = 0;
    };

    std::shared_ptr<Column[]> columns_;  // NOLINT(modernize-avoid-c-arrays): one allocation
    std::uint64_t width_ = 0;
};

template <class Entries, class WeightOf>
double total_weight(const Entries& entries, WeightOf weight_of) {
    double total = 0;
    for (const auto& entry : entries) total += std::invoke(weight_of, entry);
    return total;
}

/// For a table that is drawn from once. Null, and no roll is spent, when nothing has any weight.
template <class Entries, class WeightOf>
auto pick_oddment(const Entries& entries, WeightOf weight_of, Random& random) -> decltype(std::data(entries)) {
    std::vector<Oddment> places;
    places.reserve(std::size(entries));
    for (const auto& entry : entries)
        places.push_back({places.size(), static_cast<double>(std::invoke(weight_of, entry))});
    const OddmentTable table(std::move(places));
    if (table.empty()) return nullptr;
    Dice dice(random.fork());
    return std::data(entries) + table.draw(dice);
}

}  // namespace glimmerdeep
