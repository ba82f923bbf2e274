// One screen, or one layer of a screen. Only the top scene of the stack gets input.
#pragma once

#include <string>

#include "glimmerdeep/scenes/screen.hpp"
#include "glimmerdeep/ui/menu.hpp"

namespace glimmerdeep {

class Stage;

enum class Layer : std::uint8_t {
    world,  ///< Covers the screen.
    page,   ///< Dims the world, and hides the pages and popups below it.
    popup,
};

class Scene {
public:
    explicit Scene(Stage& stage) : stage_(stage) {}
    virtual ~Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    virtual Screen screen() const = 0;
    /// For screenshots and messages: the screen's name, and the id of the map or the battle.
    virtual std::string name() const { return std::string(name_of(screen())); }
    virtual void tick(const Controls& controls) = 0;
    virtual void draw(const Painter& painter) = 0;
    virtual Layer layer() const { return Layer::world; }
    /// The menu that has the cursor, if one does.
    virtual const Menu* menu() const { return nullptr; }
    virtual bool minds_mouse() const { return menu() != nullptr; }

    /// Where a click means cancel.
    virtual Rect back_button() const { return {}; }

    /// It has become the top scene, for the first time or again, and no transition is hiding it.
    virtual void take_focus() {}
    /// The data has been reloaded: pointers into it, and into pictures, are stale.
    virtual void reload() {}

protected:
    Stage& stage_;
};

/// For menus whose values are indices into a table.
template <class SomeId>
SomeId id_in(const MenuEntry& entry) {
    return {static_cast<std::uint16_t>(entry.value)};
}

}  // namespace glimmerdeep
