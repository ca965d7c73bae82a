import sys

from lanterne import kit
from lanterne.cli import main

sys.path.append(str(kit.CORE.parent))  # In a checkout, the core is not beside this package.
raise SystemExit(main())
