### Playing a level.

## Round the board

menu = Menu
tag-challenge = Challenge
tag-assisted = Assisted
counter-no-par = no par
counter-best-known = best known { $count }
counter-description = { move-count }, { $par }
begin = Begin
last-level = This is the last level.
first-level = This is the first level.
go-to-level = Go to { $name }

## A refused move: what is in the way, and the rule behind that

refused-wall = A wall is in the way
refused-edge = That is the edge
refused-turn = No room to turn
refused-door = The door is shut
refused-no-ground = Nothing to stand on
refused-hanging = That end is hanging
refused-crate-wall = The crate hits a wall
refused-crate-edge = The crate is at the edge
refused-crate-crate = One crate blocks another
refused-crate-plank = The crate hits a plank
refused-jam = The plank jams the turn
refused-plank-wall = The plank hits a wall
refused-plank-edge = The plank hits the edge
refused-plank-door = The plank hits a shut door
refused-plank-plank = One plank blocks another
refused-plank-hanging = The plank's far end hangs
refused-relay = The plank's crate is stuck
rule-slide = Both ends need floor to slide onto.
rule-edge = The robot stays on the board.
rule-turn = A turn sweeps a whole 2×2 square.
rule-plates = The ringed plates are bare. Cover them all.
rule-overhang = Only one end may hang over water.
rule-pivot = A turn is about an end that is on ground.
rule-crate = A crate needs a free cell behind it.
rule-only-robot = Only the robot can move a plank.
rule-jam = A turn cannot strike both ends of a plank.
rule-spin = Struck from the side, it turns, and sweeps a whole 2×2 square.
rule-shove = It needs room to slide one cell.
rule-plank-pivot = A plank cannot turn about an end that is over water.
relay-wall = A wall is behind the crate.
relay-edge = The crate is at the edge.
relay-door = A shut door is behind the crate. Cover the ringed plates.
relay-plank = Another plank is behind the crate.
relay-crate = Another crate is behind it.

## The hint, and dead ends

hint-to-go = { $count } to go
hint-at-most = At most { $count } to go
hint-over-par = At best { $count } over par
searching = Searching…
unsolvable = No way through
dead-end = Dead end
dead-end-unasked = No solution from here
dead-end-unasked-explanation = Undo is free. This button counts as help.
no-solution-yet = No solution found yet
no-solution = No solution found
no-solution-from-here = This may be a dead end. The level is too big to be sure.
no-solution-from-start = The level is too big to search in full. It may still have one.
back-to-known-solution = Back to a known solution
par-not-lost = No move has lost par.
not-a-dead-end = This is not a dead end.
unsolvable-from-start = This level has had no way through from the start.
no-solution-at-all = No solution was found from the start either.

## A win

win-solved = Solved
win-in-par = Par!
win-unaided = Perfect!
win-chapter = Chapter finished!
win-over-par = { move-count }: { $over } over the par of { $par }
win-with-help = { move-count }: in par, with help
win-without-help = { move-count }: in par, unaided
win-best-known = { move-count }: the best known
win-over-best-known = { move-count }: the best known is { $best }
win-next-chapter = On to { $chapter }
win-challenge = Challenge: { $name }
win-compare = Compare
win-finish = Finish
daily-copy = Streak { $days }: copy the result
daily-copy-late = A past day: copy the result
daily-copied = Copied: { $result }

## The pause menu

paused = Paused
resume = Resume
more = More
this-pack = This pack
ask-the-solver = Ask the solver
ask-the-solver-explanation = Each of these counts as help.
level-author = by { $author }
level-best = Your best: { move-count }
level-best-assisted = Your best: { move-count }, assisted
level-too-big = Too big to prove its par
level-needs = Needs: { $tricks }

## Playbacks

playback-back = Back
playback-step = Step
playback-pause = Pause
playback-slider = Progress
ghost = The ghost's way
ghost-explanation = Your own game stays as it is.
ghost-next = Next: { $command }
ghost-of = of { $total }
ghost-progress = Move { $number } of { $total }
ghost-no-way = There is no way through for the ghost either.
compare-yours = Yours
compare-optimal = Optimal
compare-best-known = Best known
compare-nothing = Solve the level first, to have something to compare.
compare-caption = { $side }: { $number } of { $total }
search-layer = layer
search-layer-number = Layer { $layer }
search-spreading = Breadth first
search-spreading-explanation = Each layer is one move from the last.
search-tracing = Tracing back
search-tracing-explanation = The first goal is in layer { $layer }, so no way is shorter.
search-exhausted-explanation = Nothing new is left, and nothing has touched a goal.
search-figures = New: { $flat } flat, { $upright } upright. Seen: { $seen }.
search-figures-with-pieces =
    { search-figures } { $layouts ->
        [one] The pieces have { $layouts } layout.
       *[other] The board shows one of { $layouts } layouts.
    }
