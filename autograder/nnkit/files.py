"""Reading what people save, and writing so that an interruption leaves nothing half-done."""

import contextlib
import os
from pathlib import Path
from typing import ClassVar

import msgspec

from nnkit.errors import UserError
from nnkit.i18n import _

FORMAT = 1
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]


class Stored(msgspec.Struct, kw_only=True):
    """Anything kept on disk for later releases to read."""

    NEWEST: ClassVar[int] = FORMAT  # the last format of this kind of file
    format: int = FORMAT


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # No threshold: the question is which of these it is, not whether it looks like prose.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1e9, preemptive_behaviour=False)
    return str(min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding)))


def load[S: Stored](path: Path, kind: type[S], text: str | None = None) -> S:
    """Read a JSON or TOML file, or say what is wrong with it. `text` is its TOML, if known."""
    try:
        if path.suffix == ".toml":
            content = msgspec.toml.decode(decode(path.read_bytes()) if text is None else text)
        else:
            content = msgspec.json.decode(path.read_bytes())
        require_known_format(path, msgspec.convert(content, Stored).format, kind.NEWEST)
        return msgspec.convert(content, kind)
    except msgspec.MsgspecError as error:
        message = _("{path} is not valid ({cause}). Correct it, then try again.")
        raise UserError(message.format(path=path, cause=error)) from None


def require_known_format(path: Path, found: int, newest: int) -> None:
    if found > newest:
        raise UserError(_("{path} comes from a newer nnkit. Upgrade nnkit.").format(path=path))


def load_or_new[S: Stored](path: Path, kind: type[S]) -> S:
    return load(path, kind) if path.exists() else kind()


def save(path: Path, content: Stored, mode: int | None = None) -> None:
    write(path, msgspec.json.format(msgspec.json.encode(content), indent=1), mode)


def write(path: Path, content: str | bytes, mode: int | None = None, durable: bool = False) -> None:
    """Replace a file in one step. A file that already holds this content is left alone."""
    data = content.encode() if isinstance(content, str) else content
    with contextlib.suppress(FileNotFoundError):
        if path.stat().st_size == len(data) and path.read_bytes() == data:
            return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            if mode is not None:
                draft.chmod(mode)
            file.write(data)
            if durable:  # for what cannot be computed again after a power cut
                file.flush()
                os.fsync(file.fileno())
        if os.name == "nt" and path.exists():
            path.chmod(0o600)  # or Windows would not replace what nbgrader made read-only
        draft.replace(path)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


def zipped(entries: dict[str, bytes], deflated: bool = True) -> bytes:
    """A zip archive whose bytes depend on its entries alone."""
    import io
    import zipfile

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(entries.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED if deflated else zipfile.ZIP_STORED)
    return buffer.getvalue()


def replace_folder(folder: Path, contents: dict[str, bytes], drafts: Path, mode: int = 0) -> None:
    """At any moment the folder is the old one, the new one or absent: never a mix of the two."""
    import shutil

    new, old = drafts / ".new", drafts / ".old"
    for leftover in (new, old):
        remove_folder(leftover)
    new.mkdir(parents=True)
    for name, data in contents.items():
        write(new / name, data, mode & 0o666 or None)
    if mode:
        new.chmod(mode)
    folder.parent.mkdir(parents=True, exist_ok=True)
    if folder.exists():
        shutil.move(folder, old)
    shutil.move(new, folder)
    remove_folder(old)


def remove_folder(folder: Path) -> None:
    import shutil

    if folder.exists():
        for path in folder.iterdir() if os.name == "nt" else ():
            path.chmod(0o600)  # nbgrader makes its files read-only, which Windows will not delete
        shutil.rmtree(folder)
