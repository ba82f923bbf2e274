// How the overworld shows each step of an event.
#include <fmt/core.h>

#include "../coming_pictures.hpp"
#include "../menus/shop_scene.hpp"
#include "../menus/slots_scene.hpp"
#include "field_view.hpp"
#include "glimmerdeep/core/time.hpp"
#include "glimmerdeep/scenes/dialogue_scene.hpp"
#include "glimmerdeep/scenes/flow.hpp"
#include "glimmerdeep/scenes/overworld_scene.hpp"
#include "glimmerdeep/scenes/stage.hpp"

namespace glimmerdeep {

void OverworldScene::speak(Speech speech) {
    field_->give_respite();
    view_->unstack_party();
    speech.at_top = view_->subject_on_screen().y > 262;
    stage_.scenes.push(std::make_unique<DialogueScene>(stage_, std::move(speech)));
}

bool OverworldScene::show(const step::Say& say) {
    speak({say.text, say.who, say.mood});
    return true;
}

bool OverworldScene::show(const step::Choose& choose) {
    Speech speech{choose.text, choose.who};
    for (const step::Option& option : choose.options) speech.answers.push_back(option.text);
    speech.on_answer = [this, options = choose.options](int answer) { event_.start(options[answer].steps); };
    speak(std::move(speech));
    return true;
}

bool OverworldScene::show(const step::Give& give) {
    const ItemData& item = stage_.content.items[give.item];
    stage_.play_sound("item_get");
    speak({.text = fmt::format("Got {}{}", item.display_name, give.count > 1 ? fmt::format(" ×{}", give.count) : ""),
           .icon = item.icon.empty() ? "item" : item.icon});
    return true;
}

bool OverworldScene::show(const step::GiveGold& gift) {
    stage_.play_sound("gold");
    speak({.text = fmt::format("Got {} gold", gift.amount), .icon = "gold"});
    return true;
}

bool OverworldScene::show(const step::Fight& fight) {
    owes_autosave_ = true;
    start_battle({fight.encounter});
    return true;
}

bool OverworldScene::show(const step::Join& join) {
    stage_.play_sound("join");
    speak({.text = stage_.content.characters[join.character].display_name + " joins the party", .icon = "star"});
    return true;
}

bool OverworldScene::show(const step::Shop& shop) {
    stage_.scenes.push(std::make_unique<ShopScene>(stage_, shop.items));
    return true;
}

bool OverworldScene::show(const step::Travel& journey) {
    expect_map(stage_, journey.map, stage_.state);
    stage_.scenes.behind(Curtain::fade, [this, journey] {
        const bool is_elsewhere = journey.map != stage_.state.world.map;
        travel(stage_.content, stage_.state, journey.map, journey.spawn);
        rebuild_field();
        if (!is_elsewhere) return;
        announce_map();
        owes_autosave_ = true;
    });
    return true;
}

bool OverworldScene::show(const step::Sound& sound) {
    stage_.play_sound(sound.name);
    return false;
}

bool OverworldScene::show(const step::Shake& shake) {
    pause_ticks_ = ticks_in(shake.seconds);
    view_->shake(pause_ticks_);
    return pause_ticks_ > 0;
}

bool OverworldScene::show(const step::Move& move) {
    const Spawn* mark = find_named(field_->map().spawns, move.to);
    if (mark != nullptr && field_->begin_escort(move.person, *mark)) return true;
    stage_.notify(fmt::format("On this map, {} cannot walk to {}", move.person, move.to));
    return false;
}

bool OverworldScene::show(const step::Look& look) {
    const Spawn* mark = find_named(field_->map().spawns, look.at);
    view_->look_at(mark == nullptr ? std::nullopt : std::optional(mark->position()));
    pause_ticks_ = FieldView::pan_ticks + 10;
    return true;
}

bool OverworldScene::show(const step::Wait& wait) {
    pause_ticks_ = ticks_in(wait.seconds);
    return pause_ticks_ > 0;
}

bool OverworldScene::show(const step::Music& music) {
    stage_.play_music(music.name);
    return false;
}

bool OverworldScene::show(const step::Grow& grow) {
    stage_.play_sound("level_up");
    speak({.text = fmt::format("The party has grown to level {}", grow.level), .icon = "star"});
    return true;
}

bool OverworldScene::show(const step::Rest& /*rest*/) {
    stage_.play_music("rest", MusicMode::jingle);
    stage_.scenes.behind(Curtain::slow_fade, [this] {
        const std::unique_ptr<Field> before = rebuild_field();
        field_->carry_on_from(*before);
    });
    return true;
}

bool OverworldScene::show(const step::Save& /*save*/) {
    stage_.scenes.push(std::make_unique<SlotsScene>(stage_, SlotsScene::Purpose::save));
    return true;
}

bool OverworldScene::show(const step::Credits& /*credits*/) {
    fade_to_credits(stage_);
    return true;
}

}  // namespace glimmerdeep
