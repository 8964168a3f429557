"""The class server: the browser workspace, drafts, hand-ins and the teacher's pages."""
