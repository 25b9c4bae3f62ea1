"""Where the tests find the checkout and the build."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = Path(os.environ.get("CUTIDY_BUILD", ROOT / "build")).resolve()
CUTIDY = BUILD / "bin" / "cutidy"
