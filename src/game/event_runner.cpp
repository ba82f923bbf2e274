#include "glimmerdeep/game/event_runner.hpp"

#include "glimmerdeep/content/content.hpp"
#include "glimmerdeep/core/oddment.hpp"

namespace glimmerdeep {
namespace {

/// Applies one step, and gives what there is to show of it.
struct Applier {
    using Shown = std::optional<Step>;

    const Content& content;
    GameState& state;
    EventRunner& runner;

    Shown operator()(const step::Chat& chat) const {
        // Its own roll: how often the player chats must not change what the forest holds.
        Random random{static_cast<std::uint64_t>(state.play_ticks)};
        const step::Remark* remark = pick_oddment(chat.remarks, &step::Remark::weight, random);
        return remark == nullptr ? Shown{} : Step{step::Say{remark->text, chat.who}};
    }
    Shown operator()(const step::If& branch) const {
        runner.start(state.world.flags.contains(branch.flag) ? branch.then : branch.otherwise);
        return {};
    }
    Shown operator()(const step::Has& branch) const {
        runner.start(state.count_of(content.items[branch.item]) >= branch.count ? branch.then : branch.otherwise);
        return {};
    }
    Shown operator()(const step::Pay& branch) const {
        const bool can_pay = state.gold >= branch.amount;
        if (can_pay) state.add_gold(-branch.amount);
        runner.start(can_pay ? branch.then : branch.otherwise);
        return {};
    }
    Shown operator()(const step::Grow& grow) const {
        const Party before = state.party;
        if (!grow_to(content, state.party, grow.level)) return {};
        std::string news;
        for (int place = 0; place < before.size(); ++place) {
            const std::string learned = skills_learned(content, before[place], state.party[place]);
            if (!learned.empty())
                news += content.characters[before[place].character].display_name + " learned " + learned + ".\n";
        }
        if (!news.empty()) runner.start({{step::Say{news}}});
        return Step{grow};
    }
    Shown operator()(const step::Set& set) const {
        if (set.value) {
            state.world.flags.insert(set.flag);
        } else {
            state.world.flags.erase(set.flag);
        }
        return {};
    }
    Shown operator()(const step::Give& give) const {
        state.add_item(content.items[give.item], give.count);
        return Step{give};
    }
    Shown operator()(const step::Take& take) const {
        state.add_item(content.items[take.item], -take.count);
        return {};
    }
    Shown operator()(const step::GiveGold& gift) const {
        state.add_gold(gift.amount);
        return gift.amount > 0 ? Step{gift} : Shown{};
    }
    Shown operator()(const step::Join& newcomer) const {
        return join(content, state, newcomer.character) ? Step{newcomer} : Shown{};
    }
    Shown operator()(const step::Rest& step) const {
        rest(content, state);
        return Step{step};
    }
    Shown operator()(const auto& shown) const { return Step{shown}; }
};

}  // namespace

void EventRunner::start(const Steps& steps) { waiting_.insert(waiting_.begin(), steps.begin(), steps.end()); }

std::optional<Step> EventRunner::next(const Content& content, GameState& state) {
    while (!waiting_.empty()) {
        const Step step = std::move(waiting_.front());
        waiting_.pop_front();
        if (std::optional<Step> shown = std::visit(Applier{content, state, *this}, step.action)) return shown;
    }
    return std::nullopt;
}

Steps steps_of(const Chest& chest) {
    Steps steps{{step::Sound{"chest"}}};
    if (chest.item) steps.push_back({step::Give{chest.item, chest.count}});
    if (chest.gold > 0) steps.push_back({step::GiveGold{chest.gold}});
    return steps;
}

Steps steps_of(const Content& content, const Spot& spot) {
    return spot.event ? content.events[spot.event].steps : Steps{{step::Say{spot.text}}};
}

Steps steps_of(const Door& door) { return {{step::Sound{"door"}}, {step::Travel{door.map, door.spawn}}}; }

}  // namespace glimmerdeep
