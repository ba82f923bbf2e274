#include <fmt/core.h>

#include "glimmerdeep/battle/hero.hpp"
#include "glimmerdeep/io/spelling.hpp"
#include "warnings.hpp"

namespace glimmerdeep::loading {
namespace {

class BattleWarnings {
public:
    BattleWarnings(const Content& content, Reader& reader) : content_(content), reader_(reader) {
        for (const SkillData& skill : content.skills) inflicted_.insert(skill.status_effect_id);
    }

    void look_at(const EnemyData& enemy, const Json& json) {
        look_at_patterns(enemy, json.items_of("action_patterns"));
        for (std::size_t index = 0; index < enemy.known_skills.size(); ++index) {
            look_at_cost(enemy.known_skills[index], enemy.stats.max_mp, json.items_of("known_skills")[index].place());
        }
        does_nothing(json, "drop_chance", !enemy.drop_item && enemy.drop_chance > 0, R"(there is no "drop_item")");
        does_nothing(json, "utility_weights", enemy.known_skills.empty(), R"(there are no "known_skills")");
        does_nothing(json, "utility_weights", enemy.tactics && !enemy.known_skills.empty(),
                     R"("tactics" choose instead)");
    }

    void look_at(const CharacterData& character, const Json& json) {
        const CharacterId id = content_.characters.id_of(character);
        const int most_mp = stats_of(content_, make_hero(content_, id, max_level)).max_mp;
        for (std::size_t index = 0; index < character.skills.size(); ++index) {
            look_at_cost(character.skills[index].skill_id, most_mp, json.items_of("skills")[index].place());
        }
    }

    void look_at(const SkillData& skill, const Json& json) {
        const bool only_gives_status = skill.type == SkillType::buff || skill.type == SkillType::debuff;
        const bool has_effect =
            skill.status_effect_id || !skill.cures.empty() || skill.restores_mp > 0 || skill.breaks_guard;
        if (only_gives_status && !has_effect) {
            reader_.problems.warn(json.place_of("type"), R"(this skill does nothing: it has no "status_effect_id")");
        } else {
            does_nothing(json, "status_chance", !skill.status_effect_id && skill.status_chance < 1,
                         R"(there is no "status_effect_id")");
        }
    }

    void look_at(const ZoneData& zone, const Json& json) {
        const auto can_come_up = [&](EncounterId id) { return content_.encounters[id].weight > 0; };
        if (zone.encounter_rate > 0 && std::ranges::none_of(zone.encounters, can_come_up)) {
            reader_.problems.warn(json.place_of("encounters"), "no battle can start here: no group has any weight");
        }
    }

private:
    void does_nothing(const Json& json, std::string_view key, bool is_idle, std::string_view cause) {
        const Json* member = json.find(key);
        if (member && is_idle)
            reader_.problems.warn(member->key_place(), fmt::format("\"{}\" does nothing: {}", key, cause));
    }

    void look_at_cost(SkillId id, int max_mp, Place place) {
        const SkillData& skill = content_.skills[id];
        if (skill.mp_cost <= max_mp) return;
        reader_.problems.warn(place, fmt::format("{} can never be used: it costs {} MP, and max_mp is at most {}",
                                                 in_quotes(skill.id), skill.mp_cost, max_mp));
    }

    /// Empty if it may hold.
    std::string why_never(const Condition& condition) const {
        switch (condition.type) {
            case ConditionType::self_hp_below:
            case ConditionType::ally_hp_below:
            case ConditionType::allies_alive_below:
                return condition.value <= 0 ? "nothing is below 0" : "";
            case ConditionType::allies_alive_above:
                return condition.value >= max_enemies - 1 ? "no group is that large" : "";
            case ConditionType::target_has_status:
                if (inflicted_.contains(condition.status)) return "";
                return "no skill gives " + in_quotes(content_.statuses[condition.status].id);
            default:
                for (const Condition& part : condition.all_of) {
                    if (std::string cause = why_never(part); !cause.empty()) return cause;
                }
                return "";
        }
    }

    bool always_fires(const ActionPattern& pattern) const {
        const SkillData& skill = content_.skills[pattern.skill_id];
        const bool is_plain_blow =
            skill.type == SkillType::damage && skill.kind == SkillKind::physical && !skill.element;
        return pattern.condition.type == ConditionType::always && skill.mp_cost == 0 && is_plain_blow;
    }

    void look_at_patterns(const EnemyData& enemy, std::span<const Json> entries) {
        // Below an entry that always fires, only a type that some entry above it can fix still counts.
        std::set<ConditionType> live_types;
        const ActionPattern* blocker = nullptr;
        for (std::size_t index = 0; index < entries.size(); ++index) {
            const ActionPattern& pattern = enemy.action_patterns[index];
            look_at_cost(pattern.skill_id, enemy.stats.max_mp, entries[index].place_of("skill_id"));
            std::string cause = pattern.rating > 0 ? why_never(pattern.condition) : "its rating is 0";
            if (cause.empty() && blocker && !live_types.contains(pattern.condition.type)) {
                cause =
                    in_quotes(content_.skills[blocker->skill_id].id) + " comes before it and always holds; move it up";
            }
            if (!cause.empty()) {
                reader_.problems.warn(entries[index].place(), "this pattern can never fire: " + cause);
            } else if (!blocker) {
                live_types.insert(pattern.condition.type);
                if (always_fires(pattern)) blocker = &pattern;
            }
        }
    }

    const Content& content_;
    Reader& reader_;
    std::set<StatusId> inflicted_;
};

}  // namespace

void warn_of_battles(const Content& content, Reader& reader) {
    BattleWarnings warnings(content, reader);
    const auto look = [&](const auto& row, const Json& json) { warnings.look_at(row, json); };
    for_each_file(content.enemies, reader, look);
    for_each_file(content.characters, reader, look);
    for_each_file(content.skills, reader, look);
    for_each_file(content.zones, reader, look);
}

}  // namespace glimmerdeep::loading
