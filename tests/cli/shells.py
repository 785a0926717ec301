"""Presses Tab in real shells."""

import os
import pty
import select
import subprocess

from harness import PROGRAM

# In each shell Ctrl-T records the line as it stands, and clears it.
SETUP = {
    "bash": """source <(standoff completion bash)
        bind -x '"\\C-t": echo "$READLINE_LINE" >> lines; READLINE_LINE='""",
    "zsh": """autoload -U compinit; compinit -u -D; source <(standoff completion zsh)
        record() { print -r -- "$BUFFER" >> lines; BUFFER= }; zle -N record; bindkey -e '^T' record""",
    "fish": """standoff completion fish | source; set fish_autosuggestion_enabled 0
        bind \\ct 'commandline >> lines; commandline ""'""",
}
START = {"bash": ["bash", "--norc"], "zsh": ["zsh", "--no-rcs"], "fish": ["fish"]}


def complete_in(shell, folder, lines):
    """Types each line, with its tabs, and returns what each has become."""
    (folder / "setup").write_text(SETUP[shell] + "\n")
    (folder / "lines").write_text("")
    environment = {"PATH": f"{os.path.dirname(PROGRAM)}:/usr/bin:/bin", "HOME": str(folder), "TERM": "xterm"}
    # Without this folder, fish starts a process that reads all man pages.
    (folder / ".local/share/fish/generated_completions").mkdir(parents=True, exist_ok=True)
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        ["setsid", "--ctty", *START[shell]], cwd=folder, env=environment, stdin=theirs, stdout=theirs, stderr=theirs
    )

    def type_until_recorded(keys, count):
        os.write(ours, keys.encode())
        screen = b""
        for _ in range(6000):
            if (folder / "lines").read_text().count("\n") >= count:
                return
            if select.select([ours], [], [], 0.02)[0]:
                screen += os.read(ours, 65536)
        raise AssertionError(f"{shell} did not answer {keys!r}: {screen[-2000:]!r}")

    try:
        type_until_recorded("source ./setup; echo >> lines\n", 1)
        for count, line in enumerate(lines, 2):
            type_until_recorded(line + "\x14", count)
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)
    return (folder / "lines").read_text().splitlines()[1:]
