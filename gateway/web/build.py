"""Compiles the browser app with Node from conda-forge, so that installing Greenroom needs only uv.

It runs in the package's build environment, where Greenroom itself cannot be imported.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import platformdirs
from filelock import FileLock

WEB = Path(__file__).resolve().parent
CONDA_INSTALLER = WEB.parents[1] / "cli/greenroom_cli/local/conda.py"
NODE_VERSION = "24"
SOURCES = (".npmrc", "build.py", "index.html", "*.json", "vite.config.ts", "public/**/*", "src/**/*")
BUILDS_KEPT = 4


def compile_app(output: Path) -> None:
    """Sources that were compiled before on this machine are copied from the cache, with no Node and no network."""
    sources = sorted(path for pattern in SOURCES for path in WEB.glob(pattern) if path.is_file())
    digest = hashlib.sha256()
    for path in sources:
        digest.update(path.relative_to(WEB).as_posix().encode() + hashlib.sha256(path.read_bytes()).digest())
    builds = _cache_dir() / "builds"
    builds.mkdir(exist_ok=True)
    build = builds / digest.hexdigest()[:16]
    with FileLock(_cache_dir() / "builds.lock"):
        if not build.exists():
            _compile(sources, build)
        os.utime(build)
        shutil.rmtree(output, ignore_errors=True)
        shutil.copytree(build, output)
        for old in sorted(builds.iterdir(), key=lambda path: path.stat().st_mtime)[:-BUILDS_KEPT]:
            shutil.rmtree(old)


def npm(*arguments: str, folder: Path = WEB) -> None:
    """npm follows the user's own registry and proxy settings; the lock file names no host."""
    programs = _node_prefix() / "bin"
    environment = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ.get('PATH', '')}"}
    subprocess.run([programs / "npm", *arguments], cwd=folder, env=environment, check=True)


def _cache_dir() -> Path:
    root = Path(os.environ.get("GREENROOM_CACHE_DIR") or platformdirs.user_cache_path("greenroom"))
    folder = root.expanduser().resolve() / "web"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _compile(sources: list[Path], build: Path) -> None:
    with tempfile.TemporaryDirectory(dir=_cache_dir()) as name:
        folder = Path(name)
        for path in sources:
            copy = folder / path.relative_to(WEB)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        try:
            npm("ci", "--omit=dev", "--prefer-offline", folder=folder)
        except subprocess.CalledProcessError:
            raise RuntimeError(
                "Could not download the browser app's libraries; npm's messages are above. "
                "Check the connection, set HTTPS_PROXY, or set NPM_CONFIG_REGISTRY to a mirror."
            ) from None
        npm("run", "build", "--", "--outDir", "compiled", folder=folder)
        (folder / "compiled").rename(build)


def _node_prefix() -> Path:
    prefix = _cache_dir() / f"node-{NODE_VERSION}"
    with FileLock(_cache_dir() / "node.lock"):
        if not (prefix / "complete").exists():
            shutil.rmtree(prefix, ignore_errors=True)
            _install_node(prefix)
            (prefix / "complete").touch()
    return prefix


def _install_node(prefix: Path) -> None:
    channel = os.environ.get("GREENROOM_CONDA_CHANNEL") or "conda-forge"
    with tempfile.TemporaryDirectory(dir=_cache_dir()) as downloads:
        arguments = [str(prefix), downloads, channel, f"nodejs {NODE_VERSION}.*"]
        result = subprocess.run([sys.executable, "-P", CONDA_INSTALLER, *arguments], stdout=subprocess.PIPE, text=True)
    if result.returncode:
        raise RuntimeError(
            f"Could not download Node from {channel} to compile the browser app: {result.stdout}"
            "Check the connection, set HTTPS_PROXY, or set GREENROOM_CONDA_CHANNEL to a mirror of conda-forge."
        )
