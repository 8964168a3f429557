"""The words of the entrance and of the teacher's page. Their scripts ask for them by key."""

from nnkit.i18n import _
from nnkit.site.words import words as workspace_words

_SHARED = "language", "theme", "seen", "close", "cancel", "working", "exercises"


def words() -> dict[str, str]:
    shared = {key: workspace_words()[key] for key in _SHARED}
    return shared | _entrance() | _live() | _exercises() | _marks() | _students()


def _entrance() -> dict[str, str]:
    return {
        "joinTitle": _("Join your class"),
        "resume": _("Go on as {name}"),
        "classCode": _("Class code, or pass"),
        "yourName": _("Your first name and surname"),
        "enter": _("Enter"),
        "orLink": _("If you have a personal link, open that instead. A pass needs no name."),
        "unreachable": _("The class server cannot be reached."),
        "needsLink": _("Open the link that nnkit class serve has printed."),
        "signOut": _("Sign out"),
    }


def _live() -> dict[str, str]:
    return {
        "live": _("Live"),
        "nothingReleased": _("Release an exercise first, under Exercises."),
        "calls": _("Asking for help"),
        "helped": _("Done"),
        "minutes": _("{minutes} min"),
        "stuck": _("Stuck longest"),
        "stuckFor": _("{minutes} min; checks: {tries}"),
        "mistakes": _("Mistakes being made now"),
        "example": _("Project an example"),
        "another": _("Another example"),
        "none": _("None just now."),
        "lastChecks": _("Last checks, as students' computers report them"),
        "student": _("Student"),
        "handedIn": _("Handed in"),
        "noCode": _("Nothing is written yet."),
        "passed": _("passed"),
        "wrong": _("wrong"),
        "crashed": _("crashed"),
        "too_slow": _("too slow"),
        "not_started": _("not started"),
    }


def _exercises() -> dict[str, str]:
    return {
        "exercise": _("Exercise"),
        "state": _("State"),
        "released": _("released"),
        "notReleased": _("not released"),
        "changed": _("changed since its release"),
        "dueIn": _("Due date ({zone})"),
        "dueOf": _("Due date of {name}"),
        "group": _("Group"),
        "wholeClass": _("The whole class"),
        "release": _("Release"),
        "update": _("Update"),
        "withdraw": _("Take back"),
        "withdrawn": _("{name} is no longer released."),
        "wasReleased": _("Students now have {name}."),
    }


def _marks() -> dict[str, str]:
    return {
        "marks": _("Marks"),
        "automatic": _("Automatic"),
        "total": _("Total"),
        "remarks": _("Remarks"),
        "held": _("held back"),
        "giveBack": _("Return the feedback"),
        "givenBack": _("Pages returned: {count}. Held back: {held}."),
        "export": _("Export all marks ({suffix})"),
        "exported": _("Marks exported: {count}. Held back, with an empty cell: {held}."),
        "refresh": _("Refresh"),
        "notAnswered": _("not answered"),
        "pointsOutOf": _("Points, out of {most}"),
        "totalOutOf": _("Total, out of {most}"),
        "comment": _("Comment"),
        "saveMark": _("Save the mark"),
        "saveTotal": _("Save the total"),
        "markSaved": _("Saved for {name}. They will see it once you return the feedback."),
        "ownTotal": _("Your own total"),
        "ownTotalWhy": _(
            "It replaces all other points, and no late penalty comes off it. "
            "To go back to the automatic mark, empty it."
        ),
        "extension": _("A later due date"),
        "extend": _("Extend"),
        "extended": _("{name} has a later due date."),
        "notExtended": _("{name} has the usual due date."),
        "receipt": _("Receipt"),
        "counts": _("counts"),
        "dropped": _("dropped"),
        "setAside": _("Set aside"),
    }


def _students() -> dict[str, str]:
    return {
        "students": _("Students"),
        "gettingIn": _("Getting in"),
        "byCode": _("Students go to {url}, and type this code and their name."),
        "closed": _("The class is closed: only those who are in it already can come back."),
        "byLink": _("Each student of the roster has a personal link."),
        "project": _("Project"),
        "closeDoor": _("Close the class"),
        "openDoor": _("Open it, with a new code"),
        "links": _("Download the links, to print"),
        "letIn": _("Let in"),
        "passWhy": _(
            "This pass works once at {url}, within ten minutes and before any restart. "
            "The link below it lasts."
        ),
        "rename": _("Rename"),
        "name": _("Name"),
        "merge": _("Merge"),
        "mergeWhy": _("All their work goes to the student below, for good."),
        "nobodyChosen": _("Nobody was chosen, so nothing has changed."),
        "newLink": _("Replace the link"),
        "newLinkWhy": _("The old link stops working at once, on every computer. No work is lost."),
        "remove": _("Remove"),
        "removeWhy": _(
            "Their link stops working, and their hand-ins are set aside. You can bring them back."
        ),
        "bringBack": _("Bring back"),
    }
