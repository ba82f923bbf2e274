#include "glimmerdeep/ui/pictures.hpp"

namespace glimmerdeep {

const Image& Pictures::named(std::string_view name) {
    if (const auto kept = by_name_.find(name); kept != by_name_.end()) return kept->second;
    const auto file = finder_(std::string(name) + ".png");
    return by_name_.emplace(name, file ? Image::load(*file).value_or(Image{}) : Image{}).first->second;
}

const Image& Pictures::in_file(const std::string& file) {
    const auto [entry, is_new] = by_file_.try_emplace(file);
    if (is_new) entry->second = Image::load(file).value_or(Image{});
    return entry->second;
}

void Pictures::forget() {
    by_name_.clear();
    by_file_.clear();
}

}  // namespace glimmerdeep
