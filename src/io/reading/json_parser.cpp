// Builds the tree in one pass of RapidJSON's reader. That reads in place, so where a token lies in memory tells where
// it was written.
#include <cmath>

#include <fmt/core.h>
#include <rapidjson/reader.h>

#include "glimmerdeep/core/text.hpp"
#include "json.hpp"
#include "syntax_error.hpp"
#include "utf8.hpp"

namespace glimmerdeep::loading {
namespace {

constexpr int most_cells = map_tile_limit * map_tile_limit;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

char* after_spaces(char* at) {
    while (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t') ++at;
    return at;
}

class TreeBuilder : public rapidjson::BaseReaderHandler<> {
public:
    TreeBuilder(JsonDocument& document, Place start, Problems& problems)
        : document_(document), start_(start), problems_(problems), stream_(document.text.data()) {
        values_.reserve(20);
        open_.reserve(8);
    }

    bool build() {
        using namespace rapidjson;
        constexpr unsigned flags = kParseInsituFlag | kParseCommentsFlag | kParseNumbersAsStringsFlag;
        const ParseResult result = rapidjson::Reader().Parse<flags>(stream_, *this);
        if (result.Code() == kParseErrorTermination) return false;
        if (result.IsError()) {
            const Json* bracket = open_.empty() ? nullptr : &values_[open_.back()];
            return report_syntax_error(result.Code(), place_of(stream_.head_ + result.Offset()), bracket, problems_);
        }
        document_.root = values_.front();
        return true;
    }

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON calls these.
    bool Null() { return add({Json::Type::null, place_of(stream_.src_ - 4)}); }
    bool Bool(bool value) { return add({Json::Type::boolean, place_of(stream_.src_ - (value ? 4 : 5)), 1.0 * value}); }
    bool RawNumber(const char* text, std::size_t length, bool /*copy*/) {
        const std::optional<std::uint32_t> whole = parsed<std::uint32_t>({text, length});
        const std::optional<double> read = whole ? *whole : parsed<double>({text, length});
        if (!read) return problems_.error(place_of(text), "this number is too large or too small");
        const double number = *read;
        if (in_cells_ && number >= 0 && number <= UINT32_MAX && number == std::floor(number)) {
            return add_cell(static_cast<std::uint32_t>(number));
        }
        return add({Json::Type::number, place_of(text), number});
    }
    bool String(const char* text, std::size_t length, bool /*copy*/) {
        if (const auto cell = in_cells_ ? parsed<std::uint32_t>({text, length}) : std::nullopt) return add_cell(*cell);
        return is_unicode({text, length}) && add({place_of(text - 1), {text, length}});
    }
    bool Key(const char* text, std::size_t length, bool /*copy*/) {
        key_ = {text, length};
        return is_unicode(key_);
    }
    bool StartObject() { return open(Json::Type::object); }
    bool StartArray() { return open(Json::Type::list); }
    bool EndObject(std::size_t size) {
        return size <= key_limit
                   ? close()
                   : refuse(values_[open_.back()].place(), "an object may have at most {} keys", key_limit);
    }
    bool EndArray(std::size_t /*size*/) { return close(); }
    // NOLINTEND(readability-identifier-naming)

private:
    Place place_of(const char* at) const {
        return {start_.source, start_.offset + static_cast<std::uint32_t>(at - stream_.head_)};
    }

    /// Run on what is decoded, because RapidJSON's own check lets "\uDC00" through.
    bool is_unicode(std::string_view text) {
        unsigned char bits = 0;
        for (const char byte : text) bits |= byte;
        return bits <= 0x7F || is_utf8(text) ||
               report_syntax_error(rapidjson::kParseErrorStringInvalidEncoding, place_of(text.data()), nullptr,
                                   problems_);
    }

    bool add(const Json& value) {
        if (++document_.value_count > value_limit)
            return refuse(value.place(), "a file may hold at most {} values", value_limit);
        values_.push_back(value);
        if (key_.data() != nullptr) values_.back().set_key(key_, place_of(key_.data() - 1).offset);
        key_ = {};
        return true;
    }

    bool refuse(Place place, fmt::format_string<int&> message, int limit) {
        return problems_.error(place, fmt::format(message, limit));
    }

    bool add_cell(std::uint32_t cell) {
        if (cells_.size() == most_cells)
            return refuse(values_[open_.back()].place(), "a layer may hold at most {} tiles", most_cells);
        cells_.push_back(cell);
        return true;
    }

    bool open(Json::Type type) {
        const Place place = place_of(stream_.src_ - 1);
        if (std::ssize(open_) == nesting_limit) return refuse(place, "nested more than {} levels deep", nesting_limit);
        in_cells_ = type == Json::Type::list && key_ == "data";
        if (in_cells_) take_plain_cells();
        open_.push_back(values_.size());
        return add({type, place, std::span<const Json>{}});
    }

    /// Much of a map is "12, 0, 7, ...", which this takes several times faster than the parser. It stops before the
    /// last number, or at anything less plain, and the parser goes on from there.
    void take_plain_cells() {
        constexpr int most_digits = 9;
        cells_.clear();
        for (char* start = after_spaces(stream_.src_); is_digit(*start); stream_.src_ = start) {
            std::uint32_t cell = *start - '0';
            char* stop = start + 1;
            while (cell != 0 && is_digit(*stop) && stop - start < most_digits) cell = cell * 10 + (*stop++ - '0');
            if (*stop != ',' || cells_.size() == most_cells) return;
            start = is_digit(stop[1]) ? stop + 1 : after_spaces(stop + 1);
            if (!is_digit(*start)) return;
            cells_.push_back(cell);
        }
    }

    bool close() {
        const std::size_t index = open_.back();
        Json& holder = values_[index];
        const auto items = std::span<const Json>(values_).subspan(index + 1);
        if (in_cells_ && items.empty()) {
            holder = Json(holder.place(), document_.store.keep<std::uint32_t>(cells_))
                         .set_key(holder.key(), holder.key_place().offset);
        } else {
            holder = holder.with_items(document_.store.keep(items));
        }
        holder.close_at(place_of(stream_.src_ - 1).offset);
        values_.resize(index + 1);
        open_.pop_back();
        in_cells_ = false;
        return true;
    }

    JsonDocument& document_;
    Place start_;
    Problems& problems_;
    rapidjson::InsituStringStream stream_;
    std::vector<Json> values_;       // Each open bracket, and then its items so far.
    std::vector<std::size_t> open_;  // Where in those the brackets are.
    std::vector<std::uint32_t> cells_;
    bool in_cells_ = false;
    std::string_view key_;
};

}  // namespace

std::unique_ptr<JsonDocument> parse_json(std::string text, Place start, Problems& problems) {
    // The parser would take a zero byte for the end of the file.
    if (text.find('\0') != std::string::npos) {
        problems.error(start, "this is not UTF-8 text (UTF-16, perhaps); save the file as UTF-8");
        return nullptr;
    }
    // It ends a // comment only at a line feed.
    if (text.find('\n') == std::string::npos && text.find('\r') != std::string::npos) {
        std::ranges::replace(text, '\r', '\n');
    }
    auto document = std::make_unique<JsonDocument>();
    document->text = std::move(text);
    return TreeBuilder(*document, start, problems).build() ? std::move(document) : nullptr;
}

}  // namespace glimmerdeep::loading
