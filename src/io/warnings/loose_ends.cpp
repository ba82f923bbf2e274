#include <fmt/core.h>

#include "glimmerdeep/io/spelling.hpp"
#include "warnings.hpp"

namespace glimmerdeep::loading {
namespace {

template <class Row>
void warn_of_unused(const Table<Row>& table, std::string_view fault, Reader& reader, int built_in = 0) {
    constexpr int most_listed = 20;
    Names& names = reader.names(kind_of<Row>);
    std::vector<const Names::Entry*> unused;
    for (int index = built_in; index < table.size(); ++index) {
        if (!names[index].used && names[index].source) unused.push_back(&names[index]);
    }
    const int listed = std::min(most_listed, static_cast<int>(unused.size()));
    for (int index = 0; index < listed; ++index) {
        const auto more = index == listed - 1 ? std::ssize(unused) - listed : 0;
        reader.problems.warn({unused[index]->source},
                             fmt::format("{} {} {}{}", kind_of<Row>.noun, in_quotes(unused[index]->id), fault,
                                         more > 0 ? fmt::format(" (and so for {} more)", more) : ""));
    }
}

void warn_of_flags(Reader& reader) {
    std::set<std::string_view> set_somewhere;
    for (const FlagUse& use : reader.flags) {
        if (use.sets) set_somewhere.insert(use.flag);
    }
    const std::vector<std::string_view> choices(set_somewhere.begin(), set_somewhere.end());
    for (const FlagUse& use : reader.flags) {
        if (set_somewhere.contains(use.flag)) continue;
        reader.problems.warn(use.place, "flag " + in_quotes(use.flag) + " is read, but no event sets it" +
                                            reader.problems.suggest(use.flag, choices));
    }
}

}  // namespace

void warn_of_loose_ends(const Content& content, Reader& reader) {
    warn_of_unused(content.enemies, "is in no encounter", reader);
    warn_of_unused(content.encounters, "is in no zone, and no event or field enemy starts it", reader);
    warn_of_unused(content.zones, "lies on no map", reader);
    warn_of_unused(content.skills, "is known to nobody", reader, Content().skills.size());
    warn_of_unused(content.field_enemies, "stands on no map", reader);
    warn_of_unused(content.events, "is run by nothing", reader);
    warn_of_unused(content.maps, "has no door or travel step that leads to it", reader);
    warn_of_flags(reader);
}

}  // namespace glimmerdeep::loading
