// Puts back what pore/screens/kit/beats.py left out.

export function wholeBeats({ beats, body }) {
  let before = body;
  return beats.map((beat) => ({ ...beat, body: (before = whole(beat.body, before)) }));
}

function whole(changes, before) {
  if (!changes?.own) return changes ?? before;
  return { ...changes.own, children: changes.children.map((child, index) => whole(child, before.children?.[index])) };
}
