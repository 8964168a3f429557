"""Hand-ins in the exchange. Students write names and stamps, but not owners and change times."""

import contextlib
import os
import stat
import sys
from datetime import datetime, timedelta
from pathlib import Path
lazy import pwd

import msgspec

from nnkit.classroom.folder import Classroom
from nnkit.classroom.intake.parcels import Parcel, changed_at, in_folder, moment_of
from nnkit.errors import UserError
from nnkit.exchange import LABEL, TIMESTAMP, Label, local_time, read_timestamp, safe_id
from nnkit.i18n import _, speaking
from nnkit.lms.names import Sender

WRITING = timedelta(seconds=2)  # between a client's stamp and the end of its writing
SUSPICIOUS = timedelta(minutes=2)
COPYING = timedelta(minutes=10)  # a whole exchange


def from_exchange(
    classroom: Classroom, exercise: str, accounts: dict[str, int], warnings: list[str]
) -> list[Parcel]:
    """`accounts` has the Unix user that each id already belongs to."""
    inbound = classroom.exchange.inbound
    if not inbound.is_dir():
        message = _("{path} is missing. Release the exercise first, or name a zip or a folder.")
        raise UserError(message.format(path=inbound))
    folders = [(p, p.lstat()) for p in inbound.iterdir() if p.name.split("+")[1:2] == [exercise]]
    parcels, copied = [], classroom.exchange.copied_at()
    for folder, status in sorted(folders, key=lambda pair: pair[1].st_ctime):
        claimed, owner = folder.name.partition("+")[0], status.st_uid
        if not stat.S_ISDIR(status.st_mode):
            warnings.append(_("{name} was set aside: it is not a folder.").format(name=folder.name))
        elif not _may_hand_in(owner, claimed, accounts):
            text = _("A hand-in as {student} was set aside: it comes from the account {owner}.")
            warnings.append(f"{text.format(student=claimed, owner=_login(owner))} ({folder})")
        else:
            parcels.append(_parcel(folder, claimed, owner))
            with speaking(classroom.settings.language):
                _date(parcels[-1], folder, copied, classroom.settings.timezone)
    owners = [parcel.owner for parcel in parcels]
    if None in owners or len(set(owners)) < len({parcel.sender for parcel in parcels}):
        text = _(
            "Hand-ins share one account, so nothing proves who sent each, or keeps them private."
        )
        warnings.append(text)
    return parcels


def _parcel(folder: Path, claimed: str, owner: int) -> Parcel:
    parcel = Parcel(Sender("exchange", claimed), in_folder(folder, owner), folder.name)
    parcel.owner = None if _is_teacher(owner) else owner
    with contextlib.suppress(msgspec.MsgspecError):
        parcel.label = msgspec.json.decode(parcel.text(LABEL), type=Label)
        original = parcel.label.student
        parcel.sender = Sender("exchange", original if safe_id(original) == claimed else claimed)
    return parcel


def _date(parcel: Parcel, folder: Path, copied: list[datetime], zone: str) -> None:
    real = moment_of(max([changed_at(folder.lstat()), *(item.changed for item in parcel.items)]))
    saved = moment_of(max((item.saved for item in parcel.items), default=0))
    stamp = read_timestamp(parcel.text(TIMESTAMP), zone)
    parcel.time = real
    if stamp is None:
        return
    if abs(real - stamp) <= WRITING:
        parcel.time = stamp
    elif stamp < real and any(abs(real - moment) <= COPYING for moment in copied):
        # A copy that kept the files' dates still shows one that was saved after its stamp.
        kept_dates = real - saved > WRITING
        parcel.time = saved if kept_dates and saved - stamp > SUSPICIOUS else stamp
    elif abs(real - stamp) > SUSPICIOUS:
        text = _("stamped {stamped}, but last changed {real}, which counts")
        parcel.notes.append(
            text.format(stamped=local_time(stamp, zone), real=local_time(real, zone))
        )
    if stamp < real and saved - stamp <= WRITING:
        parcel.stamp = stamp


def _is_teacher(owner: int) -> bool:
    return sys.platform == "win32" or owner == os.getuid()


def _may_hand_in(owner: int, claimed: str, accounts: dict[str, int]) -> bool:
    """A login belongs to its user. Any other id belongs to the first account that used it."""
    if _is_teacher(owner) or claimed == safe_id(_login(owner)):
        return True
    with contextlib.suppress(KeyError, ValueError):
        return pwd.getpwnam(claimed).pw_uid == owner
    return accounts.setdefault(claimed, owner) == owner


def _login(uid: int) -> str:
    with contextlib.suppress(KeyError):
        return pwd.getpwuid(uid).pw_name
    return str(uid)
