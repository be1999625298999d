import re
import shlex

import pytest

from multitab.cli.main import commands


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize(
    ("page", "printed"), [("README.md", "Lisbon"), ("docs/reference.md", "[[(30,)], [(1,)]]")]
)
def test_python_examples_run(root, monkeypatch, capsys, page, printed):
    monkeypatch.chdir(root)
    for block in blocks(root / page, "python"):
        exec(block, {})
    assert printed in capsys.readouterr().out


def test_the_readmes_commands_print_what_it_shows(root, command):
    (transcript,) = blocks(root / "README.md", "console")
    for line, shown in re.findall(r"^\$ (.*)\n([^$]*)", transcript, re.MULTILINE):
        program, *arguments = shlex.split(line)
        done = command(program.removeprefix(".venv/bin/"), *arguments, cwd=root)
        assert shown.startswith(done.stdout)
        assert done.stdout


def test_the_demo_answers_in_both_modes(root, command):
    printed = command("python", root / "examples" / "demo.py").stdout
    assert all(text in printed for text in ("Lisbon", "Femi Ade", "SQLite agrees"))


def test_every_command_and_option_is_documented(root):
    manual = "".join(page.read_text(encoding="utf-8") for page in (root / "docs").glob("*.md"))
    for name, command in commands.commands.items():
        flags = [flag for option in command.params for flag in option.opts if flag.startswith("--")]
        assert [text for text in (f"multitab {name}", *flags) if text not in manual] == []


def test_links_between_pages_lead_somewhere(root):
    for page in (root / "README.md", *(root / "docs").glob("*.md")):
        links = re.findall(r"\]\((?!http)([^#)]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
        for file, anchor in links:
            target = page.parent / file if file else page
            assert target.exists(), (page, file)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
                assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
