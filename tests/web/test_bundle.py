"""Joined modules behave as they did apart. Node runs them."""

import subprocess

import pytest

from revelations.server.http.bundle import bundled

SOURCES = {
    "main.js": """
import { count, raise } from "./core/count.js";
import {
  twice,
} from "./core/twice.js";

const STEP = "main";
raise();
console.log(STEP, count, twice(4));
import("./pages/late.js").then(({ late }) => console.log(late()));
""",
    "core/count.js": """
// A comment that need not travel.
const STEP = 3;
export let count = 1;
export const where = new URL("../art/icon.svg", import.meta.url).pathname;

/** Nor this one. */
export function raise() {
  count += STEP;
}
""",
    "core/twice.js": "export const twice = (n) => 2 * n;\n",
    "pages/late.js": """
import { count, where } from "../core/count.js";
export const late = () => `${count} ${where}`;
""",
}


def test_joined_modules_keep_their_scopes_their_variables_and_their_addresses(tmp_path):
    scripts = bundled(SOURCES, "main.js")
    for name, script in (scripts | {"package.json": '{"type": "module"}'}).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(script)

    output = subprocess.check_output(["node", tmp_path / "main.js"], text=True)

    assert output.splitlines() == ["main 4 8", f"4 {tmp_path.resolve()}/art/icon.svg"]
    assert set(scripts) == {"main.js", "pages/late.js"}
    assert "travel" not in scripts["main.js"]
    assert "Nor this" not in scripts["main.js"]


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("export const count = 2;\n", "Two modules export count"),
        ('import { count as n } from "./count.js";\n', "must import names as they are"),
    ],
)
def test_what_cannot_be_joined_is_named(source, complaint):
    with pytest.raises(ValueError, match=complaint):
        bundled(SOURCES | {"core/twice.js": source}, "main.js")
