"""Real C libraries that are newer than most toolkits expect, and compilers that use them."""

import contextlib
import shlex

from support.debian import unpacked

GLIBC_2_41 = "trixie"
GLIBC_LATER = "forky"  # 2.42 or later, which also declares rsqrt


def sysroot(release):
    packages = ["libc6", "libc6-dev", "linux-libc-dev", "libgcc-s1"]
    tree = unpacked(f"sysroot-{release}", release, *packages)
    for name in ("lib", "lib64"):  # the linker scripts name these, and no package holds them
        with contextlib.suppress(FileExistsError):
            (tree / name).symlink_to(f"usr/{name}")
    return tree


def wrap_compiler(box, path, compiler, *flags):
    """Puts a script at `path` that runs `compiler` with `flags`, and returns its real path."""
    return box.script(path, f'exec {shlex.join(map(str, [compiler, *flags]))} "$@"')


def _libraries(release):
    return next(sysroot(release).glob("usr/lib/*-linux-gnu"))


def compiler_flags(release=GLIBC_2_41):
    """Without -B, gcc would still link the C library that is installed beside it."""
    return [f"--sysroot={sysroot(release)}", f"-B{_libraries(release)}"]


def install(box, release=GLIBC_2_41):
    """Makes the box's gcc and g++ build against that C library. Returns the path of g++."""
    wrap_compiler(box, "/usr/bin/gcc", "/usr/bin/gcc", *compiler_flags(release))
    return wrap_compiler(box, "/usr/bin/g++", "/usr/bin/g++", *compiler_flags(release))


def loader(release=GLIBC_2_41):
    """The start of a command that runs a program on that C library."""
    folder = _libraries(release)
    return [next(folder.glob("ld-linux*.so.*")), "--library-path", folder]
