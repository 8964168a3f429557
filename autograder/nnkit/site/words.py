"""The page's own words. Its scripts ask for them by key."""

from nnkit.i18n import _


def words() -> dict[str, str]:
    return {
        "headline": _("Build a neural network, from scratch"),
        "welcome": _("Read a lesson, write a few lines of Python, and see at once what they do."),
        "begin": _("Start with {name}"),
        "continue": _("Go on with {name}"),
        "exercises": _("Exercises"),
        "all": _("All"),
        "finished": _("{count} of {total} finished"),
        "new": _("not started"),
        "begun": _("in progress"),
        "done": _("finished"),
        "language": _("Language"),
        "theme": _("Light or dark"),
        "lesson": _("Lesson"),
        "picture": _("Picture"),
        "code": _("Code"),
        "editor": _("Your code for {name}"),
        "keys": _("Ctrl+Enter checks. To leave the editor, press Escape, then Tab."),
        "check": _("Check"),
        "run": _("Run"),
        "stop": _("Stop"),
        "hint": _("Hint"),
        "download": _("Download {name}"),
        "downloaded": _("{name} is in your downloads. That is the file to hand in."),
        "more": _("More"),
        "reset": _("Start again"),
        "wasReset": _("This is a fresh start. Your work is kept under More > Earlier versions."),
        "refresh": _("Copy in my earlier functions"),
        "refreshed": _("Your earlier functions were copied in."),
        "backups": _("Earlier versions"),
        "noBackups": _("None yet. One is kept whenever your code is replaced."),
        "restore": _("Restore"),
        "close": _("Close"),
        "results": _("Results"),
        "invitation": _("Write your code above, then press Check."),
        "starting": _("Python is starting…"),
        "working": _("Working…"),
        "stopped": _("Stopped."),
        "broken": _("Python could not run in this page ({cause}). Your work is still here."),
        "score": _("Score: {score}"),
        "stale": _("Your code has changed since."),
        "passed": _("All passed."),
        "write": _("Write {name}, then press Check."),
        "answer": _("Your code passes. Now answer the written question, {name}."),
        "next": _("Next exercise: {name}"),
        "seePicture": _("See your picture"),
        "goToLine": _("Go to line {line}"),
        "printed": _("What your program printed"),
        "silent": _(
            "It ran, and printed nothing. Add a line such as print(…) below your functions."
        ),
        "hintTitle": _("Hint {number} of {total} for {name}"),
        "noHint": _("There is no hint for {name}."),
        "teacherMarks": _("Your teacher marks this question."),
        "redraw": _("Draw it from my code"),
        "back": _("Back"),
        "forward": _("Forward"),
        "clear": _("Clear"),
        "saved": _("Saved in this browser"),
        "unsaved": _("Not saved"),
        "noStorage": _(
            "This browser is not keeping your work. Before you close the page, "
            "choose My work > Save all to a file."
        ),
        "myWork": _("My work"),
        "saveAll": _("Save all to a file"),
        "savedAll": _("{name} is in your downloads. Keep it on a USB key or in your own folder."),
        "open": _("Open a saved file"),
        "opened": _("Opened: {names}. Whatever it replaced is under More > Earlier versions."),
        "notWork": _("{name} is neither a Python file nor a file of saved work."),
        "newer": _("{path} comes from a newer nnkit. Upgrade nnkit."),
        "tooLarge": _("{name} is larger than {limit} MB, so it was not read."),
        "leave": _("Leave this computer"),
        "leaveWhy": _("This erases your work from this browser, so that nobody else finds it."),
        "saveAndErase": _("Save to a file, and erase"),
        "erase": _("Erase without saving"),
        "cancel": _("Cancel"),
        "erased": _("Nothing of yours is left in this browser."),
    } | _with_a_server()


def _with_a_server() -> dict[str, str]:
    return {
        "seen": _(
            "Your teacher can see your code as you write it, the result of each check, "
            "and what you hand in. Other students cannot."
        ),
        "waiting": _("Your teacher has released no exercise yet. It will appear here by itself."),
        "unreachable": _("The class server cannot be reached. You can go on working and checking."),
        "savedThere": _("Saved on the class server"),
        "saving": _("Saving…"),
        "displaced": _(
            "Another device had changed this code. Its text is under More > Earlier versions."
        ),
        "due": _("due {time}"),
        "handIn": _("Hand in"),
        "handedIn": _("handed in {time}, receipt {code}"),
        "notHandedIn": _("not handed in"),
        "changedSince": _("changed since"),
        "returned": _("marked"),
        "returnedBefore": _("the feedback is on an earlier hand-in"),
        "receiptTitle": _("Handed in"),
        "receipt": _("{name} reached your teacher on {time}. Receipt: {code}"),
        "afterDue": _("That is after the due date, {time}."),
        "untouched": _("You have not started this exercise: as it is, it scores 0."),
        "again": _("You may hand in again: the last one counts."),
        "noReceipt": _("Not handed in"),
        "insist": _("Replace it all the same"),
        "feedback": _("Feedback"),
        "help": _("Ask for help"),
        "helpWhat": _("What is the trouble? You may leave this empty."),
        "send": _("Send"),
        "called": _("Your teacher can see that you have asked."),
        "neverMind": _("I no longer need help"),
        "myLink": _("My personal link"),
        "linkWhy": _(
            "It opens your work on any computer, and serves for nnkit join. Keep it to yourself."
        ),
    }
