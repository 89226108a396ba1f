"""The zip archive that an .xlsx file is, unpacked within limits."""

import re
import zipfile
from io import BytesIO

from unawares import limits
from unawares.errors import UnawaresError
from unawares.readers.spreadsheets.grid import too_many

PARTS = 2_000

_SAVE_AS = "Save it as .xlsx or CSV."


def damaged() -> UnawaresError:
    return UnawaresError(
        "this workbook is damaged or cut short. Open it in a spreadsheet program and save it again."
    )


def unpack(data: bytes) -> dict[str, bytes]:
    """The XML parts, by their paths in lower case. Pictures and macros stay packed."""
    if not data.startswith(b"PK"):
        raise UnawaresError(
            "this is an old .xls workbook, or one with a password. Save it as .xlsx or CSV, with "
            "no password."
        )
    parts, room = {}, limits.UNPACKED_BYTES
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            if len(archive.infolist()) > PARTS:
                raise too_many("parts in a workbook", PARTS)
            for entry in archive.infolist():
                path = entry.filename.replace("\\", "/").lower()
                if not path.endswith((".xml", ".rels")):
                    continue
                # Python unpacks bzip2 and LZMA with no bound, and no spreadsheet writes them.
                if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise damaged()
                with archive.open(entry) as part:
                    parts[path] = part.read(room + 1)
                room -= len(parts[path])
                if room < 0:
                    raise too_many("MiB in a workbook, unzipped", limits.UNPACKED_BYTES // 2**20)
    except UnawaresError:
        raise
    except Exception:  # zipfile and zlib raise a dozen kinds between them
        raise damaged() from None
    if "content.xml" in parts:
        raise UnawaresError(f"this is an OpenDocument file, such as .ods. {_SAVE_AS}")
    if "xl/workbook.xml" not in parts:
        raise UnawaresError(f"this is a zip archive, but not an .xlsx workbook. {_SAVE_AS}")
    return parts


def repack(parts: dict[str, bytes]) -> BytesIO:
    """An archive of these parts alone, so that calamine sees nothing that was not measured."""
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, part in parts.items():
            # calamine reserves room for as many strings as this claims.
            archive.writestr(path, re.sub(rb"uniqueCount(?=\s*=)", b"claimed", part))
    packed.seek(0)
    return packed
