// Music and sound effects. Without an audio device, every call does nothing.
#pragma once

#include <filesystem>
#include <memory>

namespace glimmerdeep {

enum class MusicMode : std::uint8_t {
    loop,
    once,
    jingle,  ///< Once, and then the piece that it interrupted resumes.
    resume,  ///< Loops, from where this piece was last interrupted.
};

class Audio {
public:
    Audio();
    ~Audio();

    void play_sound(const std::filesystem::path& file);
    /// The current piece fades out first. An empty path is silence; the piece already looping plays on.
    void play_music(const std::filesystem::path& file, MusicMode mode);
    /// 0 to 1.
    void set_volumes(float music, float sounds);
    /// Runs the fades: the mixer's own would block the frame that changes the music.
    void tick();
    void set_paused(bool paused);
    void forget_sounds();

private:
    struct Mixer;
    std::unique_ptr<Mixer> mixer_;
};

}  // namespace glimmerdeep
