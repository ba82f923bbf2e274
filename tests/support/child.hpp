// A second process, for tests of being killed, of running twice and of memory limits.
#pragma once

#if defined(__unix__) || defined(__APPLE__)
#define GLIMMERDEEP_HAS_FORK

#include <csignal>
#include <stdexcept>
#include <utility>

#include <sys/wait.h>
#include <unistd.h>

namespace glimmerdeep::test {

class Child {
public:
    /// Runs `work` in a copy of this process, which ends with the status that it returns.
    explicit Child(auto work) : id_(fork()) {
        if (id_ < 0) throw std::runtime_error("cannot start a process");
        if (id_ > 0) return;
        // Without unwinding, which would remove the parent's folders and run the rest of its tests.
        for (const int fault : {SIGABRT, SIGSEGV}) std::signal(fault, SIG_DFL);
        _exit([&]() noexcept { return work(); }());
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child() {
        if (id_ > 0) kill();
    }

    /// Its exit status, or minus the signal that ended it.
    int wait() {
        int status = 0;
        waitpid(std::exchange(id_, 0), &status, 0);
        return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    }
    int kill() {
        ::kill(id_, SIGKILL);
        return wait();
    }

private:
    pid_t id_;
};

}  // namespace glimmerdeep::test
#endif
