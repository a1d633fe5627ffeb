"""Programs that checks and tests need, from conda-forge by the product's own installer.

python -m tests.support.programs buf lint
"""

import os
import sys

from greenroom_cli.configuration import Settings
from greenroom_cli.local import programs

PACKAGES = {
    "buf": "buf 1.*",
    "docker-compose": "docker-compose",
    "etcd": "etcd",
    "kube-apiserver": "kubernetes-server 1.34.*",
    "kubectl": "kubernetes-client 1.34.*",
    "llama-server": "llama.cpp",
}


def installed(name):
    return programs.installed(Settings().cache_dir, (PACKAGES[name],), name)


def program(name):
    settings = Settings()
    return programs.install(settings.cache_dir, settings.conda_channel, (PACKAGES[name],), name) / "bin" / name


if __name__ == "__main__":
    os.execv(program(sys.argv[1]), sys.argv[1:])
