/* Sets what the C++ library keeps for a whole process, differently in each rank. */
#include <exception>
#include <iostream>
#include <locale>
#include <pmix.h>
#include <sstream>

namespace
{

pmix_proc_t me;

struct Comma : std::numpunct<char> {
    char do_decimal_point() const override
    {
        return ',';
    }
};

struct Farewell {
    ~Farewell()
    {
        std::cout << me.rank << " ends" << std::endl;
    }
};

thread_local Farewell farewell;

} // namespace

int main()
{
    std::ostringstream captured;
    std::streambuf *own = std::cout.rdbuf();
    std::terminate_handler terminate = std::get_terminate();
    (void)&farewell;
    PMIx_Init(&me, nullptr, 0);
    if (me.rank == 0) {
        std::cout << std::hex;
        std::cout.rdbuf(captured.rdbuf());
        std::set_terminate(std::abort);
    } else if (me.rank == 1) {
        std::locale::global(std::locale(std::locale(), new Comma));
        std::ios::sync_with_stdio(false);
    }
    try {
        throw std::runtime_error(std::to_string(me.rank));
    } catch (const std::exception &) {
        PMIx_Fence(nullptr, 0, nullptr, 0);
        try {
            throw;
        } catch (const std::runtime_error &error) {
            std::ostringstream fraction;
            fraction << 0.5;
            if (me.rank == 0)
                std::cout.rdbuf(own);
            std::cout << error.what() << ' ' << 255 << ' ' << fraction.str() << ' '
                      << (std::get_terminate() == terminate) << std::endl;
        }
    }
    return PMIx_Finalize(nullptr, 0);
}
