"""A real kube-apiserver on loopback. It admits objects as a cluster would, but nothing runs them."""

import secrets
import subprocess
from contextlib import ExitStack, contextmanager

import trustme

from tests.support.mesh import free_port
from tests.support.programs import program
from tests.support.waiting import eventually


@contextmanager
def api_server(folder):
    """Yields a function that runs kubectl against it."""
    port, etcd, peer = free_port(), *(f"http://127.0.0.1:{free_port()}" for _ in range(2))
    token, authority = secrets.token_hex(16), trustme.CA()
    leaf = authority.issue_cert("127.0.0.1")
    for name, blob in {"ca": authority.cert_pem, "cert": leaf.cert_chain_pems[0], "key": leaf.private_key_pem}.items():
        blob.write_to_path(folder / name)
    (folder / "tokens").write_text(f"{token},admin,admin,system:masters\n")
    commands = {
        "etcd": [
            *(f"--{flag}={etcd}" for flag in ("listen-client-urls", "advertise-client-urls")),
            *(f"--{flag}={peer}" for flag in ("listen-peer-urls", "initial-advertise-peer-urls")),
            f"--initial-cluster=default={peer}",
        ],
        "kube-apiserver": [
            *(f"--etcd-servers={etcd}", f"--secure-port={port}", "--token-auth-file=tokens"),
            *("--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", "--endpoint-reconciler-type=none"),
            *("--tls-cert-file=cert", "--tls-private-key-file=key", "--service-cluster-ip-range=10.96.0.0/24"),
            *("--service-account-key-file=key", "--service-account-signing-key-file=key"),
            "--service-account-issuer=https://greenroom.example",
        ],
    }
    access = [f"--server=https://127.0.0.1:{port}", "--certificate-authority=ca", f"--token={token}"]

    def kubectl(*arguments, **options):
        command = [program("kubectl"), *access, *arguments]
        return subprocess.run(command, cwd=folder, env={"HOME": str(folder)}, capture_output=True, text=True, **options)

    with ExitStack() as stack:
        log = stack.enter_context((folder / "log").open("w"))
        processes = []
        for name, arguments in commands.items():
            process = subprocess.Popen([program(name), *arguments], cwd=folder, env={}, stdout=log, stderr=log)
            processes.append(stack.enter_context(process))
            stack.callback(process.kill)

        def ready():
            assert all(each.poll() is None for each in processes), (folder / "log").read_text()
            return kubectl("get", "--raw=/readyz").returncode == 0

        eventually(ready, 180, "kube-apiserver")
        yield kubectl
