#include "soak/mashed_run.hpp"

#include <fmt/core.h>

#include "glimmerdeep/cli/installation.hpp"
#include "glimmerdeep/io/save_format.hpp"
#include "glimmerdeep/scenes/battle_scene.hpp"
#include "glimmerdeep/scenes/flow.hpp"
#include "glimmerdeep/scenes/overworld_scene.hpp"
#include "soak/masher.hpp"
#include "soak/puzzle.hpp"
#include "support/playthrough.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {
namespace {

constexpr int ticks_a_minute = 60 * ticks_per_second;
constexpr int longest_lead_in = 5 * ticks_a_minute;
constexpr int time_to_calm_down = 20 * ticks_a_minute;
constexpr double share_drawn = 1.0 / 60;
constexpr double reload_chance = 1.0 / (10 * ticks_a_minute);

/// Long lists, full stacks and a purse at its limit.
void make_rich(GameState& state) {
    for (const ItemData& item : shipped().items) {
        if (item.price > 0) state.add_item(item, most_of_an_item - 1);
    }
    state.add_gold(most_gold);
}

}  // namespace

MashedRun::MashedRun(const Moment& moment, std::uint64_t seed)
    : random_(Random{seed}.fork()), stage_(shipped(), {{game_folder()}, saves_.path(), seed}) {
    if (moment.state) {
        lead_in(moment);
    } else {
        show_title(stage_);
    }
}

void MashedRun::lead_in(const Moment& moment) {
    GameState state = *moment.state;
    state.world.random = random_.fork();
    if (random_.chance(0.2)) make_rich(state);
    continue_game(stage_, state);
    int ticks_left = random_.below(moment.next == Screen::battle ? ticks_a_minute / 2 : 20);
    bool has_come_up = false;
    autoplay(stage_, {.seed = random_.next(), .side_quests = true}, [&] {
        has_come_up = has_come_up || screen() == moment.next;
        return has_come_up ? ticks_left-- > 0 : stage_.ticks < longest_lead_in;
    });
}

void MashedRun::mash(int ticks, Coverage& coverage) {
    Masher masher(random_.fork());
    Canvas canvas;
    std::optional<Screen> last_drawn;
    for (; ticks > 0; --ticks) {
        const InputFrame input = masher.next();
        stage_.tick(input);
        if (random_.chance(reload_chance)) {
            stage_.reload();
            ++coverage.reloads;
        }
        check_stage();
        // Each screen as it comes up, when it has the least to go on, and a share of all the rest.
        if (random_.chance(screen() == last_drawn ? share_drawn : 0.25)) {
            stage_.draw(canvas, random_.real(0, 1));
            last_drawn = screen();
            ++coverage.frames;
        }
        ++coverage.ticks[screen()];
        coverage.clicks += input.clicked ? 1 : 0;
        if (screen() == Screen::map) coverage.maps.insert(stage_.scenes.top()->name());
        if (screen() == Screen::battle) coverage.battles.insert(stage_.scenes.top()->name());
    }
}

void MashedRun::calm_down() {
    const auto is_calm = [&] {
        return walks_freely(stage_) || (screen() == Screen::title && !stage_.scenes.in_transition());
    };
    for (int ticks = 0; !is_calm(); ++ticks) {
        insist(ticks < time_to_calm_down, "plain presses lead nowhere");
        stage_.tick(InputFrame::tap(way_out()));
        check_stage();
    }
    check_saves();
}

/// Cancel leaves every screen but two, where something has to be chosen.
Button MashedRun::way_out() {
    const Menu* menu = stage_.scenes.top()->menu();
    if (screen() == Screen::game_over && menu != nullptr)
        return menu->current().label == "Title" ? Button::confirm : Button::down;
    if (screen() != Screen::battle || random_.chance(0.1)) return Button::cancel;
    return random_.chance(0.7) ? Button::confirm : Button::down;
}

void MashedRun::play_on(bool to_the_credits) {
    if (screen() == Screen::title) {
        const std::optional<int> slot = stage_.files.latest_slot(stage_.content);
        slot ? continue_game(stage_, *stage_.files.read(stage_.content, *slot).state) : start_new_game(stage_);
    }
    stage_.settings = {};
    std::vector<Goal>& goals = stage_.content.story.goals;
    const Goal* goal = current_goal(goals, stage_.state.world.flags);
    insist(goal != nullptr, "the story is over, and the credits cannot be reached");
    if (!goal->via.empty()) solve_puzzle_afresh(goals[goal - goals.data()]);

    const AutoplayResult result = autoplay(stage_, {.seed = random_.next()}, [&] {
        return to_the_credits || !stage_.state.world.flags.contains(goal->until);
    });
    insist(result.problem.empty(), "the bot " + result.problem);
}

/// The data's own solution holds only for levers that nobody has touched.
void MashedRun::solve_puzzle_afresh(Goal& goal) const {
    GameState state = stage_.state;
    if (state.world.map != goal.map) travel(stage_.content, state, goal.map, "start");
    const std::vector<Arrangement> all = arrangements_of(stage_.content, goal, state);
    const auto solved = std::ranges::find_if(all, &Arrangement::is_solved);
    insist(solved != all.end(), "the puzzle can no longer be solved");
    goal.via.assign(solved->moves.begin(), solved->moves.end() - 1);
    goal.object = solved->moves.back();
}

void MashedRun::check_stage() const {
    const GameState& state = stage_.state;
    insist(state.gold >= 0 && state.gold <= most_gold, "gold is out of range");
    for (const Hero& hero : state.party) {
        const Stats stats = stats_of(stage_.content, hero);
        insist(hero.hp >= 0 && hero.hp <= stats.max_hp && hero.mp >= 0 && hero.mp <= stats.max_mp,
               "HP or MP is out of range");
    }
    if (!walks_freely(stage_)) return;
    const Field& field = dynamic_cast<const OverworldScene&>(*stage_.scenes.top()).field();
    insist(std::ranges::any_of(state.party, &Hero::hp), "a party walks with nobody standing");
    insist(field.obstacles().allows(state.world.position), "the party is inside a wall or a person");
    for (const Monster& monster : field.monsters().all())
        insist(Obstacles{field.grid()}.allows(monster.position), "a monster is inside a wall");
}

void MashedRun::check_saves() const {
    const Content& content = stage_.content;
    insist(stage_.state.party.empty() || decode_save(content, encode_save(content, stage_.state)) == stage_.state,
           "the state does not come back from a save");
    for (int slot = 0; slot < slot_count; ++slot) {
        const SlotState condition = stage_.files.read(content, slot).condition;
        insist(condition == SlotState::empty || condition == SlotState::good, "a save does not open");
    }
    insist(stage_.files.read_settings() == stage_.settings, "the options on disk are not those in force");
}

void MashedRun::insist(bool holds, std::string_view fault) const {
    if (holds) return;
    const Vec2 tile = stage_.state.world.position / tile_size;
    throw std::runtime_error(fmt::format("{}: tick {}, {}, tile {:.1f}, {:.1f}", fault, stage_.ticks,
                                         stage_.scenes.top()->name(), tile.x, tile.y));
}

}  // namespace glimmerdeep::test
