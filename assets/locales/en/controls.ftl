### The names of commands, and what to press for them.

## Commands

command-slide =
    { $way ->
        [up] Slide up
        [left] Slide left
        [right] Slide right
       *[down] Slide down
    }
command-turn =
    { $way ->
        [up-left] Turn up-left
        [up-right] Turn up-right
        [down-left] Turn down-left
       *[down-right] Turn down-right
    }
command-pan = Pan
command-undo = Undo
command-redo = Redo
command-restart = Restart
command-clue = Clue
command-mute = Sound on or off
command-hint = Hint
command-nudge = Nudge
command-watch-ghost = Watch the ghost
command-watch-search = Watch the search
command-rewind = Back to where par was lost
command-back-out = Out of the dead end
command-compare = Compare with the best
command-confirm = Go on, once solved
command-previous-level = Previous level
command-next-level = Next level
command-key-caps = Key caps on or off
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-overview = Overview
command-help = Help
command-editor = Editor
command-full-screen = Full screen
command-copy = Share this level
command-surroundings = Describe the surroundings
command-describe-board = Describe the board
command-read-cells = Read cell by cell

## What a placeholder in a level's note stands for. Each follows words such as "To undo,".

instruction-key = press the { $key } key
instruction-keys = press { $keys } or { $last }
instruction-button = press { $button }
instruction-gamepad =
    { $control ->
        [slide] press the D-pad
        [turn] press a shoulder button or trigger
        [undo] press the right face button
        [restart] press the left face button
        [clue] press Start and choose More and then Clue
        [hint] press the top face button
       *[next] press Start and choose Next level
    }
instruction-touch =
    { $control ->
        [slide] swipe up, down, left or right
        [turn] swipe diagonally
        [undo] tap Undo
        [restart] tap Restart
        [clue] tap Clue
        [hint] tap Hint
       *[next] tap Menu and then Next level
    }

## Gamepads

gamepad-button =
    { $button ->
        [DPadUp] D-pad up
        [DPadDown] D-pad down
        [DPadLeft] D-pad left
        [DPadRight] D-pad right
        [LeftTrigger] Left shoulder
        [RightTrigger] Right shoulder
        [LeftTrigger2] Left trigger
        [RightTrigger2] Right trigger
        [East] Right button
        [West] Left button
        [North] Top button
        [South] Bottom button
        [Select] Select
        [LeftThumb] Left stick
       *[RightThumb] Right stick
    }
