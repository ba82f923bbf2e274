#include "glimmerdeep/ui/pictures.hpp"

#include <utility>

#include "glimmerdeep/platform/png.hpp"

namespace glimmerdeep {
namespace {

constexpr int expectation_frames = 240;

}  // namespace

const Image& Picture::image() {
    idle_frames_ = 0;
    if (image_) return *image_;
    image_ = load_png(file_);
    damage_is_news_ = !image_ && !file_.empty();
    return image_ ? *image_ : image_.emplace();
}

void Picture::expect() { idle_frames_ = -expectation_frames; }

Picture& Pictures::asset(std::string_view name) {
    if (const auto kept = by_name_.find(name); kept != by_name_.end()) return *kept->second;
    Picture& picture = in_file(finder_(std::string(name) + ".png").value_or(""));
    by_name_.emplace(name, &picture);
    return picture;
}

std::vector<std::filesystem::path> Pictures::end_frame() {
    std::vector<std::filesystem::path> damaged;
    std::vector<Picture*> idle;
    Picture* coming = nullptr;
    for (auto& [file, picture] : by_file_) {
        if (std::exchange(picture.damage_is_news_, false)) damaged.push_back(file);
        if (!picture.image_ && picture.idle_frames_ < 0) coming = &picture;
        if (picture.image_ && picture.idle_frames_++ > 0) idle.push_back(&picture);
    }
    if (coming != nullptr) {
        coming->image();
        coming->expect();
    }
    std::size_t taken = bytes();
    if (taken <= budget_) return damaged;
    std::ranges::sort(idle, std::greater{}, &Picture::idle_frames_);
    for (auto next = idle.begin(); next != idle.end() && taken > budget_; ++next) {
        taken -= (*next)->image_->bytes();
        (*next)->image_.reset();
    }
    return damaged;
}

std::size_t Pictures::bytes() const {
    std::size_t total = 0;
    for (const auto& [file, picture] : by_file_) total += picture.image_ ? picture.image_->bytes() : 0;
    return total;
}

void Pictures::forget() {
    by_name_.clear();
    by_file_.clear();
}

}  // namespace glimmerdeep
