"""web/board/pieces.js, against the engine."""

from tests.support.playing import brawl, finished

# For each frame: what the board would draw after its events, and what the next frame's view holds.
# A stranger's faces are left out: when a face-up block stands with a hidden one of its command, a move does not say
# which of them went.
REPLAY = """async (frames) => {
  const { applyEvent, piecesOf } = await load("board/pieces.js");
  const drawn = ({ blocks, objectives, works }) => ({
    objectives,
    works: works.map(({ position, front, builder }) => [position, front, builder]),
    blocks: blocks
      .filter((b) => b.position !== null)
      .map((b) => JSON.stringify([b.side, b.position, b.front, b.reduced, b.stance, b.id && [b.id, b.face, b.face_up]]))
      .sort(),
  });
  return frames.slice(1).map(({ view }, n) => [
    drawn(frames[n].events.reduce(applyEvent, piecesOf(frames[n].view))),
    drawn(piecesOf(view)),
  ]);
}"""

SHAPING_EVENTS = {
    *("placed", "marched", "withdrew", "retreated", "entered-by-road", "entered-off-road", "turned-about"),
    *("advanced", "faced-attack", "leader-revealed", "reduced", "eliminated", "removed", "attack-won", "attack-failed"),
    *("objective-taken", "objective-moved", "works-built"),
}


def test_a_phases_events_lead_to_the_next_phases_pieces(evaluate):
    unmet = set(SHAPING_EVENTS)
    for seed in range(20):
        game = finished(seed, pick=brawl)
        unmet -= {event["kind"] for event in game.log("spectator")}
        for viewer in ("all", "union", "confederate"):
            pairs = evaluate(REPLAY, game.replay(viewer))
            for phase, (applied, viewed) in enumerate(pairs):
                assert applied == viewed, f"game {seed}, phase {phase}, as seen by {viewer}"
        if seed >= 2 and not unmet:
            break
    assert not unmet
