// Adds a script's own change to the history, in the shape that editor/changes.py reads.
const field = document.getElementById("editor").elements.history;
const MOST_CHANGES = 20;

export function keepForUndo({ history: earlier = field.value, ...draft }, said, { left = {}, saidWhenUndone = "" } = {}) {
  const { undo = [], redo = [], aside = [] } = JSON.parse(earlier || "{}");
  field.value = JSON.stringify({
    undo: [...undo, [said, draft, left, saidWhenUndone]].slice(-MOST_CHANGES),
    // The server picks out those that hold her typing.
    aside: [...aside, ...redo],
  });
}
