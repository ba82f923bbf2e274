// One hero's three slots, and what each item in the bag would do to its stats.
#include "glimmerdeep/game/equipment.hpp"
#include "page.hpp"
#include "pages.hpp"

namespace glimmerdeep {
namespace {

constexpr std::array slot_names{"Weapon", "Armor", "Charm"};

class EquipmentPage : public Page {
public:
    EquipmentPage(Stage& stage, int place) : Page(stage), place_(place) { reload(); }

    Screen screen() const override { return picking_item_ ? Screen::equipment_choice : Screen::equipment; }
    const Menu* menu() const override { return picking_item_ ? &choices_ : &slots_; }

    void reload() override {
        std::vector<MenuEntry> slots;
        for (const ItemId worn : hero().equipment) {
            const int index = static_cast<int>(slots.size());
            slots.push_back({worn ? stage_.content.items[worn].display_name : "–", index,
                             worn ? stage_.content.items[worn].icon : "", slot_names.at(index)});
        }
        slots_.set_entries(std::move(slots));
        list_choices();
    }

    void tick(const Controls& controls) override {
        if (!picking_item_) {
            const int before = slots_.cursor();
            picking_item_ = choose_or_leave(slots_, controls);
            if (slots_.cursor() != before) list_choices();
            return;
        }
        const MenuEvent event = stage_.operate(choices_, controls);
        if (event != MenuEvent::chosen && event != MenuEvent::cancelled) return;
        if (event == MenuEvent::chosen && !equip(stage_.content, stage_.state, place_, slot(), choice()))
            stage_.notify("The bag has no room for that");
        stage_.keep_checkpoint();
        picking_item_ = false;
        reload();
    }

    void draw(const Painter& painter) override {
        const Content& content = stage_.content;
        const CharacterData& character = content.characters[hero().character];
        const ItemId shown = picking_item_ ? choice() : worn_in(hero(), slot());
        draw_frame(painter, "Equipment: " + character.display_name, shown ? content.items[shown].description : "");
        draw_stacked(painter, slots_, choices_, picking_item_);

        painter.panel(page_right, false);
        stage_.sprites.get_or_stand_in("battlers", character.sprite)
            .draw_on_shadow(painter.canvas, "idle", painter.seconds, page_right.corner() + Point{72, 168});
        draw_stats(painter, {page_right.x + 144, page_right.y + 80, 196, 0}, stats_of(content, hero()),
                   stats_of(content, wearing(hero(), slot(), shown)));
    }

private:
    const Hero& hero() const { return stage_.state.party[place_]; }
    GearSlot slot() const { return static_cast<GearSlot>(slots_.cursor()); }
    ItemId choice() const { return id_in<ItemId>(choices_.current()); }

    void list_choices() {
        std::vector<MenuEntry> entries;
        for (const ItemData& item : stage_.content.items) {
            if (item.slot == slot() && can_wear(hero(), item) && stage_.state.count_of(item) > 0)
                entries.push_back(bag_entry(stage_, item));
        }
        const auto price_of = [this](const MenuEntry& entry) {
            return stage_.content.items[id_in<ItemId>(entry)].price;
        };
        std::ranges::stable_sort(entries, std::greater{}, price_of);
        entries.push_back({"Nothing", ItemId::none});
        choices_ = Menu(std::move(entries));
    }

    int place_;
    Menu slots_;
    Menu choices_;
    bool picking_item_ = false;
};

}  // namespace

std::unique_ptr<Scene> make_equipment_page(Stage& stage, int hero) {
    return std::make_unique<EquipmentPage>(stage, hero);
}

}  // namespace glimmerdeep
