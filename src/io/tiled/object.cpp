#include "object.hpp"

namespace glimmerdeep::loading {

void describe(Fields& fields, Vec2& point) {
    fields.require("x", point.x, coordinate);
    fields.require("y", point.y, coordinate);
}

bool TiledObject::read(const Json& source, Reader& reader) {
    constexpr Real extent{0, coordinate.most};
    constexpr List<Record> corners{{}, 0, 1000};
    place = source.place();
    Fields fields(source, reader);
    fields.add("id", id, tiled_id);
    name_place = fields.add("name", name, Text{}) && !name.empty() ? source.place_of("name") : place;
    fields.add("x", position.x, coordinate);
    fields.add("y", position.y, coordinate);
    fields.add("width", size.x, extent);
    fields.add("height", size.y, extent);
    fields.add("rotation", rotation, coordinate);
    fields.add("visible", visible, Boolean{});
    if (double number = 0; fields.add("gid", number, Real{0, UINT32_MAX})) gid = static_cast<std::uint32_t>(number);
    if (bool is_one = false; fields.add("ellipse", is_one, Boolean{}) && is_one) form = Form::ellipse;
    if (bool is_one = false; fields.add("point", is_one, Boolean{}) && is_one) form = Form::point;
    if (fields.add("polygon", points, corners)) form = Form::polygon;
    if (fields.add("polyline", points, corners)) form = Form::polyline;
    if (const std::string_view given = class_of(source); !given.empty()) {
        type = given;
        type_place = source.place_of(source.text_of("type").empty() ? "class" : "type");
    }
    properties.add_from(source, reader);
    return fields.finish(Fields::Others::ignore);
}

std::vector<Vec2> TiledObject::outline() const {
    std::vector<Vec2> corners = points;
    if (form == Form::ellipse) {
        constexpr int sides = 48;
        for (int side = 0; side < sides; ++side) {
            const Vec2 ray = Placement::turned({}, 360.0F * side / sides).x_axis;
            corners.push_back(Vec2{size.x * (1 + ray.x), size.y * (1 + ray.y)} / 2);
        }
    } else if (form == Form::rectangle && size != Vec2{}) {
        corners = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    }
    if (corners.empty()) corners.emplace_back();
    std::ranges::transform(corners, corners.begin(), Placement::turned(position, rotation));
    return corners;
}

void Properties::add_from(const Json& owner, Reader& reader) {
    place_ = owner.place();
    for (const Json* property : objects_in(owner, "properties", reader)) {
        const Json* value = property->find("value");
        // Tiled has no null: a property that is left unset is empty text, or the object 0.
        const bool is_unset =
            !value || (value->is(Json::Type::text) ? value->text().empty()
                                                   : property->text_of("type") == "object" && value->number() == 0);
        members_.push_back(is_unset ? Json(Json::Type::null, property->place_of("value")) : *value);
        members_.back().set_key(property->text_of("name"), property->place_of("name").offset);
    }
}

std::size_t Properties::bytes() const {
    std::size_t total = 0;
    for (const Json& member : members_) total += member.text().size();
    return total;
}

std::string_view class_of(const Json& owner) {
    const std::string_view type = owner.text_of("type");
    return type.empty() ? owner.text_of("class") : type;
}

std::vector<const Json*> objects_in(const Json& owner, std::string_view key, Reader& reader) {
    std::vector<const Json*> objects;
    const Json* list = owner.find(key);
    if (!list || !is_list(*list, reader)) return objects;
    for (const Json& item : list->items()) {
        if (is_object(item, reader)) objects.push_back(&item);
    }
    return objects;
}

void describe(Fields& fields, Presence& presence) {
    fields.add("if", presence.if_flags, FlagList{}, "It is there only while these flags (a, b) are all set.");
    fields.add("unless", presence.unless_flags, FlagList{}, "It is gone while any of these flags is set.");
}

void block_shape(CollisionGrid& grid, std::span<const Vec2> corners, const Area& bounds, Cell kind) {
    const auto is_upright = [&](int side) {
        return corners[side].x == corners[(side + 1) % 4].x || corners[side].y == corners[(side + 1) % 4].y;
    };
    if (corners.size() == 4 && is_upright(0) && is_upright(1) && is_upright(2) && is_upright(3))
        return grid.block(bounds, kind);
    const auto row_at = [&](float y) {
        return static_cast<int>(std::clamp<float>(y / cell_size, 0, grid.size().y - 1));
    };
    std::vector<float> crossings;
    for (int row = row_at(bounds.y); row <= row_at(bounds.bottom()); ++row) {
        const float y = centre_of({0, row}).y;
        crossings.clear();
        Vec2 from = corners.back();
        for (const Vec2 to : corners) {
            if ((from.y > y) != (to.y > y)) crossings.push_back(mix(from, to, (y - from.y) / (to.y - from.y)).x);
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t at = 0; at + 1 < crossings.size(); at += 2) {
            grid.block({crossings[at], y, crossings[at + 1] - crossings[at], 1}, kind);
        }
    }
}

}  // namespace glimmerdeep::loading
