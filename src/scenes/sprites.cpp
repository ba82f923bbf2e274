#include "glimmerdeep/scenes/sprites.hpp"

#include <array>

#include "glimmerdeep/io/load.hpp"
#include "glimmerdeep/ui/painter.hpp"

namespace glimmerdeep {

namespace {

SheetLayout single_frame(Point size) { return {size, {size.x / 2, size.y}}; }

}  // namespace

Sprite::Sprite(Picture& picture, std::optional<SheetLayout> layout)
    : picture_(picture),
      layout_(std::move(layout).value_or(single_frame(picture.image().size()))),
      body_(picture.image().visible_part(source_of(layout_of("idle"), 0)).moved(-layout_.anchor)) {}

Rect Sprite::extent() const {
    if (extent_) return *extent_;
    const AnimationLayout idle = layout_of("idle");
    Rect all = body_;
    for (int frame = 1; frame < idle.frames; ++frame)
        all = all.joined(picture_.image().visible_part(source_of(idle, frame)).moved(-layout_.anchor));
    return extent_.emplace(all);
}

Point Sprite::shadow_radii() const {
    const int half_width = std::max(body_.width * 3 / 8, 8);
    return {half_width, std::clamp(half_width / 3, 4, 14)};
}

Rect Sprite::reach() const {
    const Point radii = shadow_radii();
    const Rect frame = source_of({}, 0).moved(-layout_.anchor);
    return frame.joined({-radii.x, -radii.y, 2 * radii.x, 2 * radii.y});
}

std::string Sprite::facing(std::string_view animation, Facing facing) const {
    constexpr std::array suffixes{"_down", "_left", "_right", "_up"};
    const char* suffix = suffixes.at(static_cast<std::size_t>(facing));
    for (const std::string& name :
         {std::string(animation) + suffix, std::string(animation), std::string("idle") + suffix}) {
        if (has(name)) return name;
    }
    return "idle";
}

float Sprite::duration(std::string_view animation) const {
    const AnimationLayout layout = layout_of(animation);
    return layout.frames / layout.fps;
}

void Sprite::draw(Canvas& canvas, std::string_view animation, float seconds, Point feet, const Paint& paint) const {
    const AnimationLayout layout = layout_of(animation);
    const int frame = static_cast<int>(std::clamp(seconds * layout.fps, 0.0F, 1e9F));
    draw_frame(canvas, animation, layout.loop ? frame % layout.frames : std::min(frame, layout.frames - 1), feet,
               paint);
}

void Sprite::draw_on_shadow(Canvas& canvas, std::string_view animation, float seconds, Point feet,
                            const Paint& paint) const {
    canvas.fill_ellipse(feet, shadow_radii(), ink::night.faded(0.32F * paint.opacity * (1 - paint.dissolve)));
    draw(canvas, animation, seconds, feet, paint);
}

void Sprite::draw_frame(Canvas& canvas, std::string_view animation, int frame, Point feet, const Paint& paint) const {
    const Point anchor{paint.flip_x ? layout_.frame_size.x - layout_.anchor.x : layout_.anchor.x, layout_.anchor.y};
    canvas.draw(picture_.image(), source_of(layout_of(animation), frame), feet - anchor, paint);
}

void Sprite::draw_face(Canvas& canvas, const Rect& area, const Paint& paint) const {
    const Rect frame = source_of(layout_of("idle"), 0);
    const Point face = layout_.face.value_or(layout_.anchor + Point{body_.centre().x, body_.y + area.height / 2});
    const Point corner = frame.corner() + face - area.size() / 2;
    const Rect crop = Rect{corner.x, corner.y, area.width, area.height}.clipped(frame);
    canvas.draw(picture_.image(), crop, area.corner() + crop.corner() - corner, paint);
}

AnimationLayout Sprite::layout_of(std::string_view animation) const {
    auto found = layout_.animations.find(animation);
    if (found == layout_.animations.end()) found = layout_.animations.find("idle");
    if (found == layout_.animations.end())
        found = std::ranges::min_element(layout_.animations, {}, [](const auto& entry) { return entry.second.row; });
    return found == layout_.animations.end() ? AnimationLayout{} : found->second;
}

Rect Sprite::source_of(const AnimationLayout& animation, int frame) const {
    const Point size = layout_.frame_size;
    return {frame * size.x, animation.row * size.y, size.x, size.y};
}

const Sprite& Sprites::get(std::string_view folder, std::string_view name) {
    const std::string path = std::string(folder) + "/" + std::string(name);
    if (const auto kept = by_name_.find(path); kept != by_name_.end()) return kept->second;
    Picture& picture = pictures_.asset(path);
    const auto layout = picture.file().empty() ? std::nullopt : load_sheet_layout(picture.file());
    return by_name_.try_emplace(path, picture, layout).first->second;
}

const Sprite& Sprites::get_or_stand_in(std::string_view folder, std::string_view name) {
    const Sprite& own = get(folder, name);
    return own.body().empty() ? get("battlers", "stand_in") : own;
}

}  // namespace glimmerdeep
