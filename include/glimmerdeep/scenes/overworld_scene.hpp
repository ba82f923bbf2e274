// Every place that the party walks in. Town, forest and cavern differ only in their data.
#pragma once

#include <memory>

#include "glimmerdeep/game/event_runner.hpp"
#include "glimmerdeep/scenes/scene.hpp"
#include "glimmerdeep/world/field.hpp"

namespace glimmerdeep {

class FieldView;
struct Speech;

class OverworldScene : public Scene {
public:
    /// At the place in the stage's state, running `opening` first.
    OverworldScene(Stage& stage, const Steps& opening);
    ~OverworldScene() override;

    Screen screen() const override { return Screen::map; }
    std::string name() const override;
    void tick(const Controls& controls) override;
    void draw(const Painter& painter) override;
    void take_focus() override { run_event(); }
    void reload() override;

    const Field& field() const { return *field_; }
    /// False while an event is running its course.
    bool obeys_player() const { return pause_ticks_ == 0 && !field_->is_staging(); }

private:
    void announce_map();
    /// Gives the field that it replaces.
    std::unique_ptr<Field> rebuild_field();
    void respond_to(const FieldReport& report);
    void run_event();
    void carry_on_cutscene();
    void speak(Speech speech);
    void start_battle(const Clash& clash);

    /// Each puts one step of an event on screen, and says whether the event must wait for it.
    bool show(const step::Say& say);
    bool show(const step::Choose& choose);
    bool show(const step::Give& give);
    bool show(const step::GiveGold& gift);
    bool show(const step::Fight& fight);
    bool show(const step::Join& join);
    bool show(const step::Shop& shop);
    bool show(const step::Travel& journey);
    bool show(const step::Sound& sound);
    bool show(const step::Shake& shake);
    bool show(const step::Move& move);
    bool show(const step::Look& look);
    bool show(const step::Wait& wait);
    bool show(const step::Music& music);
    bool show(const step::Grow& grow);
    bool show(const step::Rest& rest);
    bool show(const step::Save& save);
    bool show(const step::Credits& credits);
    /// The runner deals with the other steps itself.
    static bool show(const auto& /*step*/) { return false; }

    std::unique_ptr<Field> field_;
    std::unique_ptr<FieldView> view_;
    EventRunner event_;
    int pause_ticks_ = 0;
    bool owes_autosave_ = false;
    int field_builds_ = 0;
};

}  // namespace glimmerdeep
