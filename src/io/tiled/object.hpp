// What all of Tiled's objects have, whether they stand on a map, in a template or on a tile: a class, a shape and
// properties.
#pragma once

#include "../fields/types.hpp"

namespace glimmerdeep::loading {

constexpr Real coordinate{-1e6, 1e6};
constexpr Whole tiled_id{0, INT32_MAX};

/// Tiled's list of properties, as the members of a plain object.
class Properties {
public:
    Properties() = default;
    Properties(const Json& owner, Reader& reader) { add_from(owner, reader); }

    void add_from(const Json& owner, Reader& reader);
    int size() const { return static_cast<int>(members_.size()); }
    /// Of all their texts.
    std::size_t bytes() const;
    Json json() const { return {Json::Type::object, place_, members_}; }

private:
    Place place_;
    std::vector<Json> members_;
};

struct TiledObject {
    enum class Form : std::uint8_t { rectangle, ellipse, point, polygon, polyline };

    Place place;
    Place name_place;
    Place type_place;
    int id = 0;
    std::string name;
    std::string type;
    Form form = Form::rectangle;
    Vec2 position;
    Vec2 size;
    float rotation = 0;
    bool visible = true;
    std::vector<Vec2> points;  ///< From `position`.
    std::uint32_t gid = 0;     ///< For a tile object.
    Properties properties;

    /// Takes what `source` gives and keeps the rest, so that an object can be read over its template.
    bool read(const Json& source, Reader& reader);
    /// Its corners on the map.
    std::vector<Vec2> outline() const;
    /// What it is as an obstacle.
    Cell solid_kind() const { return is_one_of(type, "low") ? Cell::low : Cell::wall; }
};

/// Tiled 1.9 calls it "class", and all other versions "type".
std::string_view class_of(const Json& owner);
/// The objects in one of `owner`'s lists. Anything else there is reported.
std::vector<const Json*> objects_in(const Json& owner, std::string_view key, Reader& reader);

/// The `if` and `unless` properties, which props and most classes of object take.
void describe(Fields& fields, Presence& presence);

/// Raises the cells whose centres lie in the shape, whose box is `bounds`.
void block_shape(CollisionGrid& grid, std::span<const Vec2> corners, const Area& bounds, Cell kind);

}  // namespace glimmerdeep::loading
