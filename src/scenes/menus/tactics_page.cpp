// One hero's row, and how it fights in auto-battle.
#include "dials.hpp"
#include "page.hpp"
#include "pages.hpp"

namespace glimmerdeep {
namespace {

std::vector<Dial> dials_for(Hero& hero) {
    Tactics& tactics = hero.tactics;
    return {
        dial_for(hero.row, "Row",
                 "The back row is safe from close blows, but a close fighter must step out of it to strike.",
                 {"Front", "Back"}),
        dial_for(tactics.role, "Role",
                 "In auto-battle a mage casts while MP lasts, and a healer heals, revives and cures first.",
                 {"Melee", "Ranged", "Mage", "Healer"}),
        dial_for(tactics.targeting, "Target", "Whom to go for in auto-battle. The target is kept until it falls.",
                 {"Anyone", "Weakest", "Strongest", "Closest", "Farthest", "Mages first"}),
        dial_for(tactics.attack_method, "Use skills",
                 "How often auto-battle spends MP on a skill instead of a plain attack.",
                 {"Never", "Seldom", "Half the time", "Mostly"}),
        dial_for(tactics.defense_method, "Defend", "How often auto-battle defends instead.",
                 {"Never", "Rarely", "Often", "When hurt"}),
    };
}

class TacticsPage : public Page {
public:
    TacticsPage(Stage& stage, int place)
        : Page(stage), hero_(stage.state.party[place]), dials_(dials_for(stage.state.party[place])) {}

    Screen screen() const override { return Screen::tactics; }
    const Menu* menu() const override { return &dials_.menu(); }

    void tick(const Controls& controls) override {
        const MenuEvent event = dials_.operate(stage_, controls);
        if (event == MenuEvent::chosen) stage_.keep_checkpoint();
        if (event == MenuEvent::cancelled) stage_.scenes.pop();
    }

    void draw(const Painter& painter) override {
        const Rect list{page_body.x, page_body.y, 330, page_body.height};
        const Rect formation{list.right() + 2, page_body.y, page_body.width - list.width - 2, page_body.height};
        draw_frame(painter, "Tactics: " + stage_.content.characters[hero_.character].display_name, dials_.help());
        painter.panel(list);
        dials_.draw(painter, list);
        painter.prompt(stage_.label_of(Button::auto_battle), "turns auto-battle on and off in a fight",
                       {list.x + 28, list.bottom() - 26});

        painter.panel(formation, false);
        const auto column = [&](Row row) { return formation.x + (row == Row::front ? 85 : 190); };
        painter.text("Front", {column(Row::front), formation.y + 12}, {.color = ink::soft, .align = Align::centre});
        painter.text("Back", {column(Row::back), formation.y + 12}, {.color = ink::soft, .align = Align::centre});
        int y = formation.y + 98;
        for (const Hero& hero : stage_.state.party) {
            const Sprite& sprite =
                stage_.sprites.get_or_stand_in("battlers", stage_.content.characters[hero.character].sprite);
            sprite.draw_on_shadow(painter.canvas, "idle", painter.seconds, {column(hero.row), y},
                                  {.tint = ink::night.faded(&hero == &hero_ ? 0 : 0.45F)});
            y += stage_.state.party.full() ? 55 : 76;
        }
    }

private:
    const Hero& hero_;
    Dials dials_;
};

}  // namespace

std::unique_ptr<Scene> make_tactics_page(Stage& stage, int hero) { return std::make_unique<TacticsPage>(stage, hero); }

}  // namespace glimmerdeep
