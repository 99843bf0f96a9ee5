"""Puts a site behind HTTP/2, as GitHub Pages has it. Over HTTP/1.1 a browser asks for only six files at a time."""

import base64
import hashlib
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tools import environment, run_step
from tools.server import PREFIX, Site

FRONT = Path(__file__).with_suffix(".mjs")


@dataclass(frozen=True)
class Front:
    site: Site
    url: str
    trust_flag: str
    """Has Chromium trust this one key. Ignoring all certificate errors would turn its HTTP cache off."""


@contextmanager
def over_http2(site: Site) -> Iterator[Front]:
    with site, tempfile.TemporaryDirectory() as folder:
        key, certificate, public = (Path(folder) / name for name in ("key.pem", "certificate.pem", "public.der"))
        request = ("req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1", "-days", "1")
        run_step("make a certificate", "openssl", *request, "-keyout", key, "-out", certificate)
        run_step("read its key", "openssl", "pkey", "-in", key, "-pubout", "-outform", "DER", "-out", public)
        fingerprint = base64.b64encode(hashlib.sha256(public.read_bytes()).digest()).decode()
        command = (environment.node(), FRONT, key, certificate, str(site.port))
        with subprocess.Popen(command, stdout=subprocess.PIPE) as node:
            try:
                assert node.stdout
                url = f"https://127.0.0.1:{int(node.stdout.readline())}{PREFIX}"
                yield Front(site, url, f"--ignore-certificate-errors-spki-list={fingerprint}")
            finally:
                node.terminate()
