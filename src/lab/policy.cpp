#include "glimmerdeep/lab/policy.hpp"

#include "glimmerdeep/battle/ai_controller.hpp"

namespace glimmerdeep {

Command policy_command(Policy policy, const Battle& battle, Random& random) {
    if (policy == Policy::tactics) return AIController::choose(battle, battle.actor(), random);
    if (policy == Policy::expert) return expert_command(battle, random);
    return policy == Policy::flee && battle.can_flee() ? Command{flee_skill} : attack_command(battle);
}

}  // namespace glimmerdeep
