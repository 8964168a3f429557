"""Runs the experiments in the student's process, judges them, and counts what they cost."""

import collections
import contextlib
from collections.abc import Iterator, Sequence
from typing import Any

from nnkit.contract.call import Breach, Call
from nnkit.contract.compare import size_of
from nnkit.explain.evidence import Evidence
from nnkit.locate.draft import Draft, runnable
from nnkit.locate.edit import Edit
from nnkit.locate.trace import Node, Trace, bindings, parts, watching
from nnkit.sandbox import plain, wire
from nnkit.sandbox.runner import Outcome

# Work is counted, and not timed, so that every machine stops at the same place. These prices are
# about the microseconds that each step takes on a laptop.
BUDGET = 1_100_000
TRIAL, VERDICT, REQUEST, WATCHED, SEEN, TURN, ARRAY = 45, 70, 250, 150, 30, 2, 5
LETTERS, ENTRIES, BYTES = 6, 8, 6  # compiled, sent and held to a rule, for the price of 1
DEAR = 700  # for one call
MOST_TURNS = 20_000
RULE_TURNS = 5000  # for the calls that a rule makes, whose size is not known
FILLS_AT_ONCE = 150
NO_TRIAL = wire.Trial(None, [], 0)


RIGHT, WRONG = "right", "wrong"
Verdict = str  # one of these two, or the name of the mistake that the function's rule found


class Spent(Exception):
    """The search has used up its budget."""


class Lab:
    def __init__(self, evidence: Evidence, draft: Draft) -> None:
        self.evidence, self.draft = evidence, draft
        self.runner, self.function = evidence.attempt.runner, evidence.calls[0].function
        self.rule = evidence.contract.rule(self.function)
        self.left = BUDGET
        self._turn_cost = self._price_of_a_turn()
        self.output: int | None = None  # of several results, the only one that is judged
        self._verdicts: dict[tuple[Call, int | None, Any], Verdict] = {}
        self._given: list[list[plain.Packed]] = []
        self._turns: dict[Call, int] = {}
        self._first_made = {call.case: call for call in evidence.calls}
        self._sizes = {call: _size(call) for call in evidence.calls}

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise Spent

    def cost(self, call: Call) -> int:
        """Of making this call once."""
        return self._base_cost(call) + self._turn_cost * self._usual_turns(call)

    def _price_of_a_turn(self) -> int:
        """The functions that are not under suspicion run uncounted, so their callers pay."""
        edited = {getattr(node, "name", "") for node in self.draft.tree.body}
        has_arrays = any(b"array" in tree for tree, _entries in self.evidence.calls[0].case.packed)
        if self.runner.reach(self.function) - edited:
            return 15 * TURN if has_arrays else 2 * TURN
        return TURN + has_arrays

    def _base_cost(self, call: Call) -> int:
        arrays = sum(tree.count(b"array") for tree, _entries in call.case.packed)
        return TRIAL + ARRAY * arrays + self._sizes[call] // ENTRIES

    def spread(self, calls: Sequence[Call], count: int) -> list[Call]:
        """So many of these, from first to last, without the dear ones."""
        cheap = [call for call in calls if self.cost(call) < DEAR]
        return cheap[:: max(1, len(cheap) // count)][:count]

    @contextlib.contextmanager
    def keeping(self, units: int) -> Iterator[None]:
        """Gives up what is done inside, before it spends what is to be kept for later."""
        self.left -= units
        with contextlib.suppress(Spent):
            yield
        self.left += units

    @contextlib.contextmanager
    def judging_only(self, output: int | None) -> Iterator[None]:
        self.output = output
        try:
            yield
        finally:
            self.output = None

    def repeats_alone(self, call: Call) -> bool:
        """Whether it fails even as the first call to a fresh copy of the function."""
        variant = wire.Variant(
            runnable(self.draft.lines), [""], max(RULE_TURNS, self._most_turns(call))
        )
        with self._using(variant):
            return self._first_failure([call]) is not None

    def trials(
        self, edits: Sequence[Edit], call: Call, given: Sequence[list[Any]] = ()
    ) -> dict[Edit, wire.Trial]:
        """`given` has the series of values that the edits ask for with __given__."""
        self._given = [list(map(plain.pack, series)) for series in given]
        groups: dict[tuple[Draft, Any], dict[Edit, str]] = collections.defaultdict(dict)
        for edit in edits:
            hole, fill = edit.as_variant()
            groups[edit.draft, hole][edit] = fill
        found: dict[Edit, wire.Trial] = {}
        batch: list[tuple[list[Edit], wire.Variant]] = []
        for (draft, hole), fills in groups.items():
            source = hole if isinstance(hole, str) else draft.with_hole(hole)
            pending = list(fills)
            while some := pending[:FILLS_AT_ONCE]:
                del pending[:FILLS_AT_ONCE]
                texts = [fills[edit] for edit in some]
                batch.append((some, wire.Variant(source, texts, self._most_turns(call))))
                if sum(len(edits) for edits, _variant in batch) >= FILLS_AT_ONCE:
                    found |= self._try_batch(batch, call)
                    batch = []
        return found | self._try_batch(batch, call)

    def mending(
        self, edits: Sequence[Edit], call: Call, given: Sequence[list[Any]] = ()
    ) -> list[Edit]:
        trials = self.trials(edits, call, given)
        return [edit for edit in edits if self.verdict(edit, call, trials[edit]) == RIGHT]

    def verdict(self, edit: Edit, call: Call, trial: wire.Trial) -> Verdict:
        if not (reply := trial.reply) or (reply.changed and self.output is None):
            return WRONG
        key = call, self.output, (reply.value, reply.shares)
        if key not in self._verdicts:
            self._verdicts[key] = self._judge(edit, call, Outcome.of(reply))
        return self._verdicts[key]

    def failure_of(self, edit: Edit, calls: Sequence[Call]) -> Call | None:
        """The first of these calls that still fails. They are made as `check` makes them."""
        kinds = collections.defaultdict(list)
        for call in calls:
            kinds[call.kind].append(call)
        source = runnable(edit.applied())
        for some in kinds.values():
            self.spend(REQUEST + sum(map(self.cost, some)))
            turns = max(RULE_TURNS, *map(self._most_turns, some))
            with self._using(wire.Variant(source, [""], turns)):
                if failure := self._first_failure(some):
                    return failure
        return None

    def trace(self, draft: Draft, call: Call, nodes: Sequence[Node] = (), most: int = 2) -> Trace:
        nodes = nodes or [*parts(draft), *(node for node, _statement in bindings(draft))]
        nodes = list(dict.fromkeys(nodes))
        source = runnable(watching(draft, nodes, most))
        (trial,) = self._try([wire.Variant(source, [""], self._most_turns(call))], call)
        self.spend(WATCHED * len(nodes))
        return Trace(draft, nodes, [(nodes[label], value) for label, value in seen_in(trial)])

    def _try_batch(
        self, batch: list[tuple[list[Edit], wire.Variant]], call: Call
    ) -> dict[Edit, wire.Trial]:
        trials = self._try([variant for _edits, variant in batch], call) if batch else []
        return dict(zip((edit for edits, _variant in batch for edit in edits), trials))

    def _try(self, variants: list[wire.Variant], call: Call) -> list[wire.Trial]:
        trials: list[wire.Trial] = []
        pending = variants
        while pending:
            done = self.runner.try_out(
                wire.Try(self.function, call.case.packed, pending, self._given)
            )
            trials += (trial for tried in done for trial in tried)
            if len(done) < len(pending):  # one of its fills stopped the interpreter
                trials += [NO_TRIAL] * len(pending[len(done)].fills)
                self.spend(BUDGET // 2)
            pending = pending[len(done) + 1 :]
        each = self._base_cost(call)
        self.spend(REQUEST + sum(len(variant.source) for variant in variants) // LETTERS)
        self.spend(
            sum(each + self._turn_cost * trial.turns + SEEN * len(trial.seen) for trial in trials)
        )
        return trials

    def _usual_turns(self, call: Call) -> int:
        if call not in self._turns:
            variant = wire.Variant(runnable(self.draft.lines), [""], MOST_TURNS)
            stopped = call.outcome.error and call.outcome.error.type in wire.OUT_OF_TIME
            self._turns[call] = 0 if stopped else self._try([variant], call)[0].turns
        return self._turns[call]

    def _most_turns(self, call: Call) -> int:
        return 100 + 4 * self._usual_turns(call) + 4 * self._sizes[call]

    def _judge(self, edit: Edit, call: Call, outcome: Outcome) -> Verdict:
        self.spend(VERDICT + self._sizes[call] // 4)
        try:
            with self._using(wire.Variant(runnable(edit.applied()), [""], RULE_TURNS)):
                self._hold_to_rule(Call(call.function, call.case, outcome, call.student))
        except Breach as found:
            return (found.cause and found.cause.name) or WRONG
        except Exception:  # a rule may well break on what an edit returns
            return WRONG
        return RIGHT

    def _hold_to_rule(self, call: Call) -> None:
        if self.output is not None:
            results = list(call.expected)
            results[self.output] = call.result[self.output]
            call.outcome = Outcome(results)
        if call.expected is None and self._is_settled(call):
            return
        self.rule(call)

    def _is_settled(self, call: Call) -> bool:
        """A rule that works the result out may be slow, so what it first said is used again."""
        first = self._first_made[call.case]
        if not first.failed:
            return plain.pack(call.result) == plain.pack(first.result)
        if not first.breach or not first.breach.difference:
            return False
        if first.breach.form_only:
            call.has_form(first.breach.expected)
            return False
        call.matches(first.breach.expected, atol=1e-6, rtol=1e-4)
        return True

    def _first_failure(self, calls: Sequence[Call]) -> Call | None:
        cases = [call.case for call in calls]
        try:
            again = self.evidence.attempt.call(self.function, cases, self._hold_to_rule)
        except Exception:
            return calls[0]
        return next((call for call, made in zip(calls, again) if made.failed), None)

    @contextlib.contextmanager
    def _using(self, variant: wire.Variant) -> Iterator[None]:
        requests = self.runner.requests
        self.runner.use(variant)
        try:
            yield
        finally:
            self.left -= 2 * REQUEST * (self.runner.requests - requests)
            self.left -= sum(self.runner.received.values()) // BYTES
            self.runner.use(None)


def seen_in(trial: wire.Trial) -> list[tuple[int, Any]]:
    return [(label, plain.unpack(packed)) for label, packed in trial.seen]


def _size(call: Call) -> int:
    return size_of(call.arguments) + max(size_of(call.expected), size_of(call.result))
