#include "glimmerdeep/io/spelling.hpp"
#include "warnings.hpp"

namespace glimmerdeep::loading {
namespace {

/// A picture with no layout has only "idle". A name that has a row for each facing counts too.
std::vector<std::string> animations_of(AssetKind kind, const std::string& sheet, Reader& reader) {
    std::vector<std::string> names{"idle"};
    const SheetLayout layout = read_asset_sheet(kind, sheet, reader).value_or(SheetLayout{});
    for (const auto& [name, animation] : layout.animations) {
        if (name != "idle") names.push_back(name);
        if (kind.folder == field_sheets.folder && name.ends_with("_down"))
            names.push_back(name.substr(0, name.rfind('_')));
    }
    return names;
}

}  // namespace

void warn_of_animations(const Content& content, Reader& reader) {
    std::map<std::string, std::vector<std::string>> known;
    for (const AnimationUse& use : reader.animations) {
        const std::string sheet = use.sheet(content);
        if (sheet.empty()) {
            reader.problems.warn(use.place, in_quotes(use.name) + " is never shown: there is no picture in assets/" +
                                                std::string(use.kind.folder) + " to take it from");
            continue;
        }
        const auto [entry, is_new] = known.try_emplace(std::string(use.kind.folder) + "/" + sheet);
        if (is_new) entry->second = animations_of(use.kind, sheet, reader);
        const std::vector<std::string_view> names(entry->second.begin(), entry->second.end());
        if (std::ranges::count(names, use.name) > 0) continue;
        reader.problems.warn(use.place, in_quotes(entry->first) + " has no animation " + in_quotes(use.name) +
                                            reader.problems.suggest(use.name, names));
    }
}

}  // namespace glimmerdeep::loading
