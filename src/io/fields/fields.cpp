#include "fields.hpp"

#include <algorithm>

#include "glimmerdeep/io/spelling.hpp"

namespace glimmerdeep::loading {
namespace {

constexpr char claimed = '_';  // No key folds to it.

std::string_view first_word(std::string_view words) { return {words.begin(), std::ranges::find(words, ' ')}; }

}  // namespace

std::optional<int> index_among(std::string_view key, std::string_view words) {
    if (key.empty()) return std::nullopt;
    for (int index = 0; !words.empty(); ++index) {
        const std::string_view word = first_word(words);
        if (same_word(key, word)) return index;
        words.remove_prefix(std::min(words.size(), word.size() + 1));
    }
    return std::nullopt;
}

bool is_one_of(std::string_view key, std::string_view words) { return index_among(key, words).has_value(); }

std::vector<std::string_view> split_words(std::string_view words) {
    std::vector<std::string_view> result;
    while (!words.empty()) {
        result.push_back(first_word(words));
        words.remove_prefix(std::min(words.size(), result.back().size() + 1));
    }
    return result;
}

Fields::Fields(const Json& object, Reader& reader)
    : object_(object),
      reader_(&reader),
      errors_before_(reader.problems.error_count()),
      initials_(object.items().size(), claimed) {
    std::ranges::transform(object.items(), initials_.begin(), &Json::key_initial);
    known_.reserve(32);
}

const Json* Fields::claim(std::string_view keys) {
    const std::string_view key = known_.emplace_back(first_word(keys));
    const bool has_others = key.size() < keys.size();
    const auto next_candidate = [&, initials = std::string_view(initials_)](std::size_t from) {
        return has_others ? initials.find_first_not_of(claimed, from) : initials.find(folded_initial(key), from);
    };
    const Json* found = nullptr;
    for (std::size_t index = next_candidate(0); index != std::string::npos; index = next_candidate(index + 1)) {
        const Json& member = object_.items()[index];
        if (!(has_others ? is_one_of(member.key(), keys) : same_word(member.key(), key))) continue;
        initials_[index] = claimed;
        // From different sources, the later one is a layer's or an override's, and wins.
        if (found && found->key_place().source == member.key_place().source) {
            const std::string spelling = found->key() == member.key() ? "" : ", first as " + in_quotes(found->key());
            reader_->problems.error(member.key_place(),
                                    "key " + in_quotes(member.key()) + " is given twice" + spelling);
        } else {
            found = &member;
        }
    }
    last_was_given_ = found && !found->is(Json::Type::null);
    return last_was_given_ ? found : nullptr;
}

bool Fields::note(std::string_view keys, Shape shape, std::string_view help) {
    notes_->push_back({split_words(keys), std::move(shape), help});
    return false;
}

bool Fields::excuse(std::string_view keys) {
    excused_.push_back(first_word(keys));
    return false;
}

bool Fields::is_excused(std::string_view keys) const {
    return std::ranges::any_of(excused_, [&](std::string_view key) { return is_one_of(key, keys); });
}

void Fields::insist(std::string_view keys) {
    if (notes_) {
        notes_->back().required = true;
        notes_->back().shape.fallback.clear();
    } else if (!last_was_given_) {
        complaints_.push_back({keys, "key " + in_quotes(first_word(keys)) + " is missing"});
    }
}

void Fields::check(bool holds, std::string_view keys, std::string_view message) {
    if (!holds) complaints_.push_back({keys, std::string(message)});
}

void Fields::check_last(std::string_view key, std::function<std::string(const Content&, Reader&)> find_fault) {
    if (!reader_ || is_excused(key)) return;
    reader_->last_checks.emplace_back(
        [reader = reader_, place = object_.place_of(key), find = std::move(find_fault)](const Content& content) {
            if (std::string fault = find(content, *reader); !fault.empty()) reader->problems.error(place, fault);
        });
}

void Fields::link_last(std::function<void(Content&, Reader&)> link) {
    reader_->last_checks.emplace_back(
        [reader = reader_, run = std::move(link)](Content& content) { run(content, *reader); });
}

std::string Fields::asset_or_none(AssetKind kind, const std::string& name) const {
    return reader_ && reader_->files.assets(kind).contains(name) ? name : "";
}

void Fields::report_other(const Json& member, Others others) {
    if (member.key() == "$schema") return;
    const auto meant = closest_word(member.key(), known_);
    if (meant) excuse(*meant);
    const auto message = [&] { return "unknown key " + in_quotes(member.key()) + suggestion(member.key(), known_); };
    if (others == Others::refuse) {
        reader_->problems.error(member.key_place(), message());
    } else if (meant && !given(*meant)) {
        reader_->problems.warn(member.key_place(), message());
    }
}

bool Fields::finish(Others others) {
    std::size_t left_to_report = others == Others::ignore ? 0 : most_problems_listed + 1;
    for (std::size_t index = 0; index < initials_.size() && left_to_report > 0; ++index) {
        if (initials_[index] == claimed) continue;
        report_other(object_.items()[index], others);
        --left_to_report;
    }
    for (const Complaint& complaint : complaints_) {
        if (is_excused(complaint.keys)) continue;
        const std::vector<std::string_view> keys = split_words(complaint.keys);
        const auto blamed = std::ranges::find_if(keys, [&](std::string_view key) { return given(key); });
        reader_->problems.error(blamed == keys.end() ? object_.place() : given(*blamed)->key_place(),
                                complaint.message);
        excuse(complaint.keys);
    }
    return reader_->problems.error_count() == errors_before_;
}

}  // namespace glimmerdeep::loading
