// A JSON tree in which every key and value knows where it was written, and doubled keys are kept.
#pragma once

#include <memory>
#include <memory_resource>

#include "glimmerdeep/io/spelling.hpp"
#include "problems.hpp"

namespace glimmerdeep::loading {

/// A view of one value: its text and its items belong to a JsonDocument, or to whoever made it.
class Json {
public:
    enum class Type : std::uint8_t { null, boolean, number, text, list, object };

    Json() = default;
    Json(Type type, Place place, double number = 0) : Json(type, place, {.number = number}, 0) {}
    Json(Place place, std::string_view text) : Json(Type::text, place, {.text = text.data()}, text.size()) {}
    Json(Type type, Place place, std::span<const Json> items)
        : Json(type, place, {.items = items.data()}, items.size()) {}
    Json(Place place, std::span<const std::uint32_t> cells)
        : Json(Type::list, place, {.cells = cells.data()}, cells.size()) {
        holds_cells_ = true;
    }
    static Json empty_object(Place place) { return {Type::object, place, std::span<const Json>{}}; }

    /// Makes it a member of an object. The key is written at `offset` of the same source.
    Json& set_key(std::string_view key, std::uint32_t offset) {
        key_ = key.data();
        key_size_ = static_cast<std::uint32_t>(key.size());
        key_offset_ = offset;
        key_initial_ = folded_initial(key);
        return *this;
    }
    /// The same list or object, holding other items.
    Json with_items(std::span<const Json> items) const {
        return Json(type_, place(), items).set_key(key(), key_offset_);
    }

    /// Notes where the closing bracket of a list or object is written.
    void close_at(std::uint32_t offset) { last_offset_ = offset; }

    bool is(Type wanted) const { return type_ == wanted; }
    Place place() const { return {source_, offset_}; }
    std::string_view key() const { return {key_, key_size_}; }
    Place key_place() const { return {source_, key_offset_}; }
    /// How many bytes a parsed list or object takes in its source.
    std::size_t written_size() const { return last_offset_ - offset_ + 1; }
    /// The `folded_initial` of its key, which rules most keys out at a glance.
    char key_initial() const { return key_initial_; }

    // Each of these is zero or empty for a value of another type.
    double number() const { return is(Type::number) || is(Type::boolean) ? value_.number : 0; }
    std::string_view text() const { return is(Type::text) ? std::string_view(value_.text, size_) : ""; }
    /// Of a list, or the members of an object.
    std::span<const Json> items() const {
        return type_ >= Type::list && !holds_cells_ ? std::span(value_.items, size_) : std::span<const Json>{};
    }
    /// A list called "data" that holds only tile numbers, which may be millions, has these in place of items.
    std::span<const std::uint32_t> cells() const {
        return holds_cells_ ? std::span(value_.cells, size_) : std::span<const std::uint32_t>{};
    }

    /// The member whose key folds like `name`, unless it is null.
    const Json* find(std::string_view name) const;
    /// That member's text; empty if it has none.
    std::string_view text_of(std::string_view name) const;
    /// That member's items; empty if it has none.
    std::span<const Json> items_of(std::string_view name) const;
    /// Where that member's value is, or else where this is.
    Place place_of(std::string_view name) const;
    /// For messages: `20.5`, `"many"`, `a list`.
    std::string shown() const;

private:
    union Value {
        double number;
        const char* text;
        const Json* items;
        const std::uint32_t* cells;
    };

    Json(Type type, Place place, Value value, std::size_t size)
        : source_(place.source),
          value_(value),
          offset_(place.offset),
          key_offset_(place.offset),
          size_(static_cast<std::uint32_t>(size)),
          type_(type) {}

    const Source* source_ = nullptr;
    const char* key_ = "";
    Value value_{};
    std::uint32_t offset_ = 0;
    std::uint32_t last_offset_ = 0;
    std::uint32_t key_offset_ = 0;
    std::uint32_t key_size_ = 0;
    std::uint32_t size_ = 0;
    Type type_ = Type::null;
    bool holds_cells_ = false;
    char key_initial_ = '\0';
};

/// Holds the items of trees, and frees them all at once.
class JsonStore {
public:
    template <class Item>
    std::span<const Item> keep(std::span<const Item> items) {
        Item* const kept = std::pmr::polymorphic_allocator<Item>(&memory_).allocate(items.size());
        return {kept, std::uninitialized_copy(items.begin(), items.end(), kept)};
    }

private:
    std::pmr::monotonic_buffer_resource memory_;
};

struct JsonDocument {
    std::string text;  ///< The parser decodes keys and texts in place, so this is no longer what was written.
    JsonStore store;
    Json root;
    int value_count = 0;
};

/// Reads `text`, which stands at `start` of its source. Comments are allowed. A syntax error is reported, and gives
/// null.
std::unique_ptr<JsonDocument> parse_json(std::string text, Place start, Problems& problems);

/// `patch` laid over `base`: objects mix key by key, and anything else is replaced.
Json merged(const Json& base, const Json& patch, JsonStore& store);

}  // namespace glimmerdeep::loading
