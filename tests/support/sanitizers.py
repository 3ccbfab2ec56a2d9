"""Collects the reports of ASan and UBSan in files.

An exit status or standard error is not enough: the program may run in tmux, the error may be in
a child process, and many tests expect a failure anyway."""

REPORT = "sanitizer-report"


def variables(folder):
    """The environment variables that send reports to `folder`."""
    log = f"log_path='{folder / REPORT}'"
    return {
        "ASAN_OPTIONS": log,
        "UBSAN_OPTIONS": log,
        "G_SLICE": "always-malloc",  # GLib's own allocator would hide its memory from ASan
        "G_DEBUG": "fatal-criticals",  # a wrong call to GLib aborts, which ASan reports
    }


def reports(folder):
    """The text of all reports in `folder`, which is empty if there are none."""
    return "".join(path.read_text(errors="replace") for path in sorted(folder.glob(f"{REPORT}.*")))
