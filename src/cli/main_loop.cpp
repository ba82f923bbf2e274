#include "main_loop.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include "glimmerdeep/core/pacer.hpp"
#include "glimmerdeep/io/watcher.hpp"
#include "glimmerdeep/platform/system.hpp"

namespace glimmerdeep {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr int watch_ticks = 8;
// With a pad plugged in, SDL's own wait for an event would wake a thousand times a second.
constexpr std::chrono::milliseconds paused_nap{50};

class MainLoop {
public:
    MainLoop(Stage& stage, Console& console, Recorder& recorder, const std::optional<DataFolders>& watched)
        : stage_(stage),
          window_(console.window),
          recorder_(recorder),
          devices_(console.devices),
          canvas_(console.canvas) {
        if (watched) watcher_.emplace(*watched);
    }

    void run() {
        tick();  // It opens the first scene, which the first frame can then show.
        while (!stage_.wants_to_quit) {
            handle_events();
            if (is_paused()) pause();
            const Clock::time_point now = Clock::now();
            for (int due = pacer_.ticks_for(Seconds(now - std::exchange(last_frame_, now)).count()); due > 0; --due)
                tick();
            if (std::exchange(fullscreen_, stage_.settings.fullscreen) != stage_.settings.fullscreen)
                window_.set_fullscreen(fullscreen_);
            stage_.draw(canvas_, pacer_.blend());
            window_.present(canvas_);
            wait_for_next_frame(now);
        }
        recorder_.finish(stage_.state_hash());
        if (const auto failure = stage_.autosave())
            show_error_box("Glimmerdeep", "Your place could not be autosaved: " + *failure + ".");
    }

private:
    bool is_paused() const { return !devices_.has_focus() && !watcher_ && !stage_.wants_to_quit; }

    bool handle_events() {
        const Devices::Requests requests = devices_.poll(stage_.settings.bindings);
        stage_.wants_to_quit |= requests.quit;
        stage_.pad_in_use = devices_.pad_in_use();
        if (requests.graphics_were_reset) window_.recover_from_reset();
        if (requests.toggle_fullscreen) {
            stage_.settings.fullscreen = !stage_.settings.fullscreen;
            stage_.save_settings();
        }
        return requests.redraw;
    }

    void tick() {
        if (watcher_ && stage_.ticks % watch_ticks == 0 && watcher_->changed()) stage_.reload();
        const InputFrame input = devices_.take_frame();
        recorder_.add(input);
        stage_.tick(input);
    }

    void pause() {
        stage_.draw_paused(canvas_);
        stage_.pause_audio(true);
        for (bool redraw = true; is_paused(); redraw = handle_events()) {
            if (redraw) window_.present(canvas_);
            std::this_thread::sleep_for(paused_nap);
        }
        stage_.pause_audio(false);
        devices_.take_frame();  // The click that brought the focus back is not meant for the game.
        last_frame_ = Clock::now();
    }

    /// With vsync, presenting has taken the time already and this is a no-op; without it, the loop must not spin.
    void wait_for_next_frame(Clock::time_point frame_began) {
        const auto period = std::chrono::duration_cast<Clock::duration>(Seconds(1.0 / window_.frames_per_second()));
        next_frame_ = std::clamp(next_frame_ + period, frame_began, frame_began + period);
        std::this_thread::sleep_until(next_frame_ - (window_.has_vsync() ? period / 4 : Clock::duration{}));
    }

    Stage& stage_;
    Window& window_;
    Recorder& recorder_;
    Devices& devices_;
    Canvas& canvas_;
    std::optional<Watcher> watcher_;
    Pacer pacer_;
    Clock::time_point last_frame_ = Clock::now();
    Clock::time_point next_frame_ = last_frame_;
    bool fullscreen_ = false;
};

}  // namespace

void run_main_loop(Stage& stage, Console& console, Recorder& recorder, const std::optional<DataFolders>& watched) {
    MainLoop(stage, console, recorder, watched).run();
}

}  // namespace glimmerdeep
