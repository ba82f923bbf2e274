#include "situation.hpp"

#include <fmt/format.h>

#include "glimmerdeep/core/text.hpp"
#include "lookup.hpp"

namespace glimmerdeep {
namespace {

struct Setting {
    Seats seats;
    std::string value;
};

/// "WHO=VALUE", where WHO is an id or a name; without it, every enemy.
Setting parse_setting(const Battle& battle, std::string_view flag, const std::string& text) {
    const std::size_t equals = text.rfind('=');
    if (equals == std::string::npos) return {battle.seated() & Seats::enemies(), text};
    const std::string who = text.substr(0, equals);
    const Seats seats = battle.seated().where([&](Seat seat) {
        const BattlerData& data = *battle[seat].data;
        return same_word(who, data.id) || same_word(who, data.display_name) || same_word(who, battle.name_of(seat));
    });
    if (seats) return {seats, text.substr(equals + 1)};
    std::vector<std::string> names;
    for (const Seat seat : battle.seated()) names.push_back(battle.name_of(seat));
    throw UsageError(
        fmt::format("{}: {} is not in this battle, which has {}", flag, in_quotes(who), fmt::join(names, ", ")));
}

/// "12", or "30%" of `most`.
int parse_points(std::string_view flag, const std::string& text, int most) {
    const bool is_share = text.ends_with('%');
    const int number = parsed<int>(text.substr(0, text.size() - (is_share ? 1 : 0))).value_or(-1);
    if (number < 0 || number > (is_share ? 100 : most)) {
        throw UsageError(fmt::format("{}: {} is neither a whole number from 0 to {} nor a share like 30%", flag,
                                     in_quotes(text), most));
    }
    return is_share ? std::max(most * number / 100, std::min(number, 1)) : number;
}

}  // namespace

void Situation::add_to(std::vector<Option>& options) {
    options.push_back(
        {"--hp", &hp_,
         "WHO=12 or WHO=30%, where WHO is an id or a name like cave_bat_b; without WHO=, every enemy; repeatable"});
    options.push_back({"--mp", &mp_, "The same for MP"});
    options.push_back({"--status", &statuses_, "WHO=STATUS; repeatable"});
    options.push_back(
        {"--used", &used_, "WHO=SKILL: it has used this skill, so its ONCE patterns are spent; repeatable"});
    options.push_back({"--round", Option::Count{&round_, 1, 9999}, "The round"});
}

void Situation::stage(Battle& battle) const {
    const auto apply = [&](std::string_view flag, const std::vector<std::string>& texts, auto change) {
        for (const std::string& text : texts) {
            const Setting setting = parse_setting(battle, flag, text);
            for (const Seat seat : setting.seats) change(seat, setting.value);
        }
    };
    const Content& content = battle.content();
    apply("--hp", hp_, [&](Seat seat, const std::string& value) {
        battle.stage_vitals(seat, parse_points("--hp", value, battle[seat].stats.max_hp), battle[seat].mp);
    });
    apply("--mp", mp_, [&](Seat seat, const std::string& value) {
        battle.stage_vitals(seat, battle[seat].hp, parse_points("--mp", value, battle[seat].stats.max_mp));
    });
    apply("--status", statuses_, [&](Seat seat, const std::string& value) {
        battle.stage_status(seat, find_or_refuse(content.statuses, value, "status"));
    });
    apply("--used", used_, [&](Seat seat, const std::string& value) {
        battle.stage_used(seat, find_or_refuse(content.skills, value, "skill"));
    });
    battle.stage_round(static_cast<int>(round_));
    if (!battle.allies_of(0) || !battle.foes_of(0)) throw UsageError("--hp: each side needs someone standing");
}

}  // namespace glimmerdeep
