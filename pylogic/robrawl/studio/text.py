"""A draft's JSON, kept part by part, so that saving a large world is a join and not an encoding."""

import json

from robrawl.studio.draft import Change, Draft
from robrawl.world.writing import compact_text, part_to_data

_encode = json.JSONEncoder(separators=(",", ":")).encode


class DraftText:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._encoded: dict[int, str] = {}
        self._stale = dict.fromkeys(draft.parts)
        draft.watchers.append(self._note)

    def catch_up(self, limit: int) -> None:
        """Encodes a few of the parts that changed. Called at each frame, it leaves a save little to do."""
        for _ in range(min(limit, len(self._stale))):
            part_id = self._stale.popitem()[0]
            if part := self._draft.parts.get(part_id):
                self._encoded[part_id] = _encode(part_to_data(part))
            else:
                self._encoded.pop(part_id, None)

    def whole(self) -> str:
        """The same text as `compact_text(draft.world())`."""
        self.catch_up(len(self._stale))
        parts = ",".join(map(self._encoded.__getitem__, self._draft.ids()))
        return f"{compact_text(self._draft.settings).removesuffix(']}')}{parts}]}}"

    def _note(self, change: Change) -> None:
        self._stale.update(dict.fromkeys(change.parts))
