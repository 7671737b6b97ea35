#include "tests/golden/GoldenRuns.h"

#include <exception>
#include <iostream>

int main()
try {
    return carom::test::checkGoldenRuns(std::cout) ? 0 : 1;
} catch (const std::exception& error) {
    std::cout << "A run threw an exception: " << error.what() << '\n';
    return 1;
}
