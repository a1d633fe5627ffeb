"""The cache of converted models.

A model's folder appears by one rename, after its files are on disk, so a folder that exists is complete. All
other work happens beside it under a file lock, which the system releases when its holder dies.
"""

import hashlib
import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock

Progress = Callable[[float], None]
"""Receives the share of the work that is done, from 0 to 1, never decreasing. May be called from any thread."""

WEIGHTS_FILE = "model.safetensors"
_DOWNLOAD_SHARE = 0.95


class ModelUnavailable(Exception):
    """A model could not be fetched or converted. The message says what to do; a later attempt may succeed."""


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """Where a model comes from and how it becomes runnable."""

    source: str
    """A name on Hugging Face, or a folder that holds the same files."""
    convert: Callable[[Path, Path], None]
    """Reads the source folder and fills the (empty) target folder."""
    format: str
    """Names what `convert` writes. Change it whenever the output changes."""
    files: tuple[str, ...] = ("config.json", "tokenizer.json")
    """What `convert` reads besides the weights."""
    revision: str | None = None
    cache: Path

    @property
    def ready(self) -> bool:
        return self._folder().is_dir()

    def ensure(self, progress: Progress | None = None) -> Path:
        """Returns the converted model's folder, making it if need be. Blocks; uses no network once cached."""
        report = progress or (lambda _: None)
        folder = self._folder()
        if not folder.is_dir():
            report(0.0)
            try:
                self.cache.mkdir(parents=True, exist_ok=True)
                with FileLock(f"{folder}.lock"):
                    if not folder.is_dir():
                        self._build(folder, report)
            except OSError as error:
                raise ModelUnavailable(f"Could not store the model {self.source} in {self.cache}: {error}") from error
        report(1.0)
        return folder

    def _local_source(self) -> Path | None:
        path = Path(self.source).expanduser()
        return path.resolve() if path.is_absolute() or path.is_dir() else None

    def _folder(self) -> Path:
        identity = f"{self.source}@{self.revision}"
        if local := self._local_source():
            paths = [local / name for name in (*self.files, WEIGHTS_FILE)]
            if missing := [path.name for path in paths if not path.is_file()]:
                raise ModelUnavailable(f"The model folder {local} lacks {', '.join(missing)}.")
            identity = str([(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in paths])
        digest = hashlib.sha256(identity.encode()).hexdigest()[:10]
        return self.cache / f"{Path(self.source).name}-{self.format}-{digest}"

    def _build(self, folder: Path, report: Progress) -> None:
        work = Path(f"{folder}.partial")
        source = self._local_source() or self._download(work / "source", report)
        report(_DOWNLOAD_SHARE)
        converted = work / "converted"
        shutil.rmtree(converted, ignore_errors=True)
        converted.mkdir(parents=True)
        try:
            self.convert(source, converted)
        except OSError:
            raise
        except Exception as error:
            # The download may be what is damaged, so the next attempt starts afresh.
            shutil.rmtree(work)
            raise ModelUnavailable(
                f"The model {self.source} is damaged or is not of the kind {self.format} needs: {error!r}"
            ) from error
        for path in converted.iterdir():
            with path.open("rb") as file:
                os.fsync(file.fileno())
        converted.rename(folder)
        shutil.rmtree(work)

    def _download(self, target: Path, report: Progress) -> Path:
        from huggingface_hub import constants, hf_hub_download

        try:
            for name in (*self.files, WEIGHTS_FILE):
                bar = _reporting_bar(report if name == WEIGHTS_FILE else lambda _: None)
                hf_hub_download(self.source, name, revision=self.revision, local_dir=target, tqdm_class=bar)
        except Exception as error:  # The client raises its own errors and those of its two transports.
            raise ModelUnavailable(
                f"Could not download the model {self.source} from {constants.ENDPOINT}. Check the name and the "
                f"connection, set HF_ENDPOINT to a mirror or HTTPS_PROXY to a proxy, or name a local folder. ({error})"
            ) from error
        return target


def _reporting_bar(report: Progress) -> Any:
    """The hub's client reports progress only to a tqdm class."""
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        def __init__(self, **options: Any) -> None:
            super().__init__(**{**options, "disable": True})
            self._percent = 0

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            percent = min(100, int(100 * self.n / self.total)) if self.total else 0
            if percent > self._percent:
                self._percent = percent
                report(_DOWNLOAD_SHARE * percent / 100)

    return Bar
