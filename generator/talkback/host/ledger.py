"""Notes what a command wrote, so that a later change by somebody else can be told from it."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def ledger_bytes(fingerprints: Mapping[str, str]) -> bytes:
    return (json.dumps(fingerprints, indent=1, sort_keys=True) + "\n").encode()


def read_ledger(path: Path) -> dict[str, str]:
    """Fingerprints by name. One that is missing or damaged vouches for nothing."""
    try:
        ledger = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return ledger if isinstance(ledger, dict) else {}
