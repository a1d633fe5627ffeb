"""Chat messages as tokens. Only this module writes the markers between messages: no text can turn into one."""

import json
from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path

from tokenizers import Encoding, Tokenizer

from greenroom_examiner.domain import Ending, Prompt
from greenroom_examiner.model.shape import Shape

_USER = "user\n"
# SmolLM3's own template without thinking. Its date is fixed, or states would change from day to day.
_SMOLLM3_HEADER = (
    "## Metadata\n\nKnowledge Cutoff Date: June 2025\nToday Date: 08 July 2025\nReasoning Mode: /no_think\n\n"
    "## Custom Instructions\n\n"
)


class Prompts:
    def __init__(self, folder: Path) -> None:
        description = json.loads((folder / "tokenizer.json").read_bytes())
        markers = {token["content"]: token["id"] for token in description["added_tokens"]}
        self._tokenizer = Tokenizer.from_str(json.dumps(description | {"added_tokens": []}))
        self.markers = frozenset[int](markers.values())
        self._start = markers["<|im_start|>"]
        self._closing = [markers["<|im_end|>"], *self._encode("\n")]
        self._smollm3 = Shape.of(folder).model_type == "smollm3"
        self._reply_opening = [self._start, *self._encode("assistant\n")]
        if self._smollm3:
            self._reply_opening += [markers["<think>"], *self._encode("\n\n"), markers["</think>"]]

    def prompt(self, system: str, user: str, endings: Sequence[Ending], spans: Sequence[range] = ()) -> Prompt:
        """Each ending is tokenised with all of its message, so it does not matter where the message was divided."""
        opening = self._system(system)
        messages = {more: self._tokenise(f"{_USER}{user}{more}") for more, _ in endings or [Ending()]}
        begun = {more: [*opening, self._start, *message.ids] for more, message in messages.items()}
        if not endings:
            return Prompt([begun[""]], len(opening), [])
        token_ends = [end - len(_USER) for _, end in messages[endings[0].user].offsets]
        places = []
        for span in spans:
            first, stop = bisect_right(token_ends, span.start), bisect_right(token_ends, span.stop)
            places.append(range(len(opening) + 1 + first, len(opening) + 1 + max(stop, first + 1)))
        return Prompt(
            [begun[more] + self._closing + self._reply(reply) for more, reply in endings], len(opening), places
        )

    def text(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(tokens))

    def _system(self, text: str) -> list[int]:
        if self._smollm3:
            return [self._start, *self._encode(f"system\n{_SMOLLM3_HEADER}{text.rstrip()}\n\n")]
        return [self._start, *self._encode(f"system\n{text}"), *self._closing]

    def _reply(self, text: str) -> list[int]:
        return self._reply_opening + self._encode(f"\n{text}" if self._smollm3 else text)

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenise(text).ids)

    def _tokenise(self, text: str) -> Encoding:
        return self._tokenizer.encode(text, add_special_tokens=False)
