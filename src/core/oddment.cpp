#include "glimmerdeep/core/oddment.hpp"

namespace glimmerdeep {

OddmentTable::OddmentTable(std::vector<Oddment> oddments) {
    std::erase_if(oddments, [](const Oddment& oddment) { return oddment.weight <= 0; });
    width_ = oddments.size();
    const double total = total_weight(oddments, &Oddment::weight);
    const auto columns = std::make_shared<std::vector<Column>>(width_);
    std::vector<std::size_t> low;
    std::vector<std::size_t> tall;
    for (std::size_t place = 0; auto& [value, height] : oddments) {
        height = height / total * static_cast<double>(width_);  // a full column is 1 high
        (*columns)[place] = {value, value};
        (height < 1 ? low : tall).push_back(place++);
    }
    while (!low.empty() && !tall.empty()) {
        const double height = oddments[low.back()].weight;
        Column& column = (*columns)[low.back()];
        Oddment& lender = oddments[tall.back()];
        column.cut = static_cast<std::uint32_t>(height * UINT32_MAX);
        column.borrowed = lender.value;
        lender.weight = lender.weight - 1 + height;
        low.pop_back();
        if (lender.weight >= 1) continue;
        low.push_back(tall.back());
        tall.pop_back();
    }
    columns_ = {columns, columns->data()};
}

}  // namespace glimmerdeep
