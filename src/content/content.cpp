#include "glimmerdeep/content/content.hpp"

namespace glimmerdeep {

Content::Content() {
    skills.put({.id = "attack", .display_name = "Attack", .icon = "attack"});
    skills.put({.id = "defend",
                .display_name = "Defend",
                .type = SkillType::defend,
                .target = SkillTarget::self,
                .icon = "defend",
                .effect = "guard",
                .sound = "guard"});
    skills.put(
        {.id = "flee", .display_name = "Flee", .type = SkillType::flee, .target = SkillTarget::self, .icon = "flee"});
    skills.put({.id = "step_forward",
                .display_name = "Step Forward",
                .type = SkillType::step_forward,
                .target = SkillTarget::self,
                .icon = "step"});
}

}  // namespace glimmerdeep
