#include "glimmerdeep/world/monsters.hpp"

#include "glimmerdeep/content/content.hpp"
#include "glimmerdeep/core/time.hpp"
#include "glimmerdeep/world/movement.hpp"
#include "glimmerdeep/world/sight.hpp"
#include "monster_mind.hpp"

namespace glimmerdeep {
namespace {

constexpr float sword_reach = 50;
constexpr float projectile_reach = 11;
constexpr float personal_space = 26;
constexpr float drop_pull_distance = 2 * tile_size;
constexpr int drop_settle_ticks = 30;
constexpr float half_a_screen = 11 * tile_size;
constexpr int cells_a_tile = tile_size / cell_size;
constexpr int nobody = -1;

Point tile_at(Vec2 position) { return cell_at(position) / cells_a_tile; }

bool is_engaged(const Monster& monster) {
    using enum MonsterState;
    return monster.aware || (monster.state != idle && monster.state != patrol && monster.state != dead);
}

}  // namespace

Monsters::Monsters(const Content& content, WorldState& world, const CollisionGrid& grid)
    : content_(content), world_(world), grid_(grid), posts_in_use_(map().monsters.size()) {
    const Point last_tile = grid_.size() / cells_a_tile;
    if (!map().monsters.empty())
        occupants_.assign(static_cast<std::size_t>(last_tile.x + 3) * (last_tile.y + 3), nobody);
    refresh();
}

void Monsters::refresh() {
    const std::vector<MonsterPost>& posts = map().monsters;
    std::erase_if(monsters_, [&](const Monster& monster) { return !is_present(posts[monster.post], world_.flags); });
    for (Monster& monster : monsters_) {
        if (!Obstacles{grid_}.allows(monster.position))
            monster.previous = monster.position = nearest_standing_room({grid_}, monster.position);
    }
    for (int post = 0; post < std::ssize(posts); ++post) {
        const bool is_in_use = is_present(posts[post], world_.flags);
        if (is_in_use && !posts_in_use_[post]) man_post(post);
        posts_in_use_[post] = is_in_use;
    }
}

void Monsters::man_post(int index) {
    const MonsterPost& post = map().monsters[index];
    const FieldEnemyData& kind = content_.field_enemies[post.kind];
    const auto wounds = world_.monster_hp.find(object_key(map(), post));
    const int hp = wounds == world_.monster_hp.end() ? kind.max_hp : std::min(wounds->second, kind.max_hp);
    if (hp <= 0) return;
    const Vec2 position = nearest_standing_room({grid_}, post.position());
    if (!grid_.contains(cell_at(position))) return;  // Posted off a map that is all wall.
    monsters_.push_back({.post = index,
                         .kind = post.kind,
                         .hp = hp,
                         .state = post.route.empty() ? MonsterState::idle : MonsterState::patrol,
                         .state_ticks = ticks_per_second,
                         .position = position,
                         .previous = position,
                         .heading = direction_of(post.facing),
                         .asleep = kind.sleeps && post.route.empty()});
}

const MapData& Monsters::map() const { return content_.maps[world_.map]; }

void Monsters::tick(bool hero_is_safe, FieldReport& report) {
    for (const Monster& monster : monsters_) {
        if (monster.state != MonsterState::dead)
            occupants_[tile_index(tile_at(monster.position))] = static_cast<int>(&monster - monsters_.data());
    }
    for (Monster& monster : monsters_) MonsterMind(*this, monster, hero_is_safe, report).tick();
    for (const Monster& monster : monsters_) occupants_[tile_index(tile_at(monster.previous))] = nobody;
    fly_projectiles(hero_is_safe, report);
    gather_drops(report);
}

void Monsters::strike(Vec2 direction, int damage, FieldReport& report) {
    const Vec2 hero = world_.position;
    for (Monster& monster : monsters_) {
        const Vec2 toward = monster.position - hero;
        if (monster.state == MonsterState::dead || length(toward) > sword_reach ||
            dot(normalised(toward), direction) < 0.1F)
            continue;
        if (!can_see(grid_, hero, monster.position)) continue;
        report.cues.push_back({Cue::Type::monster_struck, monster.position, monster.kind, damage});
        wound(monster, damage, report);
        if (monster.state == MonsterState::dead) continue;
        MonsterMind(*this, monster, false, report).notice();
        if (monster.stagger_immunity > 0) continue;
        enter(monster, MonsterState::hurt);
        monster.aim = normalised(toward);
        monster.stagger_immunity =
            ticks_in(content_.field_enemies[monster.kind].stagger_time + content_.rules.field.stagger_immunity);
    }
}

void Monsters::after_battle(int beaten, FieldReport& report) {
    projectiles_.clear();
    if (beaten != nobody) wound(monsters_[beaten], monsters_[beaten].hp, report);
    for (Monster& monster : monsters_) {
        const bool was_engaged = monster.aware && monster.state != MonsterState::dead;
        forget_hero(monster);
        if (was_engaged) enter(monster, MonsterState::idle);
    }
}

bool Monsters::send_home() {
    projectiles_.clear();
    bool is_seen = false;
    for (Monster& monster : monsters_) {
        const bool was_engaged = is_engaged(monster);
        forget_hero(monster);
        if (!was_engaged) continue;
        enter(monster, MonsterState::idle);
        monster.homeward = true;
        is_seen = is_seen || distance(monster.position, world_.position) < half_a_screen;
    }
    return is_seen;
}

void Monsters::tick_homeward() {
    FieldReport unread;
    for (Monster& monster : monsters_) {
        monster.previous = monster.position;
        if (monster.homeward) {
            MonsterMind(*this, monster, true, unread).tick();
        } else {
            monster.velocity = {};
        }
    }
}

void Monsters::wound(Monster& monster, int damage, FieldReport& report) {
    monster.hp = std::max(monster.hp - damage, 0);
    world_.monster_hp[object_key(map(), map().monsters[monster.post])] = monster.hp;
    if (monster.hp > 0) return;

    const FieldEnemyData& kind = content_.field_enemies[monster.kind];
    enter(monster, MonsterState::dead);
    forget_hero(monster);
    report.cues.push_back({Cue::Type::died, monster.position, monster.kind});
    const Loot loot{kind.drop_item && world_.random.chance(kind.drop_chance) ? kind.drop_item : ItemId{},
                    kind.drop_gold};
    if (loot.item || loot.gold > 0) drops_.push_back({loot, monster.position});
}

void Monsters::call_faction(const Monster& caller) {
    const FieldEnemyData& kind = content_.field_enemies[caller.kind];
    for (Monster& other : monsters_) {
        if (other.aware || other.homeward || other.state == MonsterState::dead ||
            distance(other.position, caller.position) > kind.alert_radius * tile_size)
            continue;
        if (content_.field_enemies[other.kind].faction != kind.faction) continue;
        other.hero_last_at = caller.hero_last_at;
        other.was_called = true;
    }
}

std::size_t Monsters::tile_index(Point tile) const {
    const int row_length = grid_.size().x / cells_a_tile + 3;
    return static_cast<std::size_t>(tile.y + 1) * row_length + tile.x + 1;
}

Vec2 Monsters::push_from_neighbours(const Monster& monster) const {
    Vec2 push;
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            const int occupant = occupants_[tile_index(tile_at(monster.position) + Point{x, y})];
            if (occupant == nobody) continue;
            const Vec2 away = monster.position - monsters_[occupant].position;
            if (length(away) < personal_space) push += normalised(away);
        }
    }
    return normalised(push);
}

void Monsters::fly_projectiles(bool hero_is_safe, FieldReport& report) {
    for (Projectile& projectile : projectiles_) {
        const Vec2 from = projectile.position;
        const float step = length(projectile.velocity);
        const Vec2 direction = normalised(projectile.velocity);
        const float flown = ray_length(grid_, from, direction, step);
        projectile.position = from + direction * flown;
        projectile.range_left = flown < step || step == 0 ? 0 : projectile.range_left - step;

        const Vec2 nearest = from + direction * std::clamp(dot(world_.position - from, direction), 0.0F, flown);
        if (hero_is_safe || distance(nearest, world_.position) > projectile_reach) continue;
        const int damage = content_.field_enemies[projectile.kind].damage;
        report.party_damage += damage;
        report.cues.push_back({Cue::Type::hero_struck, world_.position, projectile.kind, damage});
        projectile.range_left = 0;
    }
    std::erase_if(projectiles_, [](const Projectile& projectile) { return projectile.range_left <= 0; });
}

void Monsters::gather_drops(FieldReport& report) {
    const auto is_in_hand = [&](const Drop& drop) {
        return drop.age > drop_settle_ticks && distance(drop.position, world_.position) < 10;
    };
    for (Drop& drop : drops_) {
        if (++drop.age > drop_settle_ticks && distance(drop.position, world_.position) < drop_pull_distance) {
            drop.position += normalised(world_.position - drop.position) * 5;
        }
        if (is_in_hand(drop)) report.loot.push_back(drop.loot);
    }
    std::erase_if(drops_, is_in_hand);
}

}  // namespace glimmerdeep
