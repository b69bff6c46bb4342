"""The site's HTML: index.html, the page that works offline, and the licences."""

import base64
import gzip
import hashlib
import json
from html import escape
from string import Template
from typing import Any

from talkback.web.bundler import FRONT

OFFLINE_PAGE = "talkback-offline.html"

# The browser itself then refuses any other host. jsbeeb compiles its opcodes, which needs unsafe-eval.
_POLICY = (
    "default-src 'none'; script-src {scripts} 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:; "
    "font-src data:; base-uri 'none'; form-action 'none'"
)
# A browser will not load modules for a file that was double-clicked.
_TO_OFFLINE_PAGE = f'if (location.protocol === "file:") location.replace("{OFFLINE_PAGE}");'
# Any browser can run this. The options are read, if they are known, before the bad address is refused.
_CHECK_BROWSER = (
    "var modern = false;"
    'try { new Worker("http://", { get type() { modern = true; } }); } catch (error) {}'
    "if (!(modern && window.DecompressionStream && window.OffscreenCanvas && [].findLast))"
    'document.documentElement.className = "too-old";'
)
# autofocus waits for the first frame, and would lose a key that came before it.
_TAKE_KEYS = 'document.getElementById("keys").focus({ preventScroll: true });'
_LINKS = (
    '<p><a href="manual/guide.html">Guide</a> · <a href="teachers/index.html">For teachers</a> · '
    f'<a href="{OFFLINE_PAGE}" download>Play offline</a> · <a href="licences.html">Licences</a> · '
    '<a href="source.zip">Source</a></p>'
)
_READING_PAGE = """<!doctype html>
<html lang="en-GB"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title><link rel="icon" href="data:,">
<style>{style}</style>
<body><nav><a href="{root}index.html">Back to Talkback</a></nav>
<main>{body}</main>
</body></html>
"""


def index_page(contents: dict[str, Any], style: str, script_path: str) -> bytes:
    scripts = f'<script>{_TO_OFFLINE_PAGE}</script><script type="module" src="{script_path}"></script>'
    policy = _policy(f"'self' {_hash_of(_TO_OFFLINE_PAGE)}") + "; connect-src 'self'"
    return _page(contents, style=style, scripts=scripts, policy=policy, licences=_LINKS)


def offline_page(contents: dict[str, Any], style: str, script: str, licences: str) -> bytes:
    return _page(
        contents,
        style=style,
        scripts=f'<script type="module">{script}</script>',
        policy=_policy(_hash_of(script)),
        licences=f"<details><summary>Licences</summary>{licences}</details>",
    )


def licences_page(licences: str) -> bytes:
    return reading_page("Licences", f'<h1>Licences</h1><p><a href="source.zip">Source</a></p>{licences}')


def reading_page(title: str, body: str, root: str = "", more_style: str = "") -> bytes:
    """A page with no scripts, fit to print. `body` is HTML, and `root` leads to the site's top folder."""
    style = (FRONT / "styles" / "reading.css").read_text(encoding="utf-8") + more_style
    return _READING_PAGE.format(title=escape(title), style=style, root=root, body=body).encode()


def packed(contents: dict[str, Any]) -> str:
    """JSON, a zero, then any bytes in it in order; gzipped. As base64, none of it can be taken for markup."""
    blobs: list[bytes] = []

    def set_aside(data: bytes) -> dict[str, int]:
        blobs.append(data)
        return {"bytes": len(data)}

    whole = json.dumps(contents, default=set_aside).encode() + b"\0" + b"".join(blobs)
    return base64.b64encode(gzip.compress(whole, mtime=0)).decode("ascii")


def _page(contents: dict[str, Any], **parts: str) -> bytes:
    template = Template((FRONT / "page.html").read_text(encoding="utf-8"))
    return template.substitute(
        parts,
        contents=packed(contents),
        take_keys=f"<script>{_TAKE_KEYS}</script>",
        check_browser=f"<script>{_CHECK_BROWSER}</script>",
    ).encode()


def _policy(scripts: str) -> str:
    return _POLICY.format(scripts=f"{scripts} {_hash_of(_TAKE_KEYS)} {_hash_of(_CHECK_BROWSER)}")


def _hash_of(script: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"
