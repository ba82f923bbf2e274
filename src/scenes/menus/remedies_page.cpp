// The bag, or one hero's skills: a list to read, from which whatever heals can be used.
#include <fmt/core.h>

#include "glimmerdeep/game/remedies.hpp"
#include "page.hpp"
#include "pages.hpp"

namespace glimmerdeep {
namespace {

class RemediesPage : public Page {
public:
    RemediesPage(Stage& stage, std::optional<int> caster) : Page(stage), caster_(caster), party_(party_menu(stage)) {
        reload();
    }

    Screen screen() const override {
        if (caster_) return picking_patient_ ? Screen::skills_party : Screen::skills;
        return picking_patient_ ? Screen::items_party : Screen::items;
    }
    const Menu* menu() const override { return picking_patient_ ? &party_ : &list_; }

    void reload() override {
        list_.set_entries(caster_ ? skill_entries() : item_entries());
        picking_patient_ = false;
    }

    void tick(const Controls& controls) override {
        if (!picking_patient_) {
            picking_patient_ = choose_or_leave(list_, controls);
            if (picking_patient_) party_.point_at(first_patient(remedy()).value_or(0));
            return;
        }
        const MenuEvent event = stage_.operate(party_, controls);
        if (event == MenuEvent::cancelled) picking_patient_ = false;
        if (event == MenuEvent::chosen) treat();
    }

    void draw(const Painter& painter) override {
        const Content& content = stage_.content;
        std::string help = caster_ ? "No skills yet." : "The bag is empty.";
        if (list_.size() > 0)
            help = caster_ ? content.skills[remedy().skill].description : content.items[remedy().item].description;
        draw_frame(painter, caster_ ? "Skills: " + party_.entries()[*caster_].label : "Items", help);
        list_.draw_on_panel(painter, page_left, !picking_patient_);
        draw_party_cards(stage_, painter, party_, page_right, picking_patient_);
    }

private:
    Remedy remedy() const {
        if (caster_) return {id_in<SkillId>(list_.current()), {}, *caster_};
        const auto item = id_in<ItemId>(list_.current());
        return {stage_.content.items[item].skill_id, item};
    }

    std::optional<int> first_patient(const Remedy& used) const {
        for (int place = 0; place < party_.size(); ++place) {
            if (would_help(stage_.content, stage_.state, used, place)) return place;
        }
        return std::nullopt;
    }

    void treat() {
        const Remedy used = remedy();
        if (!use_remedy(stage_.content, stage_.state, used, party_.cursor())) return stage_.play_sound("denied");
        stage_.play_sound(stage_.content.skills[used.skill].sound);
        stage_.keep_checkpoint();
        reload();
        picking_patient_ = first_patient(used).has_value();
    }

    std::vector<MenuEntry> item_entries() const {
        std::vector<const ItemData*> held;
        for (const ItemData& item : stage_.content.items) {
            if (stage_.state.count_of(item) > 0) held.push_back(&item);
        }
        // Medicine first, then what is thrown, equipment and keepsakes.
        std::ranges::stable_sort(held, {}, [&](const ItemData* item) {
            return item->skill_id ? (works_outside_battle(stage_.content.skills[item->skill_id]) ? 0 : 1)
                                  : (item->slot ? 2 : 3);
        });
        std::vector<MenuEntry> entries;
        for (const ItemData* item : held) {
            const Remedy used{item->skill_id, stage_.content.items.id_of(*item)};
            entries.push_back(bag_entry(stage_, *item, first_patient(used).has_value()));
        }
        return entries;
    }

    std::vector<MenuEntry> skill_entries() const {
        std::vector<MenuEntry> entries;
        for (const SkillId id : skills_of(stage_.content, stage_.state.party[*caster_])) {
            const SkillData& skill = stage_.content.skills[id];
            entries.push_back({skill.display_name, id.index, skill.icon,
                               skill.partners.empty() ? fmt::format("{} MP", skill.mp_cost) : "Duet",
                               first_patient({id, {}, *caster_}).has_value()});
        }
        return entries;
    }

    std::optional<int> caster_;
    Menu list_;
    Menu party_;
    bool picking_patient_ = false;
};

}  // namespace

std::unique_ptr<Scene> make_items_page(Stage& stage) { return std::make_unique<RemediesPage>(stage, std::nullopt); }

std::unique_ptr<Scene> make_skills_page(Stage& stage, int hero) { return std::make_unique<RemediesPage>(stage, hero); }

}  // namespace glimmerdeep
