"""The converted model in the cache folder.

Each tensor is downloaded, converted and deleted before the next, so the published weights never lie on disk together.
A file gets its name by one rename when it is complete, and a part that was downloaded is continued. Several processes
may fetch at once: they take turns, tensor by tensor.
"""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray
from pydantic import BaseModel, ValidationError

from greenroom_common.models import ModelUnavailable, Progress
from greenroom_examiner.model.quantisation import FORMAT, quantise
from greenroom_examiner.model.shape import DEFAULT_MODEL, DEFAULT_SHAPE, EMBEDDINGS, FINAL_NORM, Shape
from greenroom_examiner.model.source import Source, Tensor

_ROWS_AT_ONCE = 256
_DEFAULT_MODELS_NORM = "2892bc105804c537"


class Contents(BaseModel):
    revision: str
    """A download that is continued months later must not mix two versions."""
    tensors: dict[str, Tensor]

    def below(self, layers: int) -> dict[str, Tensor]:
        """What the first `layers` need. Nothing, for none."""
        return {name: tensor for name, tensor in self.tensors.items() if _layer_of(name) < layers}


class ModelFiles:
    def __init__(self, name: str, cache: Path) -> None:
        self.source = Source(name)
        digest = hashlib.sha256(str(self.source.folder or name).encode()).hexdigest()[:10]
        self.folder = cache / f"{Path(name).name}-{FORMAT}-{digest}"

    @property
    def shape(self) -> Shape:
        """The default model's, until the real one is known."""
        return Shape.of(self.folder) if self.contents() else DEFAULT_SHAPE

    @property
    def name(self) -> str:
        """A copy of the default model is known by its weights, whatever it is called."""
        norm = self.folder / f"{FINAL_NORM}.weight.npy"
        if norm.exists() and hashlib.sha256(np.load(norm).tobytes()).hexdigest().startswith(_DEFAULT_MODELS_NORM):
            return DEFAULT_MODEL
        return self.source.folder.name if self.source.folder else self.source.name

    def contents(self) -> Contents | None:
        paths = [self.folder / name for name in ("contents.json", "config.json", "tokenizer.json")]
        return Contents.model_validate_json(paths[0].read_bytes()) if all(map(Path.exists, paths)) else None

    def has(self, layers: int) -> bool:
        contents = self.contents()
        return contents is not None and all(self._has(*each) for each in contents.below(layers).items())

    def share_held(self, layers: int) -> float:
        wanted = contents.below(layers) if (contents := self.contents()) else {}
        held = sum(tensor.size for name, tensor in wanted.items() if self._has(name, tensor))
        return held / max(sum(tensor.size for tensor in wanted.values()), 1)

    def download_bytes(self, layers: int) -> int:
        return 2 * (self.shape.weights(layers) + self.shape.embedding_weights) if layers else 0

    def disk_bytes_needed(self, layers: int) -> int:
        held = sum(entry.stat().st_size for entry in self.folder.glob("*.npy"))
        return max(self.shape.weights(layers) + 4 * self.shape.embedding_weights - held, 0) if layers else 0

    def fetch(self, layers: int, progress: Progress) -> None:
        """Blocks. `progress` may raise to stop it. With no layers, only the tokenizer is fetched."""
        if self.has(layers):
            return
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            lock = FileLock(f"{self.folder}.lock")
            with lock:
                contents = self.contents() or self._describe()
            wanted = contents.below(layers)
            total = sum(tensor.size for tensor in wanted.values())
            done = round(total * self.share_held(layers))
            for name, tensor in [each for each in sorted(wanted.items()) if not self._has(*each)]:
                with lock:
                    if not self._has(name, tensor):
                        part = self.folder / f"{name}.part"
                        for received in self._download(tensor, contents.revision, part):
                            progress((done + received) / total)
                        self._convert(name, tensor, part)
                done += tensor.size
                progress(done / total)
        except OSError as error:
            raise ModelUnavailable(f"Could not store the model in the cache folder: {error.strerror}.") from error

    def _describe(self) -> Contents:
        revision = self.source.latest_revision()
        try:
            files = {name: self.source.whole(name, revision) for name in ("config.json", "tokenizer.json")}
            Shape.model_validate_json(files["config.json"])
            contents = Contents(revision=revision, tensors=self.source.tensors(revision))
        except (ValidationError, ValueError, KeyError) as error:
            raise ModelUnavailable(f"{Path(self.source.name).name} is damaged, or is not a SmolLM model.") from error
        for name, content in (files | {"contents.json": contents.model_dump_json().encode()}).items():
            with self._writing(name) as file:
                file.write(content)
        return contents

    def _download(self, tensor: Tensor, revision: str, part: Path) -> Iterator[int]:
        with part.open("ab") as file:
            if rest := range(tensor.start + file.tell(), tensor.start + tensor.size):
                for piece in self.source.pieces(tensor.file, revision, rest):
                    file.write(piece)
                    yield file.tell()

    def _convert(self, name: str, tensor: Tensor, part: Path) -> None:
        stem, published = name.removesuffix(".weight"), np.memmap(part, "<u2", "r", shape=tensor.shape)
        if len(tensor.shape) == 1:
            self._save(name, _widened(published))
        else:
            rows, scales = np.empty(tensor.shape, np.int8), np.empty(len(published), np.float32)
            columns = np.empty(tensor.shape[::-1], np.int8)
            for start in range(0, len(rows), _ROWS_AT_ONCE):
                some = slice(start, start + _ROWS_AT_ONCE)
                rows[some], scales[some] = quantise(_widened(published[some]))
                columns[:, some] = rows[some].T
            self._save(f"{stem}.scales", scales)
            if stem == EMBEDDINGS:
                self._save(f"{stem}.rows", rows)
            self._save(name, columns)
        part.unlink()

    def _has(self, name: str, tensor: Tensor) -> bool:
        stem = name.removesuffix(".weight")
        least_bytes = {name: tensor.size // 2}
        if len(tensor.shape) > 1:
            least_bytes[f"{stem}.scales"] = 4 * tensor.shape[0]
        if stem == EMBEDDINGS:
            least_bytes[f"{stem}.rows"] = tensor.size // 2
        sizes = {self.folder / f"{file}.npy": size for file, size in least_bytes.items()}
        return all(path.exists() and path.stat().st_size > size for path, size in sizes.items())

    def _save(self, name: str, array: NDArray[np.generic]) -> None:
        with self._writing(f"{name}.npy") as file:
            np.save(file, array)

    @contextmanager
    def _writing(self, name: str) -> Iterator[BinaryIO]:
        unfinished = self.folder / "unfinished"
        with unfinished.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        unfinished.rename(self.folder / name)


def _widened(bfloat16: NDArray[np.uint16]) -> NDArray[np.float32]:
    return (np.asarray(bfloat16).astype(np.uint32) << 16).view(np.float32)


def _layer_of(name: str) -> int:
    return int(name.split(".")[2]) if name.startswith("model.layers.") else 0
