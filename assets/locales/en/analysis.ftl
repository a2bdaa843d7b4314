### What the analysis tells an author about a level.

## The card. A large number stands before the first two messages.

analysis-moves-at-best =
    { $count ->
        [one] move at best
       *[other] moves at best
    }
analysis-moves-at-most =
    { $count ->
        [one] move is enough
       *[other] moves are enough
    }
analysis-details = Details
analysis-par-unknown = No solution yet
analysis-measuring = Measuring…
analysis-searching = Searching for par… { $percent }%
analysis-too-big-but-solved = Too big to prove par.
analysis-too-big = Too big to search. It still plays.
analysis-warning = Note: { $cause }.
analysis-nearest =
    { $count ->
        [one] The robot gets next to a goal.
       *[other] The robot gets within { $count } cells of a goal.
    }
analysis-openings =
    { $count ->
        [one] Clear the marked cell to open a way.
       *[other] Clear any one of the { $count } marked cells to open a way.
    }
analysis-no-opening = Clearing one cell is not enough.
analysis-no-opening-found = No single cell was found that opens a way.
analysis-needs = Needs: { $actions }.
analysis-needs-nothing = Needs no trick.
analysis-needs-searching = Needs: searching…
analysis-needs-too-big = Needs: too big to search.
analysis-detour =
    { $count ->
        [0] The robot's shape never matters.
       *[other] The robot's shape costs { move-count }.
    }
analysis-luck-easy = Easy to win by luck.
analysis-luck-slow = Luck wins it, but slowly.
analysis-luck-hard = Hard to win by luck.
analysis-no-idle = Every piece matters.
analysis-one-idle =
    { $piece ->
        [water] The tagged water does nothing.
        [crate] The tagged crate does nothing.
        [plate] The tagged plate does nothing.
        [door] The tagged door does nothing.
        [plank] The tagged plank does nothing.
       *[other] The tagged crate and its plate do nothing.
    }
analysis-many-idle =
    { $count ->
        [one] { $count } tagged piece does nothing.
       *[other] { $count } tagged pieces do nothing.
    }
analysis-unintended = Won in { move-count } with no need to { $action }.
analysis-intended-proved = No solution avoids your tricks.
analysis-intended-too-big = Too big to check your tricks.
trick-action =
    { $trick ->
        [overhang] hang over water
        [push] push a crate
        [swat] swat a crate
        [double] move two crates at once
        [fill] sink a crate
        [hold] stand on a plate
        [weight] weigh down a plate
        [prop] prop a door open
        [shove] slide a plank
        [spin] turn a plank
        [relay] hit a crate with a plank
       *[raft] sink a plank
    }

## The board and the slider

analysis-idle-tag = idle
analysis-path-solution = Solution
analysis-path-nearest = Nearest try
analysis-path-without = Without { trick-name }

## The details

analysis-bite = Bite: luck wins in { move-count }.
analysis-bite-high = Bite: luck needs { $count }+ moves.
analysis-solutions =
    { $count ->
        [one] There is { $count } shortest solution.
       *[other] There are { $count } shortest solutions.
    }
analysis-many-solutions = There are a million shortest solutions or more.
analysis-load =
    { $count ->
        [one] Load: { $load }, with { $count } push.
       *[other] Load: { $load }, with { $count } pushes.
    }
analysis-unreachable =
    { $count ->
        [one] { $count } hatched cell is out of reach.
       *[other] { $count } hatched cells are out of reach.
    }
analysis-opening = Clearing row { $row }, column { $column } gives par { $par }.
analysis-tick-intended = Tick the tricks that you intend. If a solution avoids one, the slider shows it.
analysis-trick = { trick-name }: { $action }
analysis-trick-needed = always needed
analysis-trick-avoided = avoided in { move-count }
analysis-trick-unknown = too big to tell

## In play

inspect = Inspect
