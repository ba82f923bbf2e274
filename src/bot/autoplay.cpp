#include "glimmerdeep/bot/autoplay.hpp"

#include <utility>

#include <fmt/core.h>

#include "fighter.hpp"
#include "glimmerdeep/core/time.hpp"
#include "glimmerdeep/scenes/dialogue_scene.hpp"
#include "glimmerdeep/scenes/overworld_scene.hpp"
#include "quartermaster.hpp"
#include "traveller.hpp"

namespace glimmerdeep {
namespace {

constexpr int ticks_a_press = 14;
constexpr int characters_read_a_second = 20;
constexpr int ticks_to_read_spoils = 120;
// It gives up on a goal that takes longer than this, or on a way that stays shut for longer than that.
constexpr int patience = 25 * 60 * ticks_per_second;
constexpr int patience_when_blocked = 10 * ticks_per_second;

Picks menu_tour() {
    constexpr Button back = Button::cancel;
    return {"Items", back, "Skills",   0,         back,      back,        "Equipment", 0,        0,
            back,    back, back,       "Tactics", 0,         back,        back,        "Quests", back,
            "Map",   back, "Bestiary", back,      "Options", "Controls…", back,        back};
}

class Bot {
public:
    Bot(const Stage& stage, const AutoplayOptions& options)
        : stage_(stage),
          options_(options),
          traveller_(stage.content, stage.state, options.side_quests),
          fighter_(Random{~options.seed}.fork()) {}

    bool is_done() const { return result_.finished || !result_.problem.empty(); }
    AutoplayResult result() && { return std::move(result_); }

    InputFrame next_input() {
        ++result_.ticks;
        watch_progress();
        const Scene* scene = stage_.scenes.top();
        if (scene == nullptr || stage_.scenes.in_transition()) return {};
        ticks_here_ = scene->screen() == screen_ ? ticks_here_ + 1 : 0;
        screen_ = scene->screen();
        if (const auto* overworld = dynamic_cast<const OverworldScene*>(scene)) return explore(*overworld);

        has_looked_ = false;
        const auto* battle = dynamic_cast<const BattleScene*>(scene);
        if (battle != nullptr) note_fight(*battle);
        if (const auto* dialogue = dynamic_cast<const DialogueScene*>(scene);
            dialogue != nullptr && is_reading(*dialogue))
            return {};
        if (++ticks_since_press_ < ticks_a_press) return {};
        const std::optional<Button> button = battle != nullptr ? fight(*battle) : operate(*scene);
        if (!button) return {};
        ticks_since_press_ = 0;
        return InputFrame::tap(*button);
    }

private:
    static bool is_reading(const DialogueScene& dialogue) {
        return dialogue.page_ticks() * characters_read_a_second < dialogue.page_length() * ticks_per_second;
    }

    void watch_progress() {
        if (++ticks_on_goal_ <= patience && ticks_blocked_ <= patience_when_blocked) return;
        const WorldState& world = stage_.state.world;
        result_.problem = fmt::format("{} {}; stopped in {} at tile {:.0f}, {:.0f}, on the {} screen",
                                      ticks_blocked_ > 0 ? "found no way to" : "made no progress with",
                                      goal_ == nullptr ? "the credits, with every goal done"
                                                       : fmt::format(R"("{}" (until {}))", goal_->object, goal_->until),
                                      world.map ? stage_.content.maps[world.map].id : "no map",
                                      world.position.x / tile_size, world.position.y / tile_size, name_of(screen_));
    }

    InputFrame explore(const OverworldScene& overworld) {
        const WorldState& world = stage_.state.world;
        const bool has_arrived = world.map != std::exchange(map_, world.map);
        const float moved = distance(std::exchange(position_, world.position), world.position);
        if (has_looked_ && !has_arrived) result_.steps += moved / tile_size;
        const Goal* goal = traveller_.goal();
        if (std::exchange(goal_, goal) != goal) ticks_on_goal_ = 0;
        in_fight_ = false;
        ticks_since_press_ = 0;
        if (has_arrived && !slot_to_reload_ && result_.steps > 0) slot_to_reload_ = autosave_slot;
        if (!overworld.obeys_player() || has_arrived) has_looked_ = false;
        if (!overworld.obeys_player()) return {};

        if (!has_looked_) {
            picks_ = plan_menu();
            if (!picks_.empty()) return InputFrame::tap(Button::cancel);
            traveller_.look_again();
            has_looked_ = true;
        }
        const std::optional<InputFrame> input = traveller_.step(overworld.field(), goal);
        ticks_blocked_ = input ? 0 : ticks_blocked_ + 1;
        return input.value_or(InputFrame{});
    }

    Picks plan_menu() {
        if (const std::optional<int> slot = std::exchange(slot_to_reload_, std::nullopt); slot && options_.reloads) {
            ++result_.reloads;
            return {"Title", "Title", "Continue", *slot};
        }
        const bool is_well_along = 2 * std::ssize(stage_.state.bestiary) >= stage_.content.enemies.size();
        if (options_.tours_menus && is_well_along && !std::exchange(has_toured_, true)) return menu_tour();
        return plan_upkeep(stage_.content, stage_.state);
    }

    void note_fight(const BattleScene& scene) {
        if (!std::exchange(in_fight_, true)) {
            if (result_.fights.empty()) result_.first_fight_at = result_.ticks;
            result_.fights.push_back({scene.encounter(), stage_.state.world.map, stage_.state.party});
        }
        FightRecord& record = result_.fights.back();
        ++record.ticks;
        record.rounds = scene.battle().round();
        record.won = scene.battle().state() == BattleState::victory;
    }

    std::optional<Button> fight(const BattleScene& scene) {
        if (scene.prompt() != BattlePrompt::none) return fighter_.press(scene, stage_.state);
        fighter_.forget();
        ticks_since_press_ = 0;
        return std::nullopt;
    }

    std::optional<Button> operate(const Scene& scene) {
        const Menu* menu = scene.menu();
        if (screen_ == Screen::question && menu == nullptr) return Button::confirm;
        if (!picks_.empty()) return press_next(menu, picks_);
        switch (screen_) {
            case Screen::dialogue:
                return Button::confirm;
            case Screen::victory:
                return ticks_here_ < ticks_to_read_spoils ? std::nullopt : std::optional(Button::confirm);
            case Screen::credits:
                return std::nullopt;
            case Screen::the_end:
                result_.finished = ticks_here_ > ticks_per_second;
                return std::nullopt;
            case Screen::game_over:
                in_fight_ = false;
                return toward_first_entry(menu);
            case Screen::save:
                slot_to_reload_ = menu->entries().front().value;
                return toward_first_entry(menu);
            case Screen::title:
            case Screen::question:
                return toward_first_entry(menu);
            case Screen::shop:
                // In on one visit to the counter, and out on the next.
                has_browsed_ = !has_browsed_;
                if (has_browsed_) picks_ = {"Buy"};
                break;
            case Screen::shop_buy:
                picks_ = plan_purchase(stage_.content, stage_.state, *menu);
                break;
            default:
                break;
        }
        return press_next(menu, picks_);
    }

    static std::optional<Button> toward_first_entry(const Menu* menu) {
        return menu == nullptr ? std::nullopt : std::optional(press_toward(*menu, menu->entries().front().value));
    }

    const Stage& stage_;
    AutoplayOptions options_;
    AutoplayResult result_;
    Traveller traveller_;
    Fighter fighter_;
    Picks picks_;

    Screen screen_ = Screen::title;
    const Goal* goal_ = nullptr;
    MapId map_;
    Vec2 position_;
    std::optional<int> slot_to_reload_;
    int ticks_here_ = 0;
    int ticks_since_press_ = 0;
    int ticks_on_goal_ = 0;
    int ticks_blocked_ = 0;
    bool has_looked_ = false;
    bool has_browsed_ = false;
    bool has_toured_ = false;
    bool in_fight_ = false;
};

}  // namespace

AutoplayResult autoplay(Stage& stage, const AutoplayOptions& options, const std::function<bool()>& after_tick) {
    Bot bot(stage, options);
    do {
        stage.tick(bot.next_input());
    } while ((!after_tick || after_tick()) && !bot.is_done());
    return std::move(bot).result();
}

}  // namespace glimmerdeep
