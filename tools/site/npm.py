"""Fetches pinned packages from npm's registry, without npm, and checks each against its hash."""

import base64
import hashlib
import http.client
import io
import ssl
import tarfile
import urllib.request
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from tools import BuildError
from tools.site.cache import cached, digest

REGISTRY = "https://registry.npmjs.org"
ATTEMPTS = 3
NO_CERTIFICATES = (
    "This Python may have no root certificates. On macOS with python.org's Python, open its folder in Applications and "
    'run "Install Certificates.command". Elsewhere, set SSL_CERT_FILE to a file of them.'
)


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    integrity: str
    """As `npm view NAME@VERSION dist.integrity` prints it."""

    @property
    def stem(self) -> str:
        return f"{self.name.rpartition('/')[2]}-{self.version}"


def fetch(package: Package) -> Path:
    """The folder that holds the package's files, with package.json at its top."""
    return cached(f"{package.stem}-{digest(package.integrity)}", lambda folder: _unpack(_download(package), folder))


def _download(package: Package) -> bytes:
    url = f"{REGISTRY}/{package.name}/-/{package.stem}.tgz"
    print(f"Fetching {url}", flush=True)
    for _ in range(ATTEMPTS):
        try:
            with urllib.request.urlopen(url, timeout=60) as response:
                tarball: bytes = response.read()
        except (OSError, http.client.HTTPException) as error:
            is_distrust = isinstance(getattr(error, "reason", None), ssl.SSLCertVerificationError)
            problem = f"{error}\n{NO_CERTIFICATES}" if is_distrust else str(error)
            continue
        if package.integrity == "sha512-" + base64.b64encode(hashlib.sha512(tarball).digest()).decode():
            return tarball
        problem = "it does not match its pinned hash"
    raise BuildError(f"Could not fetch {url}: {problem}")


def _unpack(tarball: bytes, folder: Path) -> None:
    with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
        for member in archive:
            _top, *parts = PurePosixPath(member.name).parts
            contents = archive.extractfile(member) if member.isfile() else None
            if contents and ".." not in parts:
                target = folder.joinpath(*parts)
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(contents.read())
