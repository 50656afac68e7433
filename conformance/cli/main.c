/* The pmixsim command. */
#include "conformance/cli/options.h"

int main(int argc, char **argv)
{
    return command_main(argc, argv);
}
