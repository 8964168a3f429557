"""What came through the class server joins the record, whichever command runs next."""

import functools
import sqlite3
from collections.abc import Iterator

from nnkit.classroom import accounts
from nnkit.classroom.intake.collect import Keeper
from nnkit.classroom.intake.parcels import Item, Parcel, moment_of
from nnkit.classroom.record.facts import Enrolled, HandIn, Who
from nnkit.classroom.state import State
from nnkit.exchange import Label
from nnkit.lms.names import Sender


def take(state: State) -> None:
    if not accounts.path_in(state.classroom).exists():
        return
    with accounts.opened(state.classroom) as database:
        database.execute("BEGIN")  # so that every hand-in that is read has its account
        everyone = accounts.all_in(database)
        known = {fact.who: fact for fact in state.record.all(Enrolled)}
        state.add(account.fact for account in everyone if known.get(account.who) != account.fact)
        senders = {account.id: account.who for account in everyone}
        state.learn(list(_new_hand_ins(state, database, senders)))


def _new_hand_ins(
    state: State, database: sqlite3.Connection, senders: dict[str, Who]
) -> Iterator[HandIn]:
    taken = {h.origin for h in state.record.all(HandIn) if h.who.source == "server"}
    columns = "id, account, time, file, passed, checks"
    for exercise in state.classroom.exercises():
        query = f"SELECT {columns} FROM hand_ins WHERE exercise = ? ORDER BY id"
        keeper = Keeper(state, exercise)
        for row, account, time, file, passed, checks in database.execute(query, [exercise.id]):
            origin, who = f"{account} {time!r}", senders[account]  # a restored backup reuses rows
            if origin in taken:
                continue
            (data,) = database.execute("SELECT data FROM hand_ins WHERE id = ?", [row]).fetchone()
            item = Item(file, len(data), time, functools.partial(bytes, data))
            label = Label(passed=passed.split(), checks=checks)
            parcel = Parcel(
                Sender("server", who.name), [item], origin, moment_of(time), label=label
            )
            yield keeper.keep(parcel, who, next((s.id for s in state.people.of(who)), account))
