// C++: streams, static objects, exceptions, threads, condition variables and futures.
#include <condition_variable>
#include <future>
#include <iostream>
#include <memory>
#include <mutex>
#include <pmix.h>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

static struct Journal {
    std::string owner = "nobody";
    std::vector<std::string> entries{"constructed"};

    ~Journal()
    {
        std::cout << owner << ":";
        for (const auto &entry : entries)
            std::cout << ' ' << entry;
        std::cout << std::endl;
    }
} journal;

static void check(pmix_status_t status)
{
    if (status != PMIX_SUCCESS && status != PMIX_OPERATION_SUCCEEDED)
        throw std::runtime_error(PMIx_Error_string(status));
}

static void fence()
{
    using Promise = std::promise<pmix_status_t>;
    auto promise = std::make_unique<Promise>();
    auto future = promise->get_future();
    auto fulfil = [](pmix_status_t status, void *cbdata) {
        std::unique_ptr<Promise>(static_cast<Promise *>(cbdata))->set_value(status);
    };
    Promise *pending = promise.release();
    pmix_status_t status = PMIx_Fence_nb(nullptr, 0, nullptr, 0, fulfil, pending);
    if (status != PMIX_SUCCESS)
        fulfil(status, pending);
    check(future.get());
}

static unsigned square_in_a_thread(unsigned number)
{
    std::mutex mutex;
    std::condition_variable changed;
    bool ready = false;
    std::thread worker([&] {
        std::lock_guard<std::mutex> lock(mutex);
        number *= number;
        ready = true;
        changed.notify_one();
    });
    std::unique_lock<std::mutex> lock(mutex);
    changed.wait(lock, [&] { return ready; });
    worker.join();
    return number;
}

int main()
try {
    pmix_proc_t me;
    check(PMIx_Init(&me, nullptr, 0));
    journal.owner = "rank " + std::to_string(me.rank);
    try {
        try {
            throw std::out_of_range("thrown-by-" + std::to_string(me.rank));
        } catch (...) {
            fence(); // every rank is now handling an exception of its own
            throw;
        }
    } catch (const std::out_of_range &error) {
        journal.entries.emplace_back(error.what());
    }
    auto square = std::async(std::launch::async, square_in_a_thread, me.rank);
    fence();
    journal.entries.push_back("square-" + std::to_string(square.get()));
    check(PMIx_Finalize(nullptr, 0));
    return 0;

} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
