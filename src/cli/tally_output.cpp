#include "tally_output.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "glimmerdeep/lab/statistics.hpp"
#include "text_table.hpp"
#include "trial_options.hpp"

namespace glimmerdeep {
namespace {

using Counts = std::vector<std::pair<std::string, std::int64_t>>;

/// The counts that are not 0, by the id of their row.
template <class Row>
Counts named_counts(const Table<Row>& table, const std::vector<std::int64_t>& counts) {
    Counts named;
    for (const Row& row : table) {
        if (const std::int64_t count = counts[table.id_of(row).index]; count > 0) named.emplace_back(row.id, count);
    }
    return named;
}

Counts target_counts(const Tally& tally, const BattlerTally& battler) {
    Counts named;
    for (int seat = 0; seat < seat_count; ++seat) {
        if (battler.targets[seat] > 0) named.emplace_back(tally.battlers[seat].name, battler.targets[seat]);
    }
    return named;
}

/// "attack 62%, charge 38%".
std::string mix_of(Counts counts) {
    std::ranges::stable_sort(counts, std::greater{}, &Counts::value_type::second);
    double total = 0;
    for (const auto& [name, count] : counts) total += count;
    std::vector<std::string> parts;
    for (const auto& [name, count] : counts) parts.push_back(fmt::format("{} {:.0f}%", name, 100 * count / total));
    return fmt::to_string(fmt::join(parts, ", "));
}

struct Figure {
    std::string name;
    Measure measure;
    bool is_share = true;

    std::string text_of(double value, std::string_view sign = "") const {
        return is_share ? fmt::format("{}{:.2f}%", sign, value * 100) : fmt::format("{}{:.2f} ", sign, value);
    }
    std::string interval() const {
        return measure.low < measure.high ? text_of(measure.low) + " to " + text_of(measure.high) : "";
    }
};

std::vector<Figure> figures_of(const Simulation& result) {
    const Tally& tally = result.tally;
    const Cost cost = cost_of(result.trial, tally);
    return {{"wins", share_of(tally.wins, tally.battles)},
            {"losses", share_of(tally.losses, tally.battles)},
            {"escapes", share_of(tally.escapes, tally.battles)},
            {"draws", share_of(tally.draws, tally.battles)},
            {"rounds", mean_of(tally.rounds, tally.rounds_squared, tally.battles), false},
            {"party HP lost", {cost.hp}},
            {"party MP spent", {cost.mp}}};
}

std::string outcome_table(const Simulation& result, const Simulation* baseline) {
    TextRows rows{{"", baseline ? "what if" : "result", "95% interval"}};
    const std::vector<Figure> figures = figures_of(result);
    for (const Figure& figure : figures)
        rows.push_back({figure.name, figure.text_of(figure.measure.value), figure.interval()});
    if (baseline) {
        rows[0].insert(rows[0].end(), {"baseline", "95% interval", "change"});
        for (std::size_t index = 0; const Figure& before : figures_of(*baseline)) {
            const double change = figures[index++].measure.value - before.measure.value;
            rows[index].insert(rows[index].end(), {before.text_of(before.measure.value), before.interval(),
                                                   before.text_of(change, change > 0 ? "+" : "")});
        }
    }
    return text_table("<>>>>>", rows);
}

std::string battler_table(const Simulation& result) {
    const Tally& tally = result.tally;
    TextRows rows{{"battler", "HP left", "MP left", "moves and targets"}};
    for (const BattlerTally& battler : tally.battlers) {
        if (battler.name.empty()) continue;
        rows.push_back({battler.name, fmt::format("{:.1f}", tally.per_battle(battler.hp_left)),
                        fmt::format("{:.1f}", tally.per_battle(battler.mp_left)),
                        mix_of(named_counts(result.content.skills, battler.skills))});
        const std::string targets = mix_of(target_counts(tally, battler));
        if (!targets.empty()) rows.push_back({"", "", "", "on " + targets});
    }
    return text_table("<>><", rows);
}

nlohmann::ordered_json json_of(const Counts& counts) {
    auto object = nlohmann::ordered_json::object();
    for (const auto& [name, count] : counts) object[name] = object.value(name, std::int64_t{0}) + count;
    return object;
}

nlohmann::ordered_json json_of(const Simulation& result) {
    const Tally& tally = result.tally;
    auto battlers = nlohmann::ordered_json::array();
    for (const BattlerTally& battler : tally.battlers) {
        if (battler.name.empty()) continue;
        battlers.push_back({{"name", battler.name},
                            {"mean_hp_left", tally.per_battle(battler.hp_left)},
                            {"mean_mp_left", tally.per_battle(battler.mp_left)},
                            {"skills", json_of(named_counts(result.content.skills, battler.skills))},
                            {"targets", json_of(target_counts(tally, battler))}});
    }
    return {{"battles", tally.battles},
            {"wins", tally.wins},
            {"losses", tally.losses},
            {"escapes", tally.escapes},
            {"draws", tally.draws},
            {"actions", tally.actions},
            {"seconds", result.seconds},
            {"mean_rounds", tally.per_battle(tally.rounds)},
            {"drops", json_of(named_counts(result.content.items, tally.drops))},
            {"battlers", battlers}};
}

}  // namespace

std::string simulation_text(const Simulation& result, const Simulation* baseline) {
    const Tally& tally = result.tally;
    std::string text =
        fmt::format("{}\n{} battles from seed {}, {} actions, {:.2f} s\n\n{}\n{}",
                    headline_of(result.content, result.trial), tally.battles, result.trial.seed, tally.actions,
                    result.seconds, outcome_table(result, baseline), battler_table(result));
    TextRows drops{{"drop", "per battle"}};
    for (const auto& [item, count] : named_counts(result.content.items, tally.drops)) {
        drops.push_back({item, fmt::format("{:.3f}", tally.per_battle(count))});
    }
    return drops.size() > 1 ? text + '\n' + text_table("<>", drops) : text;
}

std::string simulation_json(const Simulation& result, const Simulation* baseline) {
    nlohmann::ordered_json object = json_of(result);
    if (baseline) object["baseline"] = json_of(*baseline);
    return object.dump() + '\n';
}

}  // namespace glimmerdeep
