"""Where answers run: toolchain, tofu, emulator, warm providers and sandbox."""
