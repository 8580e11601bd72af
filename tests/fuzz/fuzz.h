/* The entry point that libFuzzer calls, and that test-fuzz.c calls on the inputs that are kept. */
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
