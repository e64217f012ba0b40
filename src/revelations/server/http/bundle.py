"""The modules that every page needs, joined into one when the server starts.

Sent one by one, their headers and comments would be a third of a first visit. Each keeps its
own scope, and only exported names are shared. So the client keeps to three habits: it imports
names as they are, no two of these modules export the same name, and modules that import each
other use those imports only inside functions.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Mapping

_IMPORT = re.compile(r'^import \{(?:(?! as )[\w\s,])*\} from "(\.[^"]+)";\n', re.MULTILINE)
_SPECIFIER = re.compile(r'(?:(?<=from ")|(?<=import\("))\.[^"]+')
_EXPORT = re.compile(r"^export (?=(?:async )?(function|class|const|let) (\w+))", re.MULTILINE)
_COMMENT = re.compile(r"/\*\*\s.*?\*/|^ *//[^\n]*\n", re.DOTALL | re.MULTILINE)


def bundled(sources: Mapping[str, str], entry: str) -> dict[str, str]:
    """The scripts to serve: `entry` with all that it imports, and those that load on demand."""
    sources = {name: _COMMENT.sub("", source) for name, source in sources.items()}
    joined = _in_order(sources, entry, set())

    def relinked(name: str, served_as: str) -> str:
        def link(match: re.Match[str]) -> str:
            target = beside(name, match[0])
            return _path(served_as, entry if target in joined else target)

        return _SPECIFIER.sub(link, sources[name])

    exported = [name for module in joined for _, name in _EXPORT.findall(sources[module])]
    if twice := [name for name, count in Counter(exported).items() if count > 1]:
        raise ValueError(f"Two modules export {twice[0]}. Rename one.")

    names = ", ".join(exported)
    scopes = (_scoped(relinked(name, entry), _path(entry, name)) for name in joined)
    whole = "\n".join([f"export let {names};", *scopes])
    return {name: relinked(name, name) for name in sources if name not in joined} | {entry: whole}


def beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))


def _path(origin: str, target: str) -> str:
    return "./" + "../" * origin.count("/") + target


def _in_order(sources: Mapping[str, str], name: str, seen: set[str]) -> list[str]:
    """A module after those that it imports, as a browser would run them."""
    if name in seen:
        return []
    seen.add(name)
    imports = (beside(name, relative) for relative in _IMPORT.findall(sources[name]))
    return [*(module for one in imports for module in _in_order(sources, one, seen)), name]


def _scoped(source: str, path: str) -> str:
    fixed = ", ".join(name for kind, name in _EXPORT.findall(source) if kind != "let")
    # A variable has to be the shared one itself, for other modules to see it change.
    body = re.sub(r"^export (let )?", "", _IMPORT.sub("", source), flags=re.MULTILINE)
    if line := re.search(r"^import .*", body, re.MULTILINE):
        raise ValueError(f"{path} must import names as they are, not with: {line[0]}")

    body = body.replace("import.meta.url", f'new URL("{path}", import.meta.url)')
    return f"// {path}\n[{fixed}] = (() => {{\n{body.strip()}\nreturn [{fixed}];\n}})();"
