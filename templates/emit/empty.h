/* Written by cudawiz. clang includes this header, but not every toolkit has it. */
