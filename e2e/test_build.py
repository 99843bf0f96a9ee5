"""The build and its server, without a browser."""

import base64
import hashlib
import http.client
import io
import json
import re
import shutil
import ssl
import urllib.error
import zipfile

import pytest

from tools import ROOT, BuildError
from tools.site import cache, npm
from tools.site.assemble import build_site
from tools.site.bytecode import library_imports
from tools.site.cache import digest_files, files_under
from tools.site.pins import PYODIDE


def contents(folder):
    return {
        path.relative_to(folder): digest_files([path], folder) for path in files_under(folder) if path.stem != "bare"
    }


@pytest.mark.slow
def test_the_same_sources_give_the_same_bytes_when_the_engine_is_compiled_afresh(web, dist, tmp_path, monkeypatch):
    kept = tmp_path / "cache"
    kept.mkdir()
    for folder in cache.CACHE.iterdir():
        if (folder / "package.json").exists() or folder.name.startswith(("library-", "gzip-")):
            shutil.copytree(folder, kept / folder.name)
    monkeypatch.setattr(cache, "CACHE", kept)
    build_site(tmp_path / "again", web)
    assert contents(tmp_path / "again") == contents(dist)


def test_the_shipped_wheel_is_valid_and_holds_the_rules_as_written(dist):
    with zipfile.ZipFile(next(dist.glob("runtime/*/*.whl"))) as wheel:
        assert wheel.read("edderkopp/rules/moves.py") == (ROOT / "game/edderkopp/rules/moves.py").read_bytes()
        record = next(name for name in wheel.namelist() if name.endswith("/RECORD"))
        listed = dict(line.split(",")[:2] for line in wheel.read(record).decode().splitlines())
        assert set(listed) == set(wheel.namelist())
        bytecode_hash = base64.urlsafe_b64encode(hashlib.sha256(wheel.read("edderkopp/page/engine.pyc")).digest())
        assert listed["edderkopp/page/engine.pyc"] == "sha256=" + bytecode_hash.decode().rstrip("=")


def test_a_folder_that_is_not_a_build_is_left_alone(tmp_path):
    (tmp_path / "letter.txt").write_text("keep me")
    with pytest.raises(BuildError, match="left alone"):
        build_site(tmp_path)
    assert (tmp_path / "letter.txt").read_text() == "keep me"


def test_a_package_that_does_not_match_its_hash_is_refused_and_not_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    monkeypatch.setattr(npm.urllib.request, "urlopen", lambda *_, **__: io.BytesIO(b"something else"))
    with pytest.raises(BuildError, match="pinned hash"):
        npm.fetch(PYODIDE)
    assert list(tmp_path.iterdir()) == []


def test_a_python_without_root_certificates_is_told_the_cure(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise urllib.error.URLError(ssl.SSLCertVerificationError("unable to get local issuer certificate"))

    monkeypatch.setattr(cache, "CACHE", tmp_path)
    monkeypatch.setattr(npm.urllib.request, "urlopen", refuse)
    with pytest.raises(BuildError, match="Install Certificates"):
        npm.fetch(PYODIDE)


def test_the_library_follows_imports_inside_functions_too():
    source = b"import os.path, edderkopp\nfrom . import json\ndef late():\n    from email import utils\n"
    assert set(library_imports({"a.py": source})) == {"os.path", "email", "email.utils"}


def test_every_bundle_is_named_for_its_contents_and_has_a_map_with_its_sources(dist):
    for path in [*dist.glob("app/*.js"), *dist.glob("app/*.css")]:
        assert re.search(r"-[A-Z2-7]{8}$", path.stem)
        assert f"sourceMappingURL={path.name}.map" in path.read_text("utf-8")
        mapped = json.loads(path.with_name(f"{path.name}.map").read_bytes())
        for name, text in zip(mapped["sources"], mapped["sourcesContent"], strict=True):
            assert name.startswith("../web/")
            assert "/generated/" in name or text.startswith((ROOT / name[3:]).read_bytes().decode())


def test_the_first_cards_need_one_script_with_no_feature_in_it(dist):
    [script] = re.findall(r'<script type="module" src="(.*?)"', (dist / "index.html").read_text("utf-8"))
    assert not re.search(r'(from|import)"\./', (dist / script).read_text("utf-8"))
    sources = json.loads((dist / f"{script}.map").read_bytes())["sources"]
    assert "../web/main.js" in sources
    assert [name for name in sources if re.search("features|panels|help|dialog", name)] == []


def test_the_notices_name_everything_that_ships(dist):
    notices = (dist / "notices.txt").read_text("utf-8")
    for name in ("PyScript", "Pyodide", "CPython", "Barlow", "courts/", "Mozilla Public License", "SIL OPEN FONT"):
        assert name in notices
    for name in ("stackframe", "error-stack-parser", "Mersenne Twister", "mimalloc", "MiniLZ4", "hiwire"):
        assert name in notices
    assert not re.search(r"<(year|owner|copyright)|\[yyyy\]|Internet Systems", notices)


def test_the_server_leads_to_the_sub_path_and_serves_nothing_outside_the_site(site, dist):
    (dist.parent / "beside.txt").write_text("private")

    def get(path):
        connection = http.client.HTTPConnection("127.0.0.1", site.port)
        connection.request("GET", path)
        with connection.getresponse() as response:
            connection.close()
            return response.status

    paths = (
        "/",
        "/edderkopp/",
        "/sw.js",
        "/edderkopp/../beside.txt",
        "/edderkopp/%2e%2e/beside.txt",
        "/edderkopp/%00",
    )
    assert [get(path) for path in paths] == [302, 200, 404, 404, 404, 404]
