### What a screen reader says about the board. Rows and columns count from 1, at the top left.

## Places and cells

place-cell = row { $row }, column { $column }
place-flat = row { $row }, columns { $column } and { $next }
place-upright = column { $column }, rows { $row } and { $next }
cell-content =
    { $content ->
        [edge] edge
        [floor] floor
        [wall] wall
        [goal] goal
        [water] water
        [plate] plate
        [open-door] open door
        [shut-door] shut door
        [robot] robot
        [crate] crate
        [flat-plank] flat plank
       *[upright-plank] upright plank
    }
cell-covered = { $top } on { $ground }
# Several cells side by side that are alike.
cell-run = { $content } { $count } times

## Moves

say-sentence = { $text }.
say-robot = Robot in { $place }.
say-undone = Undone.
say-refused = { $command } is refused.
say-crate-moves = A crate moves to { $place }.
say-crate-sinks = A crate fills the water in { $place }.
say-plank-moves = A plank moves to { $place }.
say-plank-sinks = A plank sinks in { $place }.
say-over-water = One end hangs over water.
say-plate = A plate is pressed.
say-doors-open = The doors open.
say-doors-shut = The doors shut.
say-won = The goal is reached. Press { $key } to go on.

## Descriptions

say-keys = { $surroundings } describes the surroundings, { $board } describes the board, and { $cells } reads cell by cell.
say-size = The board is { $columns } wide and { $rows } high.
say-places = There is { $content ->
        [water] water
        [goal] a goal
        [plate] a plate
        [crate] a crate
        [plank] a plank
       *[door] a door
    } in { $places }.
say-more-places = and { $count } more
say-sides = Above: { $above }. Below: { $below }. Left: { $left }. Right: { $right }.
say-moves = Possible moves: { $moves }.
say-no-moves = No move is possible.
say-frame = The frame is in { $place }.
say-frame-square = The frame goes from { $first } to { $last }.
say-ghost = The ghost of the { actor-kind } is in { $place }.

## Reading cell by cell

reader-cell = Row { $row }, column { $column }:
reader-row = Row { $row }: { $contents }.
reader-read-row = Read the row
reader-explanation = The arrows read one cell at a time. Enter reads the whole row, and Esc goes back.
