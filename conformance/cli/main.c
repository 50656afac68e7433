/* The pmixsim command. */
#include "conformance/cli/commands.h"

int main(int argc, char **argv)
{
    return command_main(argc, argv);
}
