// The pages behind the party's menu. Each has a file of its own; `hero` is a place in the party.
#pragma once

#include <memory>

#include "glimmerdeep/scenes/scene.hpp"

namespace glimmerdeep {

std::unique_ptr<Scene> make_items_page(Stage& stage);
std::unique_ptr<Scene> make_skills_page(Stage& stage, int hero);
std::unique_ptr<Scene> make_equipment_page(Stage& stage, int hero);
std::unique_ptr<Scene> make_tactics_page(Stage& stage, int hero);
std::unique_ptr<Scene> make_quests_page(Stage& stage);
std::unique_ptr<Scene> make_map_page(Stage& stage);
std::unique_ptr<Scene> make_bestiary_page(Stage& stage);

}  // namespace glimmerdeep
