#include "reader.hpp"

#include "glimmerdeep/io/spelling.hpp"

namespace glimmerdeep::loading {

int Names::define(const std::string& id) {
    if (const auto known = exact_.find(id); known != exact_.end()) return known->second;
    const int index = size();
    ids_.emplace_back(entries_.emplace_back(Entry{id}).id);
    exact_.emplace(ids_.back(), index);
    const auto [twin, is_alone] = folded_.try_emplace(folded(id), index);
    if (!is_alone) twin->second.reset();
    return index;
}

std::optional<int> Names::find(std::string_view id) const {
    if (const auto exact = exact_.find(id); exact != exact_.end()) return exact->second;
    const auto loose = folded_.find(folded(id));
    return loose == folded_.end() ? std::nullopt : loose->second;
}

}  // namespace glimmerdeep::loading
