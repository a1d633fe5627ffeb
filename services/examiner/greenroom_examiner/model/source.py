"""A model as its makers publish it, on Hugging Face or in a folder, read a range of bytes at a time."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from huggingface_hub import constants, get_hf_file_metadata, get_session, hf_hub_url
from huggingface_hub.errors import EntryNotFoundError
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]
from pydantic import BaseModel

from greenroom_common.models import ModelUnavailable

_INDEX = "model.safetensors.index.json"
_PIECE_BYTES = 1 << 20
_SILENCE_SECONDS = 60


class Tensor(BaseModel, frozen=True):
    file: str
    start: int
    size: int
    """In bytes."""
    dtype: Literal["BF16"]
    shape: tuple[int, ...]


class Source:
    def __init__(self, name: str) -> None:
        path = Path(name).expanduser()
        self.name = name
        self.folder = path.resolve() if path.is_absolute() or path.is_dir() else None

    def latest_revision(self) -> str:
        if self.folder:
            return ""
        with self._explained():
            url = hf_hub_url(self.name, "config.json")
            return get_hf_file_metadata(url, timeout=_SILENCE_SECONDS).commit_hash or "main"

    def tensors(self, revision: str) -> dict[str, Tensor]:
        files = {"model.safetensors"}
        if self._has(_INDEX, revision):
            files = set(json.loads(self.whole(_INDEX, revision))["weight_map"].values())
        found = {}
        for file in sorted(files):
            length = int.from_bytes(b"".join(self.pieces(file, revision, range(8))), "little")
            header = json.loads(b"".join(self.pieces(file, revision, range(8, 8 + length))))
            header.pop("__metadata__", None)
            for name, entry in header.items():
                start, stop = entry["data_offsets"]
                found[name] = Tensor(
                    file=file, start=8 + length + start, size=stop - start, dtype=entry["dtype"], shape=entry["shape"]
                )
        return found

    def whole(self, file: str, revision: str) -> bytes:
        with self._explained():
            if self.folder:
                return (self.folder / file).read_bytes()
            url = hf_hub_url(self.name, file, revision=revision)
            return (
                get_session().get(url, headers=build_hf_headers(), timeout=_SILENCE_SECONDS).raise_for_status().content
            )

    def pieces(self, file: str, revision: str, wanted: range) -> Iterator[bytes]:
        with self._explained():
            received = 0
            for piece in self._from_folder(file, wanted) if self.folder else self._from_hub(file, revision, wanted):
                received += len(piece)
                yield piece
            if received != len(wanted):
                raise ValueError(f"{file} ends too soon")

    def _from_folder(self, file: str, wanted: range) -> Iterator[bytes]:
        assert self.folder
        with (self.folder / file).open("rb") as opened:
            opened.seek(wanted.start)
            for start in wanted[::_PIECE_BYTES]:
                yield opened.read(min(_PIECE_BYTES, wanted.stop - start))

    def _from_hub(self, file: str, revision: str, wanted: range) -> Iterator[bytes]:
        url, span = hf_hub_url(self.name, file, revision=revision), f"{wanted.start}-{wanted.stop - 1}"
        headers = build_hf_headers() | {"Range": f"bytes={span}", "Accept-Encoding": "identity"}
        with get_session().stream("GET", url, headers=headers, timeout=_SILENCE_SECONDS) as reply:
            if not reply.raise_for_status().headers.get("Content-Range", "").startswith(f"bytes {span}/"):
                raise ValueError("the server does not send parts of files")
            yield from reply.iter_bytes(_PIECE_BYTES)

    def _has(self, file: str, revision: str) -> bool:
        if self.folder:
            return (self.folder / file).is_file()
        with self._explained():
            try:
                get_hf_file_metadata(hf_hub_url(self.name, file, revision=revision), timeout=_SILENCE_SECONDS)
            except Exception as error:
                # A mirror may send a bare 404, without the header by which the client knows a missing file.
                if isinstance(error, EntryNotFoundError) or _status_of(error) == 404:
                    return False
                raise
        return True

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # The client raises its own errors and those of its transport.
            # Their messages may quote a signed address, and every user can read the examiner's status.
            cause = error if type(error) is ValueError else _status_of(error) or type(error).__name__
            if self.folder:
                raise ModelUnavailable(f"Could not read the folder in GREENROOM_EXAMINER_MODEL ({cause}).") from error
            host = constants.ENDPOINT.rpartition("@")[2]
            raise ModelUnavailable(
                f"Could not download {self.name} from {host} ({cause}). Check the connection, or set HF_ENDPOINT to a "
                "mirror or HTTPS_PROXY to a proxy."
            ) from error


def _status_of(error: Exception) -> int | None:
    return getattr(getattr(error, "response", None), "status_code", None)
