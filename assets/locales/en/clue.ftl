### The steps of a clue.

## The steps

clue-step = Clue { $step } of 4
clue-piece = The framed { actor-kind } is the one that matters.
clue-plate = The robot has to stand on the framed plate.
clue-square = The next turn is in the framed square.
clue-destination = Slide to the framed cell. No turn is needed.
clue-waypoint = Bring the robot to its ghost.
clue-waypoint-with-pieces = Bring the robot and the pieces to their ghosts.

## Names for the robot or a piece. Each begins a sentence, as the `$actor` of a fact.

actor-kind =
    { $kind ->
        [robot] robot
        [plank] plank
       *[crate] crate
    }
actor-only = The { actor-kind }
actor-framed = The framed { actor-kind }
actor-on-plate = The { actor-kind } on the plate
actor-at = The { actor-kind } in row { $row }, column { $column }
actor-beside =
    { $landmark ->
        [door] The { actor-kind } by the door
        [goal] The { actor-kind } by the goal
        [plate] The { actor-kind } by the plate
       *[water] The { actor-kind } by the water
    }
actor-furthest =
    { $way ->
        [up] The top { actor-kind }
        [down] The bottom { actor-kind }
        [left] The leftmost { actor-kind }
       *[right] The rightmost { actor-kind }
    }

## Facts about every solution. `$count` is the number of cells that the landmark has.

fact-moves-away =
    { $landmark ->
        [water] { $actor } has to move away from the water first.
        [plate] { $count ->
            [one] { $actor } has to move away from the plate first.
           *[other] { $actor } has to move away from the plates first.
        }
       *[goal] { $count ->
            [one] { $actor } has to move away from the goal first.
           *[other] { $actor } has to move away from the goals first.
        }
    }
fact-reaches =
    { $landmark ->
        [water] { $actor } has to go into the water.
        [door] { $actor } has to go into a doorway.
        [plate] { $count ->
            [one] { $actor } has to go onto the plate.
           *[other] { $actor } has to go onto a plate.
        }
       *[goal] { $count ->
            [one] { $actor } has to go onto the goal on the way.
           *[other] { $actor } has to go onto a goal on the way.
        }
    }
fact-leaves-plate = { $actor } has to come off its plate.
fact-crosses-plate = { $actor } has to go onto a plate, and come off it again.
fact-returns = { $actor } has to move, and later come back to where it is.
fact-pushed-by-plank = { $actor } has to be pushed by a plank.
fact-reverses =
    { $way ->
        [up] { $actor } has to go up, and later back down.
        [down] { $actor } has to go down, and later back up.
        [left] { $actor } has to go left, and later back right.
       *[right] { $actor } has to go right, and later back left.
    }
fact-goes =
    { $way ->
        [up] { $actor } has to go up at some point.
        [down] { $actor } has to go down at some point.
        [left] { $actor } has to go left at some point.
       *[right] { $actor } has to go right at some point.
    }
fact-turns =
    { $count ->
        [one] { $actor } has to turn.
       *[other] { $actor } has to turn at least { $count } times.
    }
