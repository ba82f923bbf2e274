// Builds the tree in one pass of nlohmann's SAX parser. That parser tells no positions, so it reads through an
// iterator that does.
#include <charconv>
#include <cmath>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "json.hpp"

namespace glimmerdeep::loading {
namespace {

/// All copies share one position, which the builder can read and move.
struct SharedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char** at;
    const char* end;

    reference operator*() const { return **at; }
    SharedCursor& operator++() {
        ++*at;
        return *this;
    }
    bool operator==(const SharedCursor& /*the_end*/) const { return *at == end; }
};

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_space(char letter) { return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t'; }

/// Skips white space and comments.
std::size_t next_token(std::string_view text, std::size_t offset) {
    while (offset < text.size()) {
        if (is_space(text[offset])) {
            ++offset;
            continue;
        }
        if (text[offset] != '/') return offset;
        const std::string_view opening = text.substr(offset, 2);
        const std::size_t end = opening == "//"   ? text.find_first_of("\r\n", offset)
                                : opening == "/*" ? text.find("*/", offset + 2)
                                                  : offset;
        if (end == offset || (end == std::string_view::npos && opening == "/*")) return offset;
        offset = opening == "/*" ? end + 2 : end;
    }
    return text.size();
}

class TreeBuilder {
public:
    TreeBuilder(const Source& source, Problems& problems, std::size_t start)
        : source_(source), text_(source.text), problems_(problems), token_end_(start) {}

    std::optional<Json> build() {
        reached_ = text_.data() + token_end_;
        const SharedCursor cursor{&reached_, text_.data() + text_.size()};
        const bool ignore_comments = true;
        if (!nlohmann::json::sax_parse(cursor, cursor, this, nlohmann::json::input_format_t::json, true,
                                       ignore_comments)) {
            return std::nullopt;
        }
        return std::move(root_);
    }

    bool null() { return add(Json::Type::null) != nullptr; }
    bool boolean(bool value) { return add(Json::Type::boolean, value ? 1 : 0) != nullptr; }
    bool number_integer(std::int64_t value) { return add_number(static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*as_written*/) { return add_number(value); }
    bool number_unsigned(std::uint64_t value) { return add_number(static_cast<double>(value)); }
    bool string(std::string& value) {
        const char* const end = value.data() + value.size();
        if (std::uint32_t cell = 0;
            in_cells_ && std::from_chars(value.data(), end, cell) == std::from_chars_result{end}) {
            add_cell(cell);
            return true;
        }
        Json* node = add(Json::Type::text);
        if (node) node->text = value;
        return node != nullptr;
    }
    bool key(std::string& name) {
        key_ = name;
        key_place_ = take_token();
        return true;
    }
    bool start_object(std::size_t /*size*/) { return open(Json::Type::object); }
    bool start_array(std::size_t /*size*/) { return open(Json::Type::list); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }
    static bool binary(nlohmann::json::binary_t& /*never_in_text*/) { return false; }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const nlohmann::json::exception& error) {
        const std::size_t separator = next_token(text_, token_end_);
        const std::size_t token = token_start();
        const char found = token < text_.size() ? text_[token] : '\0';
        const bool after_comma = token != separator && text_[separator] == ',';
        if (found == '\0' && !open_.empty()) {
            return problems_.error(open_.back()->place, "the file ends before this bracket is closed");
        }
        if (after_comma && (found == '}' || found == ']')) {
            return problems_.error(place_at(separator), "JSON allows no comma before a closing bracket; remove it");
        }
        return problems_.error(place_at(token), explain(error.what(), text_.substr(token), token != separator));
    }

private:
    std::size_t bytes_read() const { return reached_ - text_.data(); }
    Place place_at(std::size_t offset) const { return {&source_, static_cast<std::uint32_t>(offset)}; }

    std::size_t token_start() const {
        const std::size_t next = next_token(text_, token_end_);
        const bool is_separator = next < text_.size() && (text_[next] == ',' || text_[next] == ':');
        return is_separator ? next_token(text_, next + 1) : next;
    }

    Place take_token() {
        const Place place = place_at(token_start());
        token_end_ = bytes_read();
        return place;
    }

    Json* add(Json::Type type, double number = 0) {
        const Place place = take_token();
        if (++values_ > value_limit) {
            problems_.error(place, fmt::format("a file may hold at most {} values", value_limit));
            return nullptr;
        }
        Json& node = open_.empty() ? root_ : open_.back()->items.emplace_back();
        node.type = type;
        node.number = number;
        node.place = place;
        node.key.swap(key_);
        node.key_place = key_place_.source ? std::exchange(key_place_, {}) : place;
        return &node;
    }

    void add_cell(std::uint32_t cell) {
        open_.back()->cells.push_back(cell);
        token_end_ = bytes_read();
    }

    bool add_number(double value) {
        if (in_cells_ && value >= 0 && value <= UINT32_MAX && value == std::floor(value)) {
            add_cell(static_cast<std::uint32_t>(value));
        } else if (!add(Json::Type::number, value)) {
            return false;
        }
        // The parser reads one character past a number, unless the file ends there.
        if (!is_digit(text_[token_end_ - 1])) --token_end_;
        return true;
    }

    bool open(Json::Type type) {
        Json* node = add(type);
        if (!node) return false;
        if (std::ssize(open_) == nesting_limit) {
            return problems_.error(node->place, fmt::format("nested more than {} levels deep", nesting_limit));
        }
        // The objects of a list tend to be alike, so each gets room for as many members as the one before.
        const bool has_elder = !open_.empty() && open_.back()->is(Json::Type::list) && open_.back()->items.size() > 1;
        node->items.reserve(has_elder ? std::min<std::size_t>(node[-1].items.size(), 16) : 3);
        open_.push_back(node);
        in_cells_ = type == Json::Type::list && node->key == "data";
        if (in_cells_) take_plain_cells(node->cells);
        return true;
    }

    /// Most of a map is "12, 0, 7, ...", which this takes several times faster than the parser. It stops before the
    /// last number, or at anything less plain, and the parser goes on from there.
    void take_plain_cells(std::vector<std::uint32_t>& cells) {
        const char* const end = text_.data() + text_.size();
        const char* start = std::find_if_not(reached_, end, is_space);
        for (std::uint32_t cell = 0;;) {
            const auto [stop, error] = std::from_chars(start, end, cell);
            if (error != std::errc{} || stop == end || *stop != ',' || (*start == '0' && stop != start + 1)) break;
            start = std::find_if_not(stop + 1, end, is_space);
            if (start == end || !is_digit(*start)) break;
            cells.push_back(cell);
            reached_ = start;
        }
        token_end_ = bytes_read();
    }

    bool close() {
        open_.pop_back();
        in_cells_ = false;
        token_end_ = bytes_read();
        return true;
    }

    /// Puts the parser's complaint about the start of `rest` into a designer's words.
    std::string explain(std::string_view complaint, std::string_view rest, bool after_separator) const {
        const auto says = [&](std::string_view words) { return complaint.find(words) < complaint.find("last read"); };
        const bool wants_key = !open_.empty() && open_.back()->is(Json::Type::object) && !key_place_.source;
        if (rest.empty()) return "the file is empty; the least it can hold is {}";
        if (rest.starts_with("/*")) return "this comment is never closed with */";
        if (rest.starts_with('#')) return "comments start with //, not #";
        if (open_.empty() && values_ > 0) return "text follows the closing bracket; a file holds one object";
        if (open_.empty()) return "a file holds one object, so it starts with {";
        if (rest.starts_with('\'') || rest.starts_with("“") || rest.starts_with("”")) {
            return "JSON takes only straight double quotes, like \"this\"";
        }
        if (rest.starts_with("\xC2\xA0")) return "this is a no-break space; replace it with a plain one";
        if (says("UTF-8")) return "this text is not UTF-8; save the file as UTF-8";
        if (says("backslash") || says("\\u'")) return R"(a backslash in text must be doubled: \\)";
        if (says("missing closing quote") || says("U+000A") || says("U+000D")) return "this text has no closing quote";
        if (says("control character")) return R"(this text holds a tab or other control character; write \t or \n)";
        if (says("overflow")) return "this number is too large";
        if (says("object separator")) return "a colon must follow the key";
        if (!after_separator && !open_.empty() && !open_.back()->items.empty()) return explain_gap(rest);
        if (wants_key) {
            return is_digit(rest[0]) ? "a key in double quotes belongs here; numbers are written like 1000 or 0.25"
                                     : "a key in double quotes belongs here";
        }
        return "a value belongs here: a number like 0.5, \"text\" in double quotes, true, false, [ or {";
    }

    std::string explain_gap(std::string_view rest) const {
        const char closer = open_.back()->is(Json::Type::list) ? ']' : '}';
        if (rest.starts_with('%')) return "a percentage needs quotes, like \"25%\"";
        if (rest.starts_with('"') || rest.starts_with('{')) return "a comma is missing before this";
        return fmt::format("a comma or {} belongs here", closer);
    }

    const Source& source_;
    std::string_view text_;
    Problems& problems_;
    const char* reached_ = nullptr;
    std::size_t token_end_;
    Json root_;
    std::vector<Json*> open_;
    bool in_cells_ = false;
    std::string key_;
    Place key_place_;
    int values_ = 0;
};

}  // namespace

std::optional<Json> parse_json(const Source& source, Problems& problems, std::size_t start) {
    // The parser would take a zero byte for the end of the file.
    if (source.text.find('\0') != std::string::npos) {
        problems.error({&source}, "this is not UTF-8 text (UTF-16, perhaps); save the file as UTF-8");
        return std::nullopt;
    }
    return TreeBuilder(source, problems, start).build();
}

}  // namespace glimmerdeep::loading
