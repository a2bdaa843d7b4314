### The help card.

## Moves

help-title = How to play
help-goal = Bring either end of the robot to a goal. A straight move is a slide, and a diagonal one is a turn.
help-turn-rule = A turn needs its whole 2×2 square free.

## The keyboard and the mouse

help-undo-redo = Undo, redo
help-restart = Restart, which can be undone too
help-clue = Clue: a little more with each press
help-hint = Hint: discs are slides, diamonds turns
help-nudge = Nudge: the next move only
help-watch = Watch the ghost, watch the search
help-go-back = Back to where par was lost; out of a dead end
help-compare = Your best beside the optimal
help-levels = Previous and next level
help-switches = Key caps, and sound, on or off
help-zoom = Zoom and overview; Ctrl+arrows pan
help-read = For screen readers: the surroundings, the board, cell by cell
help-paste = Play a pasted board, code or link
help-edit = Edit this level
help-inspect = Inspect it as its author would: what it needs, and its solution
help-tab = Go from button to button; Enter presses one
control-mouse = Mouse
help-mouse = Point beside the robot to see a move, and click to make it

## A gamepad

control-d-pad = D-pad
control-shoulders = Shoulders
control-left-stick = Left stick
control-right-button = Right button
control-left-button = Left button
control-top-button = Top button
control-bottom-button = Bottom button
control-select = Select
control-start = Start
help-d-pad = Slide
help-shoulders = Turn, with the two buttons and the two triggers
help-left-stick = Slide or turn; press it to redo
help-start = The menu, with the clue under More

## Touch

control-swipe = Swipe
control-tap = Tap
control-hold = Hold
control-drag = Drag
control-two-fingers = Two fingers
help-swipe = Anywhere on the board, the way that the robot is to go
help-tap = An arrow beside the robot makes that move
help-hold = A finger on the robot shows its turns
help-two-fingers = Pinch to zoom, drag to pan
help-undo-button = Takes back a move, and a restart too
help-clue-button = Tells a little more with each tap
help-hint-button = The best way: discs are slides, diamonds turns
help-menu-button = Other levels, settings, sharing and more help

## Tricks

help-tricks = Tricks
help-no-tricks = Each trick appears here once you have used it.
help-hide-tricks = Show only the tricks that I have met
help-show-tricks =
    { $count ->
        [one] Show { $count } more trick (a spoiler)
       *[other] Show { $count } more tricks (spoilers)
    }
trick-explanation =
    { $trick ->
        [overhang] One end may hang over water, never both. Turn about the other.
        [push] A slide pushes a crate, if there is room behind it.
        [swat] A turn knocks a crate the way that the end is swinging.
        [double] Two crates side by side move together.
        [fill] A crate sinks in water, and its cell is then floor.
        [hold] Doors are open while every plate is covered, as by the robot.
        [weight] A crate on a plate keeps doors open.
        [prop] A door never shuts on a crate, so push on through it.
        [shove] Struck end on, or on both cells by a slide, a plank slides.
        [spin] Struck from the side, a plank turns about its other end.
        [relay] A plank pushes crates as the robot does.
       *[raft] With both ends over water, a plank sinks and becomes floor.
    }

## The editor

help-editor-title = The editor
help-editor-arrows = Move the cursor; with Shift, paint on the way
help-editor-paint = Paint, or take away what is there
help-editor-tools = Wall, floor, robot, goal
help-editor-pieces = Water, crate, plate, door; a crate may start on a plate
help-editor-plank = Plank; paint it again to turn it, then to remove it
help-editor-modes = Fill an area; select a rectangle, which the arrows then move
help-editor-lines = Remove or insert a row; with Shift, a column
help-editor-resize = Resize, as the handles on the edges do
help-editor-transform = Rotate, mirror; Shift+M flips
help-editor-form = The name, the note and the other words
help-editor-ideas = Find harder variations, and Tab to one; lock cells that they must not change
help-editor-step = Step through the solution; with Shift, back
help-editor-details = All figures, and the tricks that you intend
help-editor-copy = Copy as RON; with Shift, as a share code
help-editor-play = Play it, and come back
help-editor-overview = The whole of a large board; the wheel zooms
help-editor-mouse = Left paints or drags a piece, right erases, middle pans
help-editor-tap = Paints with the chosen tool, or takes away what is there
help-editor-drag = Moves a piece, the robot or the goal; from anywhere else, paints a line
control-handles = Handles
help-editor-handles = Drag one to resize, or tap it to add a line
help-editor-select = Drag a rectangle, and then drag that to move it
control-card = Card
help-editor-play-button = Tries the level; Edit comes back
legend-raises = A wall here would raise par by 2
legend-lowers = Without this wall, par would fall by 3
legend-blocks = A wall here would block the way
legend-opens = Without this cell there would be a way through, in 12
legend-hatched-name = Hatched
legend-hatched = The robot can never cover this floor
legend-idle-name = Idle
legend-idle = This piece could go with no change to par
legend-needs-name = Needs
legend-needs = The tricks without which there is no way through
legend-bite-name = Bite
legend-bite = The moves in which a player who does not think wins, up to 2,000
legend-detour-name = Detour
legend-detour = The moves that the robot's shape costs over a one-cell walk. From 4 on, it is a puzzle.
